"""The HTTP interface: take a request, call one job, render the result."""
