"""Writing the model into RSS, whose elements hold less than Atom's.

A value always goes into RSS's own element, for readers. Where that loses something, the element is marked as derived,
and the exact value goes beside it in Atom's shape: in Atom's namespace where validators allow that, else in ours.
"""

from dataclasses import replace

from feedhub.formats import derive
from feedhub.formats.parts import metadata
from feedhub.formats.parts.categories import add_atom_category
from feedhub.formats.parts.links import add_atom_link
from feedhub.formats.parts.people import add_atom_person, spell_person, survives_as_text
from feedhub.formats.parts.texts import add_atom_text, is_prose
from feedhub.formats.reading import XML_LANG
from feedhub.formats.writing import Writer, add, as_cdata, mark
from feedhub.model import Element, Entry, Feed, Image, Link, Node, Person, Text, main_link
from feedhub.syntax import markup
from feedhub.syntax.limits import ELEMENT_WEIGHT
from feedhub.syntax.namespaces import ATOM, CONTENT, DC, FEEDHUB
from feedhub.syntax.urls import to_uri


def title_text(text: Text, feed: Feed) -> str:
    """Return a text for an element that holds plain text. Tags that came from RSS stay as they were."""
    if text.type == "text" or (feed.format in ("rss1", "rss2") and _tags_survive(text)):
        return text.value
    return markup.plain(text) or text.value


def _tags_survive(text: Text) -> bool:
    return text.type == "html" and markup.looks_like_html(text.value)


def add_exact_title(writer: Writer, parent: Element, mark: str, tag: str, text: Text | None, shown: str) -> None:
    """Append a text in Atom's shape, unless `shown`, the result of `title_text`, reads back as the same text."""
    if text is None:
        return
    if text.language is None and shown == text.value:
        if text.type == "text" and "&" not in shown and "<" not in shown:
            return
        if _tags_survive(text) or (
            text.type == "text" and not markup.looks_like_html(shown) and markup.unescape(shown) == shown
        ):
            return
    if writer.adds_exact(f"{mark}'s type or language", mark):
        add_atom_text(writer.beside(parent), tag, text)


def add_bodies(writer: Writer, parent: Element, entry: Entry, description_tag: str) -> None:
    """Mark the type and language of the description, which is already written, and append the content."""
    summary = entry.summary
    if summary and (summary.type != "html" or summary.language):
        for description in parent.iterchildren(description_tag):
            _mark_body(parent, description, "summaryType", summary)
    if content := entry.content:
        if is_prose(content):
            encoded = add(parent, CONTENT + "encoded", as_cdata(markup.as_html(content)))
            _mark_body(parent, encoded, "contentType", content)
        else:
            add_atom_text(writer.beside(parent), ATOM + "content", content)


def summary_html(writer: Writer, entry: Entry) -> str:
    """Return the HTML for an item's description. An entry with no body gets the one from its extensions."""
    if entry.summary or entry.content:
        return markup.as_html(entry.summary)
    derived = markup.as_html(entry.extension_body)
    return derived and writer.derived("description", derived)


def _mark_body(parent: Element, body: Element, marker: str, text: Text) -> None:
    if text.language:
        body.set(XML_LANG, text.language)
    if text.type != "html":
        add(parent, FEEDHUB + marker, text.type)


def split_links(writer: Writer, node: Node) -> tuple[str | None, list[Link]]:
    """Return the address for RSS's `link`, and the links that remain to be written."""
    links = node.links
    main = main_link(links)
    if main is None:
        return None, links
    rest = [link for link in links if link is not main] if len(links) > 1 else []
    if is_bare(main, None) and not (rest and any(link.rel == "alternate" for link in rest)):
        return main.href, rest
    if writer.plain and is_bare(replace(main, href=to_uri(main.href)), main.type and "text/html"):
        return to_uri(main.href), rest
    return to_uri(main.href), links if writer.adds_exact("link's details", "link") else rest


def is_bare(link: Link, media_type: str | None) -> bool:
    """Whether a link has this media type, an ASCII address and nothing else."""
    described = link.title or link.hreflang or link.attributes or link.length is not None
    return link.type == media_type and not described and link.href.isascii()


def split_enclosures(writer: Writer, links: list[Link], mark: str) -> tuple[list[Link], list[Link]]:
    """Return the enclosures, and the links that remain to be written."""
    enclosures = [link for link in links if link.rel == "enclosure"]
    is_inexact = any(link.title or link.hreflang or not link.href.isascii() for link in enclosures)
    if is_inexact and writer.adds_exact("enclosure's details", mark):
        return enclosures, links
    return enclosures, [link for link in links if link.rel != "enclosure"]


