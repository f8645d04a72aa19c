"""Samples, as what a bar chart needs of them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import floor, isfinite, log10
from typing import Any

import numpy as np
import sympy

from pachisi._support.i18n import _
from pachisi._support.intervals import wilson
from pachisi._support.numerals import format_number
from pachisi.exact._distribution import Distribution
from pachisi.exact._outcomes import as_outcome
from pachisi.exact._weights import Weights

MOST_FLOATS = 200


def is_sample(value: object) -> bool:
    if isinstance(value, np.ndarray):
        return value.ndim > 0 and value.size > 0
    if isinstance(value, str) or not isinstance(value, Sequence):
        return False
    return len(value) > 0 and not isinstance(value[0], Distribution)


def frequencies(sample: Any) -> Distribution:
    """The share of the sample that each outcome has."""
    values = sample.tolist() if isinstance(sample, np.ndarray) else sample
    try:
        counts: Mapping[Any, int] = Counter(values)
    except TypeError:  # lists, which become tuples
        counts = Counter(map(as_outcome, values))
    if len(counts) > MOST_FLOATS and all(isinstance(x, float) and isfinite(x) for x in counts):
        # Measurements, which will be drawn in ranges: reading each as a fraction would be slow.
        grid = sympy.S(10) ** floor(log10((max(counts) - min(counts)) / MOST_FLOATS))
        cells = Counter(np.floor(np.array(values) / float(grid) + 1e-9).tolist())
        counts = {int(cell) * grid: n for cell, n in cells.items()}
    weights = Weights.over(dict(counts), len(values))
    return Distribution._weighing(weights.merged(map(as_outcome, counts)))


def reaches(shares: Sequence[float], size: int) -> Any:
    """How far each share's 95% interval goes below it, and above it."""
    intervals = np.array([wilson(round(share * size), size) for share in shares])
    return abs(intervals.T - shares)


def caption(size: int) -> str:
    return _("sample of {n}, with 95% intervals", n=format_number(size))
