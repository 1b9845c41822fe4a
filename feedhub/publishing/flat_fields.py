"""Nested fields under one-word names, such as `episode_duration`, for forms and for command-line options."""

from collections.abc import Mapping
from typing import Any, NamedTuple, get_args

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from feedhub.publishing.inputs import NewPost
from feedhub.site.inputs import InvalidInput


class FlatField(NamedTuple):
    group: str  # empty for a field of the model itself
    name: str
    info: FieldInfo


def flat_fields(model: type[BaseModel]) -> dict[str, FlatField]:
    """Return the model's fields by their flat names, with those of a nested model in its place."""
    fields: dict[str, FlatField] = {}
    for name, info in model.model_fields.items():
        nested = [kind for kind in get_args(info.annotation) if hasattr(kind, "model_fields")]
        if nested:
            fields |= {f"{name}_{part}": FlatField(name, part, one) for part, one in nested[0].model_fields.items()}
        elif "extensions" not in name:
            fields[name] = FlatField("", name, info)
    return fields


def flatten(model: type[BaseModel], report: BaseModel | None) -> dict[str, Any]:
    """Return what the report says for each of the model's fields, by their flat names."""
    return {
        flat: getattr(getattr(report, group, None) if group else report, name, None)
        for flat, (group, name, _) in flat_fields(model).items()
    }


def nest(model: type[BaseModel], values: Mapping[str, Any]) -> dict[str, Any]:
    """Return the values that have flat names in the shape that the model takes."""
    nested: dict[str, Any] = {}
    for flat, (group, name, _) in flat_fields(model).items():
        if flat in values:
            (nested.setdefault(group, {}) if group else nested)[name] = values[flat]
    return nested


def post_changes(values: Mapping[str, Any], present: Mapping[str, Any]) -> dict[str, Any]:
    """Nest a post's changed values. An enclosure is given whole, so its other parts come from `present`."""
    changes = nest(NewPost, values)
    if "enclosure" in changes:
        parts = nest(NewPost, {**present, **values})["enclosure"]
        parts = {name: value for name, value in parts.items() if str(value or "").strip()}
        if "length" in parts and "url" not in parts:
            raise InvalidInput("Give the file's address too, or clear its size.", field="enclosure_url")
        changes["enclosure"] = parts if "url" in parts else None
    return changes
