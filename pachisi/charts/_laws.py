"""Bar charts of laws and of samples."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import isqrt
from typing import Any, TypeAlias

import sympy
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator
from sympy import oo

from pachisi._drawing.laws import round_width
from pachisi._drawing.markup import INK
from pachisi._support.arguments import count
from pachisi._support.i18n import _, capital
from pachisi._support.numerals import format_number
from pachisi.errors import CalculationError
from pachisi.exact._distribution import Distribution
from pachisi.exact._hitting_time import HittingTime
from pachisi.exact._outcomes import MoreThan, as_outcome, common_unit, is_number, outcome_text

from . import _samples as samples
from ._style import FONT, PLAIN, SERIES, axes, check_size, label_axes, legend, need_numbers, write

Series: TypeAlias = Distribution | Sequence[Any] | Any  # a law, or a list or array of outcomes
Table: TypeAlias = dict[Any, float]

MOST_BARS = 2_000
MOST_LABELS = 14
MOST_TICKS = 18
MOST_SAMPLE_BARS = 40  # past it, neighbouring values share a bar
VISIBLE = 0.0001  # as a share of the tallest bar
DRAWN_SHARE = sympy.Rational(99, 100)


def bars(
    laws: Series | Mapping[str, Series],
    *others: Series,
    up_to: int | None = None,
    ax: Axes | None = None,
) -> Axes:
    """A law or a sample as bars, or up to four side by side.

    A sample is a list or an array of outcomes. It is drawn with its size and its 95% intervals,
    and in ranges if its values are many.

    Args:
        laws: a law, a sample, or a dict of them by name.
        *others: more laws or samples.
        up_to: the last outcome with a bar of its own; one more bar holds the rest. By default an
            unbounded law is drawn as far as 99% of it.
        ax: the axes to draw on, or None for a new figure.
    """
    names, series = _named(laws, others)
    sizes = [0 if isinstance(one, Distribution) else len(one) for one in series]
    drawn = [samples.frequencies(one) if n else one for one, n in zip(series, sizes, strict=True)]
    need_numbers(any(law.is_symbolic for law in drawn))
    if up_to is None and not all(law.is_finite for law in drawn):
        up_to = max(_reach(law) for law in drawn if law[oo] != 1)
    tables = [_table(law, up_to) for law in drawn]
    across = next((_(law.name) for law in drawn if law.name), _("Outcome"))
    if any(sizes):
        tables = _without_empty_ends(tables, sizes)
    if any(sizes) and (step := _range_width(tables, min(filter(None, sizes)))):
        tables = [_in_ranges(table, step) for table in tables]
        across = _("{name}, in steps of {n}", name=across, n=_width_text(step))
    else:
        step = None
    slots, pitch = _slots(tables, step)

    ax, keys = axes(ax, 8, 4.6 if any(sizes) or len(sizes) > 1 else 4), []
    width = 0.8 * pitch / len(tables)
    for rank, (table, size, (colour, hatch)) in enumerate(
        zip(tables, sizes, _styles(sizes), strict=True)
    ):
        table = {outcome: table.get(outcome, 0) for outcome in slots} if size else table
        places = [slots[outcome] + width * (rank + 0.5) - 0.4 * pitch for outcome in table]
        heights = list(table.values())
        style: dict[str, Any] = {"color": colour, "hatch": hatch, "edgecolor": "white"}
        keys.append(ax.bar(places, heights, width, linewidth=0, **style))
        tops = heights
        if size:
            reaches = samples.reaches(heights, size)
            cap = 3 if len(slots) <= MOST_LABELS else 0
            ax.errorbar(places, heights, reaches, fmt="none", color=INK, lw=1, capsize=cap)
            tops = reaches[1] + heights
        if _has_room_for_labels(slots, pitch, sizes):
            for x, height, top in zip(places, heights, tops, strict=True):
                label = format_number(height, 1 if len(tables) == 1 else 0, percent=True)
                write(ax, x, top, label, FONT - 2, va="bottom")
    _label_outcomes(ax, slots, pitch, in_ranges=bool(step))
    up = _("Frequency") if all(sizes) else _("Chance or frequency") if any(sizes) else _("Chance")
    label_axes(ax, across, up)
    _add_legend(ax, keys, names, sizes)
    return ax


def _named(first: Any, others: Sequence[object]) -> tuple[list[str], list[Any]]:
    is_named = isinstance(first, Mapping) and not isinstance(first, Distribution)
    named = [*(first.items() if is_named else [("", first)]), *(("", one) for one in others)]
    if not named or not all(
        isinstance(one, Distribution) or samples.is_sample(one) for _name, one in named
    ):
        message = _(
            "Give a law, such as exact.throw(rules), a sample, such as law.sample(100) or "
            "result.throws, or a dict of them by name."
        )
        raise CalculationError(message)
    check_size(_("laws in a chart"), len(named), len(SERIES))
    return [str(name) for name, _one in named], [one for _name, one in named]


def _styles(sizes: list[int]) -> list[tuple[str, str]]:
    """As in the other charts, the first law is blue and the first sample orange."""
    ranks = sorted(range(len(sizes)), key=lambda rank: bool(sizes[rank]))
    styles = SERIES[1:] + SERIES[:1] if all(sizes) else SERIES
    return [styles[ranks.index(rank)] for rank in range(len(sizes))]


def _add_legend(ax: Axes, keys: list[Any], names: list[str], sizes: list[int]) -> None:
    labels = []
    for rank, (name, size) in enumerate(zip(names, sizes, strict=True), 1):
        if size:
            caption = samples.caption(size)
            labels.append(f"{name} · {caption}" if name else capital(caption))
        else:
            labels.append(name or (_("Exact law") if sizes.count(0) == 1 else _("Law {n}", n=rank)))
    if len(keys) == 1 and not sizes[0]:
        return
    legend(ax, list(zip(labels, keys, strict=True)), columns=1 if any(sizes) else 2)


def _has_room_for_labels(slots: dict[Any, float], pitch: float, sizes: list[int]) -> bool:
    places: float = len(slots)
    if any(sizes) or len(sizes) > 1:  # a label must fit over its own bar, clear of its neighbour
        places = 1 + (max(slots.values()) - min(slots.values())) / pitch
    return places * len(sizes) <= MOST_LABELS


def _reach(law: Distribution) -> int:
    law = law._on_screen() if isinstance(law, HittingTime) else law
    return int(sympy.ceiling(law.quantile(DRAWN_SHARE * (1 - law[oo]))))


def _table(law: Distribution, up_to: int | None) -> Table:
    if up_to is not None:
        most = MOST_BARS if isinstance(law, HittingTime) else 10**12
        up_to = count(up_to, "up_to", -most, most, CalculationError)
    if isinstance(law, HittingTime):
        law = law._on_screen()
    shown = law if up_to is None else law.up_to(up_to)
    weights = shown._weights
    table = {outcome: weight / weights.total for outcome, weight in weights.of.items()}
    if up_to is not None and law[oo] != 0:
        table[MoreThan(up_to)] = float(shown[MoreThan(up_to)] - law[oo])
        table[oo] = float(law[oo])
    return table


def _numbers(tables: list[Table]) -> list[Any]:
    """The outcomes that stand at their value, in order: none, if there are words among them."""
    outcomes = {k for table in tables for k in table if k is not oo and not isinstance(k, MoreThan)}
    if all(is_number(k) and not isinstance(k, bool) for k in outcomes):
        return sorted(outcomes, key=float)
    return []


def _least_gap(numbers: list[Any]) -> Any:
    if all(type(k) is int for k in numbers):
        return 1
    return min((b - a for a, b in pairwise(numbers)), default=1, key=float)


def _without_empty_ends(tables: list[Table], sizes: list[int]) -> list[Table]:
    """Leave out the far ends at which no sample fell, and no law has a bar that could be seen."""
    numbers = _numbers(tables)
    floors = [0 if n else VISIBLE * max(t.values()) for t, n in zip(tables, sizes, strict=True)]
    seen = [k for k in numbers if any(t.get(k, 0) > f for t, f in zip(tables, floors, strict=True))]
    if len(numbers) <= MOST_SAMPLE_BARS or not seen:
        return tables
    ends = {*numbers[: numbers.index(seen[0])], *numbers[numbers.index(seen[-1]) + 1 :]}
    return [{k: chance for k, chance in table.items() if k not in ends} for table in tables]


def _width_text(step: Any) -> str:
    return format_number(step) if 10_000 * step % 1 == 0 else outcome_text(step)


def _range_width(tables: list[Table], size: int) -> Any:
    """The width of the ranges into which to gather the values, or None if they are few enough."""
    numbers = _numbers(tables)
    if len(numbers) <= MOST_LABELS:
        return None
    span, gap = numbers[-1] - numbers[0], _least_gap(numbers)
    if span <= MOST_SAMPLE_BARS * gap:
        return None
    most = min(MOST_SAMPLE_BARS, 8 + isqrt(size))
    # Each range must hold as many possible values as the next, or the bars would zigzag.
    unit = common_unit([k - numbers[0] for k in numbers])
    if span / unit <= 100 * MOST_BARS:
        return as_outcome(unit * max(1, round_width(span / unit, most)))
    return round_width(span, most)


def _in_ranges(table: Table, step: Any) -> Table:
    """The chance from each multiple of the step to the next."""
    ranges: Table = defaultdict(float)
    for k, chance in table.items():
        ranges[as_outcome(k // step * step) if is_number(k) and k is not oo else k] += chance
    return ranges


def _slots(tables: list[Table], step: Any) -> tuple[dict[Any, float], float]:
    """Where each outcome stands, and the room that it has. Those that are not numbers follow."""
    outcomes = list(dict.fromkeys(outcome for table in tables for outcome in table))
    check_size(_("bars"), len(outcomes), MOST_BARS)
    numbers = _numbers(tables)
    pitch = float(step or _least_gap(numbers))
    is_whole = all(type(k) is int for k in numbers)
    if not (is_whole or step) and numbers[-1] - numbers[0] > 200 * len(numbers) * pitch:
        numbers, pitch = [], 1  # at their values, such uneven fractions would be hairlines
    # A range's bar is centred on the values that it holds.
    middle = (pitch - (1 if is_whole else 0)) / 2 if step else 0
    slots = {k: float(k) + middle for k in numbers}
    last = max(slots.values(), default=0)
    gap = pitch * max(1, round((last - min(slots.values(), default=0)) / pitch / 8))
    others = [outcome for outcome in outcomes if outcome not in slots]
    return slots | {outcome: last + gap * rank for rank, outcome in enumerate(others, 1)}, pitch


def _label_outcomes(ax: Axes, slots: dict[Any, float], pitch: float, in_ranges: bool) -> None:
    ticks = {x: outcome_text(outcome) for outcome, x in slots.items()}
    numbers = [k for k in _numbers([slots]) if in_ranges or slots[k] == float(k)]
    is_dense = len(numbers) > MOST_LABELS and numbers[-1] - numbers[0] > MOST_TICKS * pitch
    if numbers and (in_ranges or is_dense):
        low, high = float(numbers[0]), slots[numbers[-1]]
        locator = MaxNLocator(9, integer=all(type(k) is int for k in numbers), steps=[1, 2, 5, 10])
        ticks = {x: label for x, label in ticks.items() if x > high}
        ticks |= {x: format_number(x) for x in locator.tick_values(low, high) if low <= x <= high}
    is_crowded = not numbers and len(ticks) * max(map(len, ticks.values())) > 70
    ax.set_xticks(list(ticks), list(ticks.values()), rotation=90 if is_crowded else 0, **PLAIN)
