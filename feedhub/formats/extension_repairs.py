"""Moved to `feedhub.extensions.repair_for`."""

from feedhub.extensions import _DECLARED, repair_for
from feedhub.extensions.base.repairs import Repair

REPAIRS = {tag: repair for tag in _DECLARED if (repair := repair_for(tag))}

__all__ = ["REPAIRS", "Repair"]
