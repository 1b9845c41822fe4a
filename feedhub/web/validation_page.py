"""The page of a validation: the findings, then the fix as a diff, and then the full rewrite as a second choice."""

from pathlib import PurePath
from typing import Any

from flask import Response

from feedhub.conversion import convert
from feedhub.errors import DocumentError
from feedhub.formats import FORMATS
from feedhub.validation import Report, fix, validate
from feedhub.validation.catalogue import RULES
from feedhub.validation.excerpts import excerpt
from feedhub.web.documents import Posted
from feedhub.web.responses import render_with_download


def render_report(report: Report, posted: Posted, options: dict[str, Any]) -> Response:
    """Render the report. `options` are those that `validate` was given."""
    shown: dict[str, Any] = {"report": report, "filename": posted.filename or options["base"]}
    if report.format and any(finding.offset is not None and finding.severity != "info" for finding in report.findings):
        shown["name"] = PurePath(posted.filename or f"feed.{FORMATS[report.format].suffix}")
        # The browser has decoded pasted text, so its download is UTF-8 and has to declare that.
        fixing = options | {"encoding": None} if posted.is_pasted else options
        if not report.valid and (result := fix(posted.data, **fixing)).fixed:
            shown["fix"] = result
        try:
            reading = {name: options[name] for name in ("base", "encoding", "charset")}
            rewrite = convert(posted.data, report.format, **reading)
            shown |= {"rewrite": rewrite, "rewrite_report": validate(rewrite.body, ignore=options["ignore"])}
        except DocumentError as error:
            shown["refusal"] = str(error)
    return render_with_download("validate/report.html", rules=RULES, excerpt=excerpt, **shown)
