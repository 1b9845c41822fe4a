"""A post's Markdown as HTML."""

from markdown_it import MarkdownIt
from mdit_py_plugins.footnote import footnote_plugin

from feedhub.syntax.mend_text import FORBIDDEN_CHARACTER

_MARKDOWN = MarkdownIt("commonmark", {"html": False, "xhtmlOut": False}).enable(["table", "strikethrough"])
_MARKDOWN.use(footnote_plugin, inline=False)


def to_html(markdown: str) -> str:
    """Render CommonMark with tables and footnotes. HTML tags in it are text."""
    return FORBIDDEN_CHARACTER.sub("", _MARKDOWN.render(markdown)).strip()
