"""Mending tags and their nesting: faulty attributes, unclosed elements, a cut-off end, junk after the root."""

import re
from collections import defaultdict
from dataclasses import dataclass

from feedhub.syntax.edits import Edit, Edits
from feedhub.syntax.html_tokens import VOID_ELEMENTS
from feedhub.syntax.limits import MAX_DEPTH, too_deep
from feedhub.syntax.mend_attributes import (
    NAME,
    SOUND_ATTRIBUTE,
    SOUND_ATTRIBUTES,
    SPACE,
    Attribute,
    StartTag,
    read_loose_tag,
    write_tag,
)
from feedhub.syntax.mend_prefixes import Prefixes, mend_declaration
from feedhub.syntax.mend_sections import CDATA, CDATA_OR_COMMENT

_TOKEN = re.compile(
    # Most elements are this plain, and need no look inside. They come in runs.
    rf"""(?:<(?!item\b|entry\b)(?P<leaf>[A-Za-z]++)(?: (?!xmlns)[A-Za-z]++="[^"<]*+")?>"""
    rf"(?:[^<\]]*+|{CDATA})</(?P=leaf)>(?:{SPACE}++(?=<[A-Za-z]))?+)+"
    rf"|<(?P<start>{NAME})(?:(?P<attributes>{SOUND_ATTRIBUTES})(?P<closing>{SPACE}*+/?>))?"
    rf"|</(?P<end>{NAME}){SPACE}*+>"
    rf"|</\s*+(?P<loose_end>{NAME})(?:[^<>\n]{{0,80}}+>|(?=\s*+(?:<|\Z)))"
    rf"|(?P<opaque>{CDATA_OR_COMMENT}|<\?[A-Za-z][\w-]*+(?:\s[^<>]*?)?\?>)"
    r"|<|\]\]>",
    re.S,
)
_ROOT = re.compile(rf"<!--.*?(?:-->|\Z)|<!DOCTYPE[^\[>]*+\[.*?(?:\]\s*+>|\Z)|<(?P<name>{NAME})", re.S)
_MARKUP = re.compile(r"(<!\[CDATA\[.*?\]\]>)|<|(?<=\]\])>", re.S)
_EPILOG = re.compile(rf"(?:{SPACE}|<!--(?:[^-]|-(?!-))*+-->|<\?(?!xml\s)[^<>]*+\?>)*+")
_COMMENT = re.compile(r"<!--(?:[^-]|-(?!-))*+-->\s*+")
_ESCAPED_MARKUP = re.compile(r"&lt;(?:/[A-Za-z]|br\b|img\s)")
_HTML_TAG = re.compile(r"<(?:a|b|br|div|em|h\d|i|img|ol|p|span|strong|ul)[\s/>]", re.I)
_ENTRY = re.compile(rf"{CDATA_OR_COMMENT}|(<(?:item|entry|outline)[\s>])")
# Content with a <br> that is never closed is HTML, whatever else it holds. That spares most bodies a look at each tag.
_BODY_TEXT = r"[^<]*+(?:<(?!/br>|!|/?(?:item|entry|[\w:]*?(?:description|encoded|summary|content|title))\b{})[^<]*+)*+"
_SURELY_HTML = re.compile(f"{_BODY_TEXT.format('|br>')}<br>{_BODY_TEXT.format('')}")
_ENTRIES = {"item", "entry"}
_CONTAINERS = {"rss", "channel", "feed", "RDF", "opml", "body", "outline"}
_STRUCTURE = _ENTRIES | _CONTAINERS
# Publishers paste raw HTML into these. Where it is not XML, all of it is meant as text.
_HOLD_HTML = {"description", "encoded", "summary", "content", "title", "subtitle"}


@dataclass(slots=True)
class _Open:
    name: str
    local: str  # the name without its prefix
    start: int
    content: int  # where its content starts
    prefixes: list[str]  # those that it declares
    edits_before: int
    first_child: int | None = None


def mend_tags(text: str) -> list[Edit]:
    """Return the edits that make the tags from the root element on well-formed."""
    return _TagMender(text).run()


