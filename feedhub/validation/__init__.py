"""Finds and fixes the faults of a feed. It reads the source document, since the model has already lost them."""

from typing import TYPE_CHECKING, Any

from feedhub.validation.report import Finding, Report
from feedhub.validation.validator import validate, validate_channel_value

if TYPE_CHECKING:
    from feedhub.validation.fixing import FixResult, fix

__all__ = ["Finding", "FixResult", "Report", "fix", "validate", "validate_channel_value"]


def __getattr__(name: str) -> Any:
    """Import the fixer on first use, so that a command that only validates starts sooner."""
    if name not in ("FixResult", "fix"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from feedhub.validation import fixing

    return getattr(fixing, name)
