"""A list of values that are stored elsewhere, such as in elements. Changing the list changes the feed."""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")

_CHANGES = "append extend insert remove pop clear sort reverse __setitem__ __delitem__ __iadd__ __imul__"


class LiveList(list[T]):
    """It holds what `read` gives, and hands each change to `write`."""

    __slots__ = ("_read", "_write")

    def __init__(self, read: Callable[[], list[T]], write: Callable[[list[T]], None]) -> None:
        super().__init__(read())
        self._read, self._write = read, write

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        """Copy and pickle as a plain list."""
        return list, (list(self),)


def _writing_back(name: str) -> Callable[..., object]:
    def change(self: LiveList[Any], *arguments: object, **options: object) -> object:
        values = self._read()  # another list may have changed them since this one was made
        result = getattr(values, name)(*arguments, **options)
        self._write(values)
        list.__init__(self, self._read())
        return self if result is values else result

    return change


for _name in _CHANGES.split():
    setattr(LiveList, _name, _writing_back(_name))
