"""The HTTP interface as an OpenAPI 3.1 document, made from the route table and the models."""
