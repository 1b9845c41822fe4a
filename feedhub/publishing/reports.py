"""A post as the owner sees it: in the admin's form, the API and the command line."""

from datetime import UTC, datetime
from typing import cast, get_args

from pydantic import BaseModel, Field

from feedhub.formats.parts.people import spell_person
from feedhub.model import Text
from feedhub.publishing import extension_elements
from feedhub.publishing.extension_elements import ElementReport
from feedhub.publishing.inputs import BodyFormat, Enclosure
from feedhub.publishing.podcasts import EpisodeReport, describe_episode
from feedhub.publishing.post import Post, State


class PostReport(BaseModel):
    id: int
    guid: str = Field(description="The post's id in feeds, which never changes.")
    path: str = Field(description="Of its page, below the site's address.")
    state: State
    title: str | None
    title_format: str = Field(description="`text`, unless it was imported as `html` or `xhtml`.")
    body: str | None
    body_format: BodyFormat
    summary: str | None
    summary_format: str
    author: str | None
    categories: list[str]
    date: datetime | None
    updated: datetime | None
    link: str | None
    enclosure: Enclosure | None
    episode: EpisodeReport | None
    draft: bool
    extensions: list[str] = Field(description="The names of its extension elements.")
    extension_elements: list[ElementReport]


def report(post: Post) -> PostReport:
    entry = post.entry
    body, body_format = _source(post)
    enclosures = (Enclosure.model_construct(url=one.href, length=one.length, type=one.type) for one in post.enclosures)
    return PostReport(
        id=post.id,
        guid=entry.id or "",
        path=post.path,
        state=post.state(datetime.now(UTC)),
        title=entry.title.value if entry.title else None,
        title_format=_format(entry.title),
        body=body,
        body_format=body_format,
        summary=entry.summary.value if entry.summary else None,
        summary_format=_format(entry.summary),
        author=spell_person(entry.authors[0]) if entry.authors else None,
        categories=[category.term for category in entry.categories],
        date=entry.date,
        updated=entry.updated,
        link=post.link.href if post.link else None,
        enclosure=next(enclosures, None),
        episode=describe_episode(entry),
        draft=post.draft,
        extensions=extension_elements.names(entry),
        extension_elements=extension_elements.describe(entry),
    )


def _format(text: Text | None) -> str:
    return text.type if text else "text"


def _source(post: Post) -> tuple[str | None, BodyFormat]:
    content = post.entry.content
    if post.markdown is None and content and content.type in get_args(BodyFormat):
        return content.value, cast(BodyFormat, content.type)
    return post.markdown, "markdown"
