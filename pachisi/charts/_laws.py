"""Bar charts of laws."""

from collections.abc import Mapping
from typing import Any

import sympy
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator
from sympy import oo

from pachisi._drawing.laws import bulk
from pachisi._support.arguments import count
from pachisi._support.i18n import _
from pachisi._support.numerals import format_number
from pachisi.errors import CalculationError
from pachisi.exact._distribution import Distribution
from pachisi.exact._outcomes import MoreThan, outcome_text

from ._style import FONT, PLAIN, SERIES, axes, check_size, label_axes, need_numbers, write

MOST_BARS = 2_000
MOST_LABELS = 14


def bars(
    laws: Distribution | Mapping[str, Distribution],
    *,
    up_to: int | None = None,
    ax: Axes | None = None,
) -> Axes:
    """A law as bars, or several side by side.

    Args:
        laws: a law, or a dict of up to four by name.
        up_to: the last outcome with a bar of its own; one more bar holds the rest. By default an
            unbounded law is drawn as far as 99% of it.
        ax: the axes to draw on, or None for a new figure.
    """
    named = {"": laws} if isinstance(laws, Distribution) else laws
    if not (named and isinstance(named, Mapping)) or not all(
        isinstance(law, Distribution) for law in named.values()
    ):
        raise CalculationError(_("Give a law, such as exact.throw(rules), or a dict of laws."))
    check_size(_("laws in a chart"), len(named), len(SERIES))
    need_numbers(any(law.is_symbolic for law in named.values()))
    if up_to is None and not all(law.is_finite for law in named.values()):
        ending = (law for law in named.values() if law[oo] != 1)
        up_to = max(bulk(law, sympy.Rational(99, 100))[1] for law in ending)
    tables = [_table(law, up_to) for law in named.values()]
    slots = _slots(tables)

    ax = axes(ax, 8, 4)
    width = 0.8 / len(named)
    for rank, (table, (colour, hatch)) in enumerate(zip(tables, SERIES, strict=False)):
        places = [slots[outcome] + width * (rank + 0.5) - 0.4 for outcome in table]
        heights = [float(chance) for chance in table.values()]
        ax.bar(places, heights, width, color=colour, hatch=hatch, edgecolor="white", linewidth=0)
        if len(slots) * len(named) <= MOST_LABELS:
            for x, height in zip(places, heights, strict=True):
                label = format_number(height, 1 if len(named) == 1 else 0, percent=True)
                write(ax, x, height, label, FONT - 2, va="bottom")
    _label_outcomes(ax, slots, next(iter(named.values())).name)
    if len(named) > 1:
        # The names are set afterwards, as `legend` would drop one that starts with "_".
        legend = ax.legend(ax.containers[-len(named) :], [" "] * len(named), fontsize=FONT)
        for entry, name in zip(legend.get_texts(), named, strict=True):
            entry.set(text=str(name), **PLAIN)
    return ax


def _table(law: Distribution, up_to: int | None) -> dict[Any, Any]:
    if up_to is None:
        return dict(law)
    table = dict(law.up_to(count(up_to, "up_to", 0, MOST_BARS, CalculationError)))
    if law[oo] != 0:
        table[MoreThan(up_to)] -= law[oo]
        table[oo] = law[oo]
    return table


def _slots(tables: list[dict[Any, Any]]) -> dict[Any, float]:
    """Whole numbers stand at their value, and other outcomes follow in order."""
    outcomes = list(dict.fromkeys(outcome for table in tables for outcome in table))
    check_size(_("bars"), len(outcomes), MOST_BARS)
    slots: dict[Any, float] = {k: k for k in outcomes if type(k) is int}
    if slots and not all(k in slots or k is oo or isinstance(k, MoreThan) for k in outcomes):
        slots = {}
    last = max(slots.values(), default=0)
    gap = max(1, round((last - min(slots.values(), default=0)) / 8))
    others = [outcome for outcome in outcomes if outcome not in slots]
    return slots | {outcome: last + gap * rank for rank, outcome in enumerate(others, 1)}


def _label_outcomes(ax: Axes, slots: dict[Any, float], name: str) -> None:
    ticks = {x: outcome_text(outcome) for outcome, x in slots.items()}
    numbers = [outcome for outcome in slots if type(outcome) is int and slots[outcome] == outcome]
    if len(numbers) > MOST_LABELS:
        low, high = min(numbers), max(numbers)
        round_ones = MaxNLocator(9, integer=True, steps=[1, 2, 5, 10]).tick_values(low, high)
        ticks = {x: label for x, label in ticks.items() if x > high}
        ticks |= {x: format_number(x) for x in round_ones if low <= x <= high}
    ax.set_xticks(list(ticks), list(ticks.values()), **PLAIN)
    label_axes(ax, _(name) if name else _("Outcome"), _("Chance"))
