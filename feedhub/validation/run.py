"""The state of one validation: the clock, what has been seen, and the faults so far."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple, TypeAlias

from feedhub.syntax import Element
from feedhub.syntax.dates import DateReader
from feedhub.syntax.urls import is_valid_http_url
from feedhub.validation.catalogue import subscriptions
from feedhub.validation.corrections import Right

LISTED_REPEATS = 3
FOLLOWED_CODES = frozenset(rule.code for rule in subscriptions.RULES)
# Past this many different faults under one code (say, unknown elements, each with its own name), the rest are one.
_KINDS_PER_CODE = 12

JsonPath: TypeAlias = tuple[str | int, ...]
Where: TypeAlias = Element | JsonPath | int  # an int is an offset in the source
# Advice that takes work is a function, which is called only if its finding is listed.
Fix: TypeAlias = str | Callable[[], str]


class Fault(NamedTuple):
    """What is wrong with a value, wherever it stands."""

    code: str
    expected: str = ""
    fix: Fix = ""
    culprit: str = ""  # the part of a long value to quote
    right: Right = None  # the correction, where only one is possible


Check: TypeAlias = Callable[[str, "Run"], Fault | None]


class Sighting(NamedTuple):
    fault: Fault
    where: Where
    value: str
    attribute: str


@dataclass(slots=True)
class Repeats:
    """One fault, however often it occurs."""

    sightings: list[Sighting] = field(default_factory=list)
    count: int = 0

    @property
    def is_followed(self) -> bool:
        """Whether fetching showed it. Each such feed needs its own look, so all of them are listed."""
        return self.sightings[0].fault.code in FOLLOWED_CODES


class Entry(NamedTuple):
    """What the rules about a whole feed need to remember of each entry."""

    where: Where
    published: datetime | None
    updated: datetime | None


class Followed(NamedTuple):
    """What fetching a feed of an OPML list showed."""

    feed: str  # the address at which the redirects end
    fault: Fault | None = None
    moved_to: str | None = None


class Run:
    """Counts every fault whose code is not `ignored`, and keeps the first few of each kind.

    It keeps all with `keep_all`, and with `keep_correctable` those that may have a correction.
    """

    def __init__(
        self,
        now: datetime,
        ignored: frozenset[str] = frozenset(),
        keep_all: bool = False,
        address: str | None = None,
        followed: Mapping[str, Followed] | None = None,
        keep_correctable: bool = False,
    ) -> None:
        self.ignored = ignored
        self.keep_all = keep_all
        self.keep_correctable = keep_correctable
        self.address = address  # where the document is, if that is known
        self.base = address  # of relative URLs; the document's own links stand in for an unknown address
        self.followed = followed or {}  # by the escaped address, which a fix does not change
        self.feeds_listed: dict[str, str] = {}  # the first address that leads to each feed
        self.is_encoding_unsure = False  # it is a guess, or some bytes do not fit it
        self.tomorrow = now + timedelta(days=1)
        self.date_reader = DateReader()
        self.moments: dict[str, datetime] = {}  # each sound date, by its text
        self.format: str | None = None
        self.dialect: str | None = None
        self.aliases: dict[str, str] = {}  # a wrong namespace, and the one that it is checked as
        self.ids: set[str] = set()
        self.entries: list[Entry] = []
        self.authorless: list[Element] = []
        self.has_player: dict[Element, bool] = {}
        self.folded_tables: dict[int, dict[str, str]] = {}  # each rule table's tags, by their lower case
        self.child_names: dict[Element, Counter[str]] = {}  # in lower case, where one is misspelt
        self.faults: dict[tuple[object, ...], Repeats] = {}
        self._kinds: Counter[str] = Counter()

    def report(
        self,
        code: str,
        where: Where,
        value: str = "",
        *,
        attribute: str = "",
        expected: str = "",
        fix: Fix = "",
        right: Right = None,
    ) -> None:
        self.add(Fault(code, expected, fix, "", right), where, value, attribute)

    def check(self, check: Check, value: str, where: Where, attribute: str = "") -> None:
        if fault := check(value, self):
            self.add(fault, where, value, attribute)

    def add(self, fault: Fault, where: Where, value: str, attribute: str = "") -> None:
        if fault.code in self.ignored:
            return
        key: tuple[object, ...] = (fault.code, fault.expected, attribute, _kind_of_place(where))
        if key not in self.faults:
            self._kinds[fault.code] += 1
            if self._kinds[fault.code] > _KINDS_PER_CODE:
                key = (fault.code,)
            self.faults.setdefault(key, Repeats())
        repeats = self.faults[key]
        repeats.count += 1
        is_wanted = self.keep_all or (self.keep_correctable and fault.right is not None) or fault.code in FOLLOWED_CODES
        if is_wanted or repeats.count <= LISTED_REPEATS:
            repeats.sightings.append(Sighting(fault, where, fault.culprit or value, attribute))

    def fall_back_to(self, *addresses: object) -> None:
        """Take the first absolute address as the base, unless one is known."""
        usable = (url.strip() for url in addresses if isinstance(url, str) and is_valid_http_url(url.strip()))
        self.base = self.base or next(usable, None)

    def is_repeated(self, identifier: str) -> bool:
        """Whether an earlier entry had this id. Remembers it."""
        repeated = identifier in self.ids
        self.ids.add(identifier)
        return repeated


def _kind_of_place(where: Where) -> object:
    if isinstance(where, int):
        return None
    if isinstance(where, tuple):
        return tuple(step for step in where if isinstance(step, str))
    parent = where.getparent()
    return where.tag, None if parent is None else parent.tag
