"""The help pages of the validation rules."""

from flask import abort, render_template

from feedhub.validation.catalogue import RULES, SECTIONS
from feedhub.web.operations import page


@page("/validate/rules")
def rules() -> str:
    return render_template("validate/rules.html", sections=SECTIONS)


@page("/validate/rules/<code>")
def rule(code: str) -> str:
    if code not in RULES:
        abort(404, "No validation rule has this code. They are all listed at /validate/rules.")
    return render_template("validate/rule.html", rule=RULES[code])
