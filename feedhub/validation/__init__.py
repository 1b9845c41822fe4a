"""Says exactly what is wrong with a feed. It reads the source document, since the model has already lost the faults."""

from feedhub.validation.report import Finding, Report
from feedhub.validation.validator import validate, validate_channel_value

__all__ = ["Finding", "Report", "validate", "validate_channel_value"]
