"""Checking what the owner types. The admin, the API and the command line all pass through the same models."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints, ValidationError

from feedhub.errors import UsageError
from feedhub.syntax.printing import one_line

# Pydantic's own messages speak of types, which a form does not show. The values in braces come from its context.
_PLAIN_MESSAGES = {
    "string_too_short": "Fill this in",
    "string_too_long": "Use at most {max_length:,} characters",
    "too_long": "Give at most {max_length:,}",
    "int_parsing": "Give a whole number",
    "int_parsing_size": "Give a smaller number",
    "greater_than_equal": "Give {ge:,} or more",
    "greater_than": "Give more than {gt:,}",
    "less_than_equal": "Give {le:,} or less",
    "less_than": "Give less than {lt:,}",
    "literal_error": "Choose {expected}",
    **dict.fromkeys(("date_parsing", "date_from_datetime_parsing"), "Give a day, such as 2024-05-06"),
}


class InvalidInput(UsageError):
    """A value cannot be used. `fields` has the message for each faulty field, to be shown beside it in a form."""

    code = "invalid-input"

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(f"{field}: {message}" if field else message)
        self.fields = {field: message} if field else {}


class Input(BaseModel):
    model_config = ConfigDict(extra="forbid")


ModelT = TypeVar("ModelT", bound=BaseModel)


def checked(model: type[ModelT], values: Mapping[str, Any] | bytes, labels: Mapping[str, str] | None = None) -> ModelT:
    """Build a model from a mapping or from JSON. The error names each faulty field, by its label if it has one."""
    try:
        if isinstance(values, bytes):
            # JSON has types of its own, so 0 is not false there, and true is not the id 1.
            return model.model_validate_json(values, strict=True)
        return model.model_validate(values)
    except ValidationError as error:
        faults = [(_field_path(fault), _message(fault)) for fault in error.errors()[:30]]
    named = (": ".join([*((labels or {}).get(name, name) for name in path), message]) for path, message in faults)
    refusal = InvalidInput(" ".join(named))
    refusal.fields = {"_".join(path): message for path, message in reversed(faults)}
    raise refusal


def _field_path(fault: Mapping[str, Any]) -> list[str]:
    return [step for step in fault["loc"] if isinstance(step, str)]


def _message(fault: Mapping[str, Any]) -> str:
    plain = _PLAIN_MESSAGES.get(fault["type"], "").format_map(fault.get("ctx", {}))
    return (plain or str(fault["msg"]).removeprefix("Value error, ")).rstrip(".") + "."


def line_or_none(value: object) -> object:
    return one_line(value) or None if isinstance(value, str) else value


# A blank becomes None.
OptionalLine = Annotated[Annotated[str, StringConstraints(max_length=200)] | None, BeforeValidator(line_or_none)]
