"""The one neutral model that every reader fills and every writer drains. It is shaped like Atom.

A field holds only what the publisher said. What a target format requires beyond that is derived by its writer.
"""

from feedhub.extensions import Extensions
from feedhub.model.attachments import Attachment, media_type_of
from feedhub.model.nodes import Entry, Feed, Node
from feedhub.model.parts import Category, Cloud, Generator, Image, Link, Person, TextInput, main_link, parse_person
from feedhub.model.subscriptions import Outline, SubscriptionList
from feedhub.syntax import Element
from feedhub.syntax.markup import Text

__all__ = [
    "Attachment",
    "Category",
    "Cloud",
    "Element",
    "Entry",
    "Extensions",
    "Feed",
    "Generator",
    "Image",
    "Link",
    "Node",
    "Outline",
    "Person",
    "SubscriptionList",
    "Text",
    "TextInput",
    "main_link",
    "media_type_of",
    "parse_person",
]