def add_links(writer: Writer, parent: Element, links: list[Link]) -> None:
    for link in links:
        add_atom_link(writer.beside(parent), ATOM + "link", link)


def add_authors(writer: Writer, parent: Element, node: Node, shown: list[Person], email_tag: str | None) -> None:
    """Append the authors `shown`, which may be the feed's. The first goes in `email_tag` if it has an address."""
    if shown is not node.authors:
        writer.repetition.add(sum(len(spell_person(person)) + ELEMENT_WEIGHT for person in shown))
    for position, person in enumerate(shown):
        if email_tag and person.email and position == 0:
            add(parent, email_tag, spell_person(person))
        else:
            add(parent, DC + "creator", spell_person(person))
    repeats_first = len(shown) > 1 and any(person.name == shown[0].name for person in shown[1:])
    if shown is node.authors and not repeats_first and all(map(survives_as_text, shown)):
        return
    marks = ["dc:creator", email_tag] if email_tag and shown[0].email else ["dc:creator"]
    if shown is not node.authors:
        writer.marks += marks
        writer.note("value-derived", "author", spell_person(shown[0]))
    elif writer.adds_exact("author's details", *marks):
        for person in shown:
            add_atom_person(writer, writer.beside(parent), ATOM if len(shown) == 1 else FEEDHUB, "author", person)


def add_contributors(writer: Writer, parent: Element, node: Node) -> None:
    as_text = all(map(survives_as_text, node.contributors)) or not writer.adds_exact("contributor's details")
    for person in node.contributors:
        if as_text:
            add(parent, DC + "contributor", spell_person(person))
        else:
            add_atom_person(writer, writer.beside(parent), ATOM, "contributor", person)


def add_exact_categories(writer: Writer, parent: Element, node: Node, mark: str) -> None:
    if not writer.adds_exact("category's scheme or label", mark):
        return
    for category in node.categories:
        add_atom_category(writer, writer.beside(parent), FEEDHUB + "category", category)


def add_dc_rights(writer: Writer, parent: Element, feed: Feed, rights: Text) -> None:
    shown = title_text(rights, feed)
    add(parent, DC + "rights", shown)
    add_exact_title(writer, parent, "dc:rights", FEEDHUB + "rights", rights, shown)


def add_entry_details(writer: Writer, item: Element, feed: Feed, entry: Entry) -> None:
    """Append an entry's contributors, rights and language, for which RSS has no element of its own."""
    if entry.contributors:
        add_contributors(writer, item, entry)
    if entry.rights:
        add_dc_rights(writer, item, feed, entry.rights)
    if entry.language:
        add(item, DC + "language", entry.language)


def channel_basics(writer: Writer, feed: Feed) -> tuple[str, str | None, str, list[Link]]:
    """Return the title, link and description that a channel must have, and the links that remain to be written."""
    title = title_text(feed.title, feed) if feed.title else writer.derived("title", derive.feed_title(feed))
    link, links = split_links(writer, feed)
    if link is None and (site := derive.site_link(feed)):
        link = writer.derived("link", to_uri(site))
    if link is None:
        writer.note("value-missing", "link")
    if feed.description:
        description = title_text(feed.description, feed)
    else:
        description = writer.derived("description", markup.plain(feed.extension_body) or title)
    return title, link, description, links


def add_channel_details(writer: Writer, channel: Element, feed: Feed, title: str, description: str) -> None:
    add_exact_title(writer, channel, "title", ATOM + "title", feed.title, title)
    add_exact_title(writer, channel, "description", ATOM + "subtitle", feed.description, description)
    add_contributors(writer, channel, feed)
    if feed.icon:
        add(channel, ATOM + "icon", feed.icon)


def mark_image(writer: Writer, element: Element, image: Image, title: str, link: str | None) -> None:
    """Note and mark the title and the link that an image had to take from the channel."""
    borrowed = {name: value for name, value in (("title", title), ("link", link)) if not getattr(image, name)}
    for name, value in borrowed.items():
        writer.note("value-derived" if value else "value-missing", f"image {name}", value or "")
    if borrowed:
        mark(element, *borrowed)


def add_exact_source(writer: Writer, item: Element, source: Feed) -> None:
    metadata.add_source(writer, writer.beside(item), FEEDHUB, source)
