"""The rules of Podcasting 2.0 that its declaration cannot state."""

from feedhub.extensions.podcast import PODCAST
from feedhub.syntax import Element
from feedhub.validation.checks.scalars import BOOLEAN
from feedhub.validation.rss_item import CORE
from feedhub.validation.run import Run
from feedhub.validation.schema import TEXT, Children, Node, Rule, Table, report_missing_attribute

# The spec's own examples have a guid that is no permalink, and an author's name before the address.
LIVE_ITEM_CORE: Table = CORE | {"guid": Node(may={"isPermaLink": BOOLEAN}), "author": TEXT}


def _social_interact(run: Run, element: Element, children: Children) -> None:
    if element.get("uri") is None and element.get("protocol") != "disabled":
        report_missing_attribute(run, element, "uri")


def _time_split(run: Run, element: Element, children: Children) -> None:
    is_local, is_remote = (PODCAST.tag(name) in children for name in ("valueRecipient", "remoteItem"))
    if is_local and is_remote:
        run.report("ambiguous-time-split", element)
    elif not is_local and not is_remote:
        run.report("missing-element", element, expected="<podcast:valueRecipient> or <podcast:remoteItem>")


def _update_frequency(run: Run, element: Element, children: Children) -> None:
    """A count of episodes says nothing without the day that it starts on."""
    if "COUNT=" in element.get("rrule", "").upper() and element.get("dtstart") is None:
        report_missing_attribute(run, element, "dtstart")


RULES: dict[str, Rule] = {
    PODCAST.tag("socialInteract"): _social_interact,
    PODCAST.tag("updateFrequency"): _update_frequency,
    PODCAST.tag("valueTimeSplit"): _time_split,
}
