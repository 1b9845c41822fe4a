"""Bytes to a tree, mending, and the spelling of values. Nothing here knows the model."""

from typing import TypeAlias

from lxml import etree

Element: TypeAlias = etree._Element
