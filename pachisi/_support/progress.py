"""A progress bar for long work."""

import sys
from collections.abc import Iterable, Iterator, Sequence, Sized
from math import inf
from time import monotonic
from typing import Any, TypeVar

from tqdm import tqdm

from .i18n import _

Item = TypeVar("Item")

QUIET_SECONDS = 2
QUIET_LOOP_SECONDS = 0.7  # shorter, as one call may run several loops


class _Bar(tqdm):  # type: ignore[type-arg]
    monitor_interval = 0  # a browser has no threads


def progress_bar(
    label: str, total: float, quiet: bool = False, done: float = 0, delay: float | None = None
) -> Any:
    """It shows only if the work lasts, and leaves nothing behind."""
    return _Bar(
        desc=label,
        total=total,
        initial=done,
        delay=inf if quiet else QUIET_SECONDS if delay is None else delay,
        leave=False,
        miniters=0,
        ncols=70,
        bar_format="{desc} {percentage:3.0f}% |{bar}| {elapsed} + {remaining}",
        file=sys.stdout if "IPython" in sys.modules else sys.stderr,  # notebooks paint stderr red
    )


def tracked(
    items: Iterable[Item], total: int | None = None, work: Sequence[int] = ()
) -> Iterator[Item]:
    """The items of a calculation's loop. No bar is even made unless the loop lasts.

    `total` counts items that have no `len`; `work` says what each costs, if they differ.
    """

    def share(done: int) -> float:
        if work:
            return sum(work[:done]) / sum(work)
        if total is None and isinstance(items, Sized):
            return done / len(items)  # asked each time, as a search's list grows
        return min(1, done / (total or done + 100))  # with no end in sight, it only nears 1

    due, bar = monotonic() + QUIET_LOOP_SECONDS, None
    try:
        for done, item in enumerate(items):
            if monotonic() > due:
                if bar is None:
                    bar = progress_bar(_("Calculating"), 1, done=share(done), delay=0)
                bar.update(max(0, share(done) - bar.n))
                due = monotonic() + 0.1
            yield item
    finally:
        if bar is not None:
            bar.close()
