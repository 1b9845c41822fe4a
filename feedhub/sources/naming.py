"""Moved to `identity`."""

from feedhub.sources.identity import default_colour, usable_name

__all__ = ["default_colour", "usable_name"]
