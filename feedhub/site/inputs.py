"""Checking what the owner types. The admin, the API and the command line all pass through the same models."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints, ValidationError

from feedhub.errors import UsageError

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class InvalidInput(UsageError):
    code = "invalid-input"


class Input(BaseModel):
    model_config = ConfigDict(extra="forbid")


ModelT = TypeVar("ModelT", bound=BaseModel)


def checked(model: type[ModelT], values: Mapping[str, Any] | bytes, labels: Mapping[str, str] | None = None) -> ModelT:
    """From a mapping or from JSON. The error names each faulty field, by its label if any, and quotes no value."""
    try:
        if isinstance(values, bytes):
            # JSON has types of its own, so 0 is not false there, and true is not the id 1.
            return model.model_validate_json(values, strict=True)
        return model.model_validate(values)
    except ValidationError as error:
        raise InvalidInput(" ".join(_sentence(fault, labels or {}) for fault in error.errors()[:10])) from None


def _sentence(fault: Mapping[str, Any], labels: Mapping[str, str]) -> str:
    message = str(fault["msg"]).removeprefix("Value error, ").rstrip(".")
    fields = [labels.get(step, step) for step in fault["loc"] if isinstance(step, str)]
    return ": ".join([*fields, f"{message}."])


def one_line(text: str) -> str:
    """Without line breaks, terminal escapes or what XML forbids."""
    return " ".join(filter(None, (_UNPRINTABLE.sub("", word) for word in text.split())))


def line_or_none(value: object) -> object:
    return one_line(value) or None if isinstance(value, str) else value


# A blank becomes None.
OptionalLine = Annotated[Annotated[str, StringConstraints(max_length=200)] | None, BeforeValidator(line_or_none)]
