"""A progress bar for long work."""

import sys
from collections.abc import Iterable, Iterator
from math import inf
from time import monotonic
from typing import Any, TypeVar

from tqdm import tqdm

T = TypeVar("T")

QUIET_SECONDS = 2
QUIET_LOOP_SECONDS = 1.2  # shorter, as one call may run two such loops


class _Bar(tqdm):  # type: ignore[type-arg]
    monitor_interval = 0  # a browser has no threads


def progress_bar(label: str, total: float, quiet: bool = False) -> Any:
    """It shows only if the work lasts, and leaves nothing behind."""
    return _Bar(
        desc=label,
        total=total,
        delay=inf if quiet else QUIET_SECONDS,
        leave=False,
        miniters=0,
        ncols=70,
        bar_format="{desc} {percentage:3.0f}% |{bar}| {elapsed} + {remaining}",
        file=sys.stdout if "IPython" in sys.modules else sys.stderr,  # notebooks paint stderr red
    )


def tracked(items: Iterable[T], label: str, total: int | None) -> Iterator[T]:
    """The items of a loop that is nearly always brief: no bar is even made unless it lasts."""
    remaining, deadline = enumerate(items, 1), monotonic() + QUIET_LOOP_SECONDS
    for done, item in remaining:
        yield item
        if monotonic() > deadline and done != total:
            break
    else:
        return
    with progress_bar(label, total or 0) as bar:
        if total is None:  # a search, whose length is not known
            bar.bar_format = "{desc} {n} | {elapsed}"
        bar.delay, bar.initial = 0, done
        bar.update(done)
        bar.refresh()
        for _done, item in remaining:
            yield item
            bar.update()
