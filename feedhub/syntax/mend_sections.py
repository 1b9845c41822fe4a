"""Mending comments and CDATA sections that end too late or too early. The other stages skip what these hold."""

import re

from feedhub.syntax.edits import Edit, Edits

_OPENING = re.compile(r"<!(?:--|\[ ?(?i:CDATA) ?\[)")
_START_TAG = re.compile(r"<([\w.:-]++)[^<>]*+(?<!/)>[^<]*+")
_ANOTHER_COMMENT = re.compile(r"(?:<|&lt;)!--")
_CLOSES_AN_OUTER_COMMENT = re.compile(r"(?:[^<-]++|<(?!!--)|-(?!->))*+-->")
_MANGLED_CDATA_END = re.compile(r"(?:\]\s?\]\s*+(?:&gt;?|>)?|\]>)?(?=\s*+\Z)")
_END_OF_AN_ENTRY = re.compile(r"</(?:item|entry)>")
_CDATA_START, _CDATA_END = "<![CDATA[", "]]>"
CDATA = r"<!\[CDATA\[[^\]]*+(?:\](?!\]>)[^\]]*+)*+(?:\]\]>)?"
CDATA_OR_COMMENT = rf"{CDATA}|<!--[^-]*+(?:-(?!->)[^-]*+)*+(?:-->)?"


def mend_sections(text: str) -> list[Edit]:
    """End the comments and CDATA sections that were left open, and escape a `]]>` inside CDATA."""
    return _SectionMender(text).run()


def swallows_an_entry(text: str) -> bool:
    """Whether a CDATA section is left open, in a text that is well-formed only because a later one ends it."""
    return any(edit.code == "unclosed-cdata" for edit in mend_sections(text))


class _SectionMender:
    def __init__(self, text: str) -> None:
        self.text = text
        self.edits = Edits()
        self._found: dict[str, int] = {}

    def run(self) -> list[Edit]:
        position = 0
        while opening := _OPENING.search(self.text, position):
            start = opening.start()
            if opening[0] not in ("<!--", _CDATA_START):
                self.edits.append(Edit(*opening.span(), _CDATA_START, "misspelt-cdata", opening[0]))
            position = self._comment(start) if opening[0] == "<!--" else self._cdata(start, position)
        return self.edits

    def _next(self, needle: str, position: int) -> int:
        """Find `needle`, or else the end of the text. No stretch is searched twice, which keeps time linear."""
        if self._found.get(needle, -1) < position:
            found = self.text.find(needle, position)
            self._found[needle] = len(self.text) if found < 0 else found
        return self._found[needle]

    def _comment(self, start: int) -> int:
        """Mend the comment at `start`, and return where it ends."""
        text, close = self.text, self._next("-->", start + 4)
        is_closed = close < len(text)
        if is_closed and _ANOTHER_COMMENT.search(text, start + 4, close):
            # The --> is that of a later comment, unless one more follows.
            outer = _CLOSES_AN_OUTER_COMMENT.match(text, close + 3, close + 100_000) if not self.edits else None
            is_closed, close = outer is not None, outer.end() - 3 if outer else close
        if not is_closed:
            end = self._next("<", start + 4)
            self.edits.append(Edit(start, end, "", "unclosed-comment", text[start:end].strip(), is_guess=True))
            return end
        if "--" in text[start + 4 : close + 1]:
            sound = "<!--{}-->".format(re.sub(r"-(?=-|\Z)", "- ", text[start + 4 : close]))
            self.edits.append(Edit(start, close + 3, sound, "bad-comment", text[start : close + 3]))
        return close + 3

    def _cdata(self, start: int, earliest: int) -> int:
        """Mend the CDATA section at `start`, with the rest of its element, and return where that ends."""
        text, close = self.text, self._next(_CDATA_END, start)
        tag = _START_TAG.fullmatch(text, max(text.rfind("<", earliest, start), earliest), start)
        # Real feeds have CDATA in few kinds of element, and each kind may cost a search to the end.
        if tag is None or len(self._found) > 200:
            return close + 3
        end_tag = self._next(f"</{tag[1]}>", start)
        if end_tag < close and (close == len(text) or self._next(_CDATA_START, end_tag) < close):
            quotes_a_feed = f"<{tag[1]}" in text[start:end_tag] or not _END_OF_AN_ENTRY.search(text, end_tag, close)
            if quotes_a_feed and text.startswith((_CDATA_START, f"</{tag[1]}>"), close + 3):
                return close + 3
            mangled = _MANGLED_CDATA_END.search(text, max(end_tag - 40, start + len(_CDATA_START)), end_tag)
            assert mangled
            self.edits.append(Edit(*mangled.span(), _CDATA_END, "unclosed-cdata", tag[1]))
            return end_tag
        end_tag = self._next(f"</{tag[1]}>", close)
        if end_tag == close + 3 or end_tag == len(text):
            return close + 3
        content = text[start:end_tag].rstrip()
        if content.endswith(_CDATA_END) and _CDATA_END in re.sub(CDATA, " ", content):
            self._split_at_inner_ends(start, start + len(content) - 3)
        return end_tag

    def _split_at_inner_ends(self, start: int, end: int) -> None:
        for inner in re.compile(r"\]\]>(?!<!\[CDATA\[)").finditer(self.text, start, end):
            around = self.text[max(inner.start() - 8, start + len(_CDATA_START)) : inner.end() + 8]
            self.edits.append(Edit(*inner.span(), "]]]]><![CDATA[>", "cdata-end-in-cdata", around))
