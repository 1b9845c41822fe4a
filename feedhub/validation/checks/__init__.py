"""Checks of single values. Each takes the text and the run, and returns a fault or None."""
