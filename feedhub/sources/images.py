"""Moved to `feedhub.model.pictures`."""

from feedhub.model.pictures import PLACES, find_image

DEFAULT_ADAPTER = tuple(PLACES)

__all__ = ["DEFAULT_ADAPTER", "PLACES", "find_image"]
