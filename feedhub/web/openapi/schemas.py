"""JSON Schemas for the models that the routes take and give."""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode
from pydantic_core import core_schema

Json = dict[str, Any]


class _Plain(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: core_schema.NullableSchema) -> Json:
        """Put a member's description beside its `anyOf`, where readers look for it."""
        inner = self.generate_inner(schema["schema"])
        lifted = {"description": inner.pop("description")} if "description" in inner else {}
        return {"anyOf": [*inner.get("anyOf", [inner]), {"type": "null"}], **lifted}

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> Json:
        """Leave out an empty default, which only stands for a value that was not given."""
        result = super().default_schema(schema)
        if result.get("default") in (None, "", []):
            result.pop("default", None)
        return result


class Schemas:
    """Makes schemas that refer to named ones, and collects those."""

    def __init__(self) -> None:
        self.named: dict[str, Json] = {}

    def of(self, adapter: TypeAdapter[Any], mode: JsonSchemaMode = "serialization") -> Json:
        schemas, shared = TypeAdapter.json_schemas(
            [(None, mode, adapter)], ref_template="#/components/schemas/{model}", schema_generator=_Plain
        )
        self.named |= shared.get("$defs", {})
        return schemas[None, mode]

    def of_body(self, model: type[BaseModel], *, partial: bool) -> Json:
        """Describe a JSON body. A partial one has no defaults, which a generated client would send and store."""
        reference = self.of(TypeAdapter(model), "validation")
        if partial:
            for member in self.named[model.__name__]["properties"].values():
                member.pop("default", None)
        return reference


def query_parameters(model: type[BaseModel]) -> Iterable[Json]:
    """Describe a model's fields as query parameters, the required ones first."""
    whole = model.model_json_schema(schema_generator=_Plain)
    required = whole.get("required", [])
    for name, schema in sorted(whole["properties"].items(), key=lambda member: member[0] not in required):
        # A query has no null.
        schema |= next(one for one in schema.pop("anyOf", [{}]) if one.get("type") != "null")
        parameter = {"name": name, "in": "query", "required": name in required, "schema": schema}
        parameter["description"] = schema.pop("description", "")
        yield parameter | ({"example": schema.pop("examples")[0]} if "examples" in schema else {})
