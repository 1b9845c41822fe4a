"""Merging and filtering feeds, with no network."""