class _TagMender:
    def __init__(self, text: str) -> None:
        self.text = text
        self.edits = Edits()
        self.stack: list[_Open] = []
        self.open_names: defaultdict[str, int] = defaultdict(int)
        self.prefixes = Prefixes()
        self.holder: _Open | None = None  # the outermost open element that may hold HTML
        self.no_tag_before = 0  # a failed search for a tag's end is not repeated, which keeps time linear

    def run(self) -> list[Edit]:
        root = next((match for match in _ROOT.finditer(self.text) if match["name"]), None)
        if root is None:
            return []
        position = root.start()
        while token := _TOKEN.search(self.text, position):
            outermost = self.stack[0] if self.stack else None
            position = self._take(token)
            if not self.stack:
                if outermost is None and position == token.start() + 1:  # the root's own tag is past mending
                    return []
                stray = self._stray_entry(position) if outermost and outermost.local != "entry" else None
                if outermost is None or stray is None:
                    self._drop_epilog(position)
                    break
                position = self._reopen(outermost, token.start(), stray)
        else:
            self._close_cut_off()
        self.prefixes.declare_missing(self.edits, root.end())
        return _doubting_misplaced_ends(self.edits)

    def _stray_entry(self, position: int) -> int | None:
        """Find an entry after the end of the root, as where two feeds were joined."""
        return next((match.start() for match in _ENTRY.finditer(self.text, position) if match[1]), None)

    def _reopen(self, root: _Open, end_tag: int, entry: int) -> int:
        """Drop the root's end tag and all up to `entry`, so that the root holds that too."""
        while self.edits and self.edits[-1].start == end_tag < self.edits[-1].end:
            self.edits.pop()
        self.edits.append(Edit(end_tag, entry, "", "entries-after-root", is_guess=True))
        self.stack.append(root)
        self.open_names[root.name] += 1
        self.prefixes.in_scope.update(root.prefixes)
        return entry

    def _take(self, token: re.Match[str]) -> int:
        start, end = token.span()
        if token["start"]:
            return self._start_tag(token)
        if token["leaf"]:
            self._count_child(start)
        elif token["end"]:
            self._end_tag(token["end"], start, end)
        elif self.open_names[name := token["loose_end"]]:
            self._end_tag(name, start, end)
            self.edits.append(Edit(start, end, f"</{name}>", "unexpected-end-tag", name))
        elif not token["opaque"]:
            end, escaped = (start + 1, "&lt;") if token[0][0] == "<" else (end, "]]&gt;")
            self.edits.append(Edit(start, end, escaped, "stray-markup", self.text[start : start + 12]))
        elif token[0][:6].lower() == "<?xml ":
            self.edits.append(Edit(start, end, "", "bad-declaration", token[0]))
        return end

    def _start_tag(self, token: re.Match[str]) -> int:
        name, (start, end), closing = token["start"], token.span(), token["closing"]
        keys: list[str] = []
        if token["attributes"] != "":
            tag = self._read_tag(token)
            if tag is None or tag.attributes is None:
                self.no_tag_before = tag.end if tag else self.no_tag_before
                self.edits.append(Edit(start, start + 1, "&lt;", "stray-markup", self.text[start : start + 12]))
                return start + 1
            keys, end, closing = self._mend_attributes(token, tag, tag.attributes), tag.end, tag.closing
        if name in _ENTRIES and self.open_names[name] and not self.holder:
            self._close_above(name, start)
            self._close_innermost(start)
        while len(self.stack) > MAX_DEPTH and self._is_subscription(self.stack[-1]):
            self._close_innermost(start)
        element = self._push(name, keys, start, end)
        if closing.endswith("/>"):
            self._pop()
        elif element is self.holder and not keys:
            body = _SURELY_HTML.match(self.text, end)
            if body and self.text.startswith(f"</{name}>", body.end()):
                self._escape_html(element, body.end())
                self._pop()
                return body.end() + len(name) + 3
        return end

    def _read_tag(self, token: re.Match[str]) -> StartTag | None:
        if token["closing"]:
            attributes = list(map(Attribute._make, SOUND_ATTRIBUTE.findall(token["attributes"])))
            return StartTag(attributes, token["closing"], token.end())
        # Inside a body, a broken tag is HTML, and a search for its end could swallow the body's.
        if token.start() < self.no_tag_before or self.holder is not None:
            return None
        return read_loose_tag(self.text, token.end(), is_sure=token["start"].rpartition(":")[2] in _STRUCTURE)

    def _mend_attributes(self, token: re.Match[str], tag: StartTag, attributes: list[Attribute]) -> list[str]:
        """Rewrite the tag if its attributes are faulty, and return their names."""
        name, keys = token["start"], [attribute.name for attribute in attributes]
        mended = list(map(mend_declaration, attributes))
        if not token["closing"] or mended != attributes or len(set(keys)) < len(keys):
            is_guess = tag.is_guess or len({(each.name, each.value) for each in mended}) > len(set(keys))
            written = write_tag(name, mended, tag.closing)
            self.edits.append(Edit(token.start(), tag.end, written, "bad-attribute", name, is_guess))
        return keys

    def _push(self, name: str, keys: list[str], start: int, end: int) -> _Open:
        element = _Open(name, name.rpartition(":")[2], start, end, [], len(self.edits))
        if keys or ":" in name:
            element.prefixes = self.prefixes.enter(name, keys, start)
        self._count_child(start)
        if self.holder is None and element.local in _HOLD_HTML and not name.startswith("media:c"):
            self.holder = element
        self.stack.append(element)
        self.open_names[name] += 1
        # Unclosed tags such as <br> count here though they will not nest, hence the slack.
        if len(self.stack) > 40 * MAX_DEPTH:
            raise too_deep()
        return element

    def _count_child(self, start: int) -> None:
        if self.stack and self.stack[-1].first_child is None:
            self.stack[-1].first_child = start

    def _pop(self) -> _Open:
        element = self.stack.pop()
        self.open_names[element.name] -= 1
        if element.prefixes:
            self.prefixes.in_scope.subtract(element.prefixes)
        if element is self.holder:
            self.holder = None
        return element

    def _end_tag(self, name: str, start: int, end: int) -> None:
        if not self.open_names[name]:
            if name.lower() != self.stack[-1].name.lower():
                self.edits.append(Edit(start, end, "", "unexpected-end-tag", name))
                return
            self.edits.append(Edit(start, end, f"</{self._pop().name}>", "unexpected-end-tag", name))
            return
        self._close_above(name, start)
        element = self.stack[-1]
        if element is self.holder and len(self.edits) > element.edits_before:
            self._escape_content(element, start)
        self._pop()

    def _escape_content(self, element: _Open, end: int) -> None:
        if "xhtml" in self.text[element.start : element.content]:
            return
        first = min(self.edits[element.edits_before :], key=lambda edit: edit.start)
        del self.edits[element.edits_before :]
        if first.code == "stray-markup":
            self.edits.append(
                Edit(element.content, end, _as_text(self.text[element.content : end]), first.code, first.detail)
            )
        else:
            self._escape_html(element, end)

    def _escape_html(self, element: _Open, end: int) -> None:
        """Escape an element's raw HTML, and in Atom give it the type for that."""
        start, content = element.content, self.text[element.content : end]
        # Beside raw tags, &lt; is text. Where it spells tags too, it is more likely that those are markup.
        is_guess = "&lt;" in content and _ESCAPED_MARKUP.search(content) is not None
        escaped = _as_text(content if is_guess or "<![CDATA[" in content else content.replace("&lt;", "&amp;lt;"))
        is_atom = self.stack[0].local in ("feed", "entry") and ":" not in element.name
        if is_atom and self.text[element.start : start] == f"<{element.name}>":
            start, escaped = start - 1, f' type="html">{escaped}'
        self.edits.append(Edit(start, end, escaped, "unescaped-html", element.name, is_guess))

    def _close_above(self, name: str, position: int) -> None:
        while self.stack[-1].name != name:
            self._close_innermost(position)

    def _close_innermost(self, position: int) -> None:
        """Close an element that was left open. A leaf ends where its first false child starts."""
        element = self._pop()
        is_leaf = element.local not in _STRUCTURE or self._is_subscription(element)
        end = element.first_child if is_leaf and element.first_child else position
        if self.holder and element.local in VOID_ELEMENTS:
            end, is_guess = element.content, False
        else:  # in a body, and for a folder, the element could as well end in several other places
            is_folder = element.name == "outline" and not is_leaf and element.first_child is not None
            is_guess = bool(self.holder or is_folder or _HTML_TAG.match(self.text, end))
        self.edits.append(Edit(end, end, f"</{element.name}>", "unclosed-element", element.name, is_guess))

    def _is_subscription(self, element: _Open) -> bool:
        return element.name == "outline" and "xmlUrl" in self.text[element.start : element.content]

    def _close_cut_off(self) -> None:
        """Keep the whole elements, and drop the one that the cut went through."""
        broken = next((element for element in self.stack[1:] if element.local not in _CONTAINERS), None)
        cut = broken.start if broken else self._end_of_last_tag()
        closing = ""
        for element in self.stack:
            if element.start < cut:
                closing = f"</{element.name}>{closing}"
        self.edits[:] = [edit for edit in self.edits if edit.start < cut or edit.end == cut]
        self.edits.append(Edit(cut, len(self.text), closing, "cut-off", is_guess=True))

    def _end_of_last_tag(self) -> int:
        tokens = _TOKEN.finditer(self.text, self.stack[-1].content)
        ends = [token.end() for token in tokens if token["leaf"] or token["end"] or token["closing"]]
        mended = [edit.end for edit in self.edits if edit.code != "stray-markup"]
        return max([self.stack[-1].content, *ends[-1:], *mended])

    def _drop_epilog(self, position: int) -> None:
        allowed = _EPILOG.match(self.text, position)
        if allowed and allowed.end() < len(self.text):
            junk = self.text[allowed.end() :]
            is_guess, comments = self._stray_entry(position) is not None, "".join(_COMMENT.findall(junk))
            self.edits.append(Edit(allowed.end(), len(self.text), "", "junk-after-root", junk, is_guess, comments))


def _doubting_misplaced_ends(edits: list[Edit]) -> list[Edit]:
    """Mark the mending of end tags as guesses if an element both lacks one and has one too many."""
    codes = ("unclosed-element", "unexpected-end-tag")
    unclosed, unexpected = ({edit.detail for edit in edits if edit.code == code} for code in codes)
    if unclosed.isdisjoint(unexpected):
        return edits
    return [edit._replace(is_guess=True) if edit.code in codes else edit for edit in edits]


def _as_text(content: str) -> str:
    """Escape all markup but CDATA sections."""
    if "]]>" not in content:
        return content.replace("<", "&lt;")
    return _MARKUP.sub(lambda match: match[1] or ("&lt;" if match[0] == "<" else "&gt;"), content)
