"""The help pages of the validation rules."""

from flask import Blueprint, abort, render_template

from feedhub.validation.catalogue import RULES, SECTIONS

blueprint = Blueprint("validate_rules", __name__, url_prefix="/validate/rules")


@blueprint.get("")
def index() -> str:
    return render_template("validate/rules.html", sections=SECTIONS)


@blueprint.get("/<code>")
def rule(code: str) -> str:
    if code not in RULES:
        abort(404, "No validation rule has this code. They are all listed at /validate/rules.")
    return render_template("validate/rule.html", rule=RULES[code])
