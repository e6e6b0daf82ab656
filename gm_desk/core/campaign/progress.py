"""How long work says how far it has come."""

from collections.abc import Callable, Iterable, Iterator
from operator import length_hint
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Progress: TypeAlias = Callable[[int, int], object]
"""Is told how many steps of how many are done. It may raise, to stop the work."""


def unwatched(_done: int, _total: int) -> None:
    """For work whose progress nobody is shown."""


def counted(items: Iterable[T], progress: Progress, total: int = 0) -> Iterator[T]:
    """`total` is for items that have no length."""
    total = total or length_hint(items)
    for done, item in enumerate(items):
        progress(done, total)
        yield item
