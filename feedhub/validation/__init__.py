"""Finds and fixes the faults of a feed. It reads the source document, since the model has already lost them."""

from feedhub.validation.fixing import FixResult, fix
from feedhub.validation.report import Finding, Report
from feedhub.validation.validator import validate, validate_channel_value

__all__ = ["Finding", "FixResult", "Report", "fix", "validate", "validate_channel_value"]
