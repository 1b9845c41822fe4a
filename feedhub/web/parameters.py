"""The query parameters of the public routes. Views receive these models, and the API is described from them."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from feedhub.errors import UsageError
from feedhub.formats import FORMATS, format_named
from feedhub.merging.selection import Selection
from feedhub.remote.sources import MAX_URLS
from feedhub.syntax.values import whole_number


class BadParameter(UsageError):
    """`field` is the parameter's name."""

    def __init__(self, field: str, reason: str) -> None:
        super().__init__(f"The parameter `{field}` cannot be used. {reason}")
        self.field, self.reason = field, reason


class Parameters(BaseModel):
    """Unknown parameters are ignored, since readers and proxies add their own."""

    model_config = ConfigDict(frozen=True)

    @classmethod
    def of(cls, values: Mapping[str, str | list[str]]) -> Self:
        try:
            return cls.model_validate(dict(values.items()))
        except ValidationError as error:
            fault = error.errors()[0]
            reason = "Fill it in." if fault["type"] == "missing" else f"{fault['msg']}."
            raise BadParameter(str(fault["loc"][0]), reason.replace("Input", "It")) from None


class Paging(Parameters):
    # Nonsense gives 0, a page that does not exist.
    page: Annotated[int, BeforeValidator(lambda text: whole_number(text) or 0)] = Field(
        default=1, description="One past the last is a 404.", json_schema_extra={"minimum": 1}
    )


class Decoding(Parameters):
    encoding: str | None = Field(default=None, description="Overrides the document's label, such as `windows-1252`.")


class Address(Parameters):
    url: str = Field(description="The address of a feed, a page or a site.", examples=["https://example.com/feed.xml"])


class Selecting(Decoding):
    include: tuple[str, ...] = Field(default=(), description="Keep only entries with one of these words or phrases.")
    exclude: tuple[str, ...] = Field(default=(), description="Drop entries with one of these words or phrases.")
    fields: tuple[str, ...] = Field(
        default=(), alias="in", description="Where those are looked for: `title`, `category`, `author`, `text`, `link`."
    )
    limit: int | None = Field(default=None, ge=1, lt=10**9, description="Keep only so many of the newest entries.")
    title: str | None = Field(default=None, description="The result's title.")
    base: str | None = Field(default=None, description="The address that relative URLs resolve against.")

    def selection(self) -> Selection:
        return Selection.of(self.include, self.exclude, self.limit, self.title, self.fields)


class Converting(Selecting):
    to: Annotated[str, AfterValidator(lambda name: format_named(name).name)] = Field(
        description="The target format. Only a subscription list can become `opml`.",
        examples=["atom"],
        json_schema_extra={"enum": list(FORMATS)},
    )
    plain: bool = Field(default=False, description="Write no `feedhub:` markup. What only that could hold is dropped.")
    self_url: str | None = Field(default=None, alias="self", description="The output's own address.")
    report: bool = Field(default=False, description="Answer with JSON that holds the document and its notes.")


class Merging(Selecting):
    url: tuple[str, ...] = Field(
        description=f"A feed, a page that advertises one, or an OPML list. Repeat it to merge up to {MAX_URLS}.",
        examples=[["https://example.com/feed.xml"]],
        min_length=1,
    )


class Subscribing(Merging, Converting):
    pass
