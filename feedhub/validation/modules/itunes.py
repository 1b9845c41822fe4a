"""The rules of Apple's iTunes tags that their declaration cannot state."""

from feedhub.extensions import itunes
from feedhub.extensions.itunes_categories import PRESENT, RETIRED
from feedhub.syntax import Element
from feedhub.syntax.namespaces import ITUNES
from feedhub.validation.checks import links, scalars
from feedhub.validation.run import Check, Fault, Fix, Run
from feedhub.validation.schema import Children, Rule
from feedhub.validation.wording import closest, write


def _category(run: Run, category: Element, children: Children) -> None:
    name, parent = category.get("text"), category.getparent()
    if name is None or (parent is not None and parent.tag == category.tag):
        return  # a subcategory is checked with its category
    if not _check_listed(run, category, name, tuple(PRESENT), tuple(RETIRED), "Apple's categories"):
        return
    for child in children.get(ITUNES + "category", ()):
        if (subname := child.get("text")) is not None:
            _check_listed(
                run, child, subname, PRESENT.get(name, ()), RETIRED.get(name, ()), f"the subcategories of {name}"
            )


def _check_listed(
    run: Run, element: Element, name: str, present: tuple[str, ...], retired: tuple[str, ...], among: str
) -> bool:
    if name not in present:
        code = "retired-itunes-category" if name in retired else "bad-itunes-category"
        right = respelt if (respelt := itunes.CATEGORY_NAME.parse(name.strip())) in present else None
        fix: Fix = "" if right else lambda: write(closest(name, present))
        run.report(code, element, name, attribute="text", expected=among, fix=fix, right=right)
    return name in present or name in retired


def _artwork(value: str, run: Run) -> Fault | None:
    if fault := links.web_url(value, run):
        return fault
    is_other = links.extension(value) not in ("", "jpg", "jpeg", "png")
    return Fault("unsupported-by-apple", "artwork in JPEG or PNG") if is_other else None


def _switch(value: str, run: Run) -> Fault | None:
    """Apple takes any word but yes for no, so another word is no error."""
    fault = (scalars.advisory(scalars.YES_OR_NO) if value else scalars.YES_OR_NO)(value, run)
    return fault and fault._replace(right=itunes.BLOCK.repair(value))


def _duration(value: str, run: Run) -> Fault | None:
    kind = itunes.DURATION
    return None if kind.is_right(value) else Fault("bad-duration", kind.expected, right=kind.repair(value))


CHECKS: dict[object, Check | None] = {
    itunes.ARTWORK: _artwork,
    itunes.BLOCK: _switch,
    itunes.CATEGORY_NAME: None,  # left to the rule
    itunes.COMPLETE: _switch,
    itunes.DURATION: _duration,
}
RULES: dict[str, Rule] = {ITUNES + "category": _category}
