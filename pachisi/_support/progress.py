"""A progress bar for long work."""

import sys
from math import inf
from typing import Any

from tqdm import tqdm

QUIET_SECONDS = 2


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
