"""A progress bar for long work."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import inf
from time import monotonic
from typing import Any, TypeVar

from tqdm import tqdm

from .i18n import _

Item = TypeVar("Item")

QUIET_SECONDS = 2
QUIET_SECONDS_OF_A_LOOP = 0.7  # less, as one call may run several loops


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


def followed(items: Sequence[Item], label: str, work: Sequence[int] = ()) -> Iterator[Item]:
    """The items, with a bar if they take long. `work` says what each costs, if they differ."""

    def share(done: int) -> float:
        return sum(work[:done]) / sum(work) if work else done / len(items)

    return followed_by(items, label, share)


def followed_by(items: Iterable[Item], label: str, share: Callable[[int], float]) -> Iterator[Item]:
    """The same, where `share(n)` is the part of the work that is done after n items.

    The label is a catalogue key. A quick loop makes no bar, so this is cheap enough for any.
    """
    due, bar = monotonic() + QUIET_SECONDS_OF_A_LOOP, None
    try:
        for done, item in enumerate(items):
            if monotonic() > due:
                part = min(1.0, share(done))
                if bar is None:
                    bar = progress_bar(_(label), 1, done=part, delay=0)
                bar.update(max(0, part - bar.n))
                due = monotonic() + 0.1
            yield item
    finally:
        if bar is not None:
            bar.close()
