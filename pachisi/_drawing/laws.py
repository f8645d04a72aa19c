"""Laws and journeys as typeset tables."""

from collections.abc import Callable, Iterator
from html import escape
from math import ceil, lcm
from typing import Any

import sympy
from sympy import oo

from pachisi._game.rules.names import COLOURS, player_name
from pachisi._support.i18n import _, language
from pachisi.errors import CalculationError
from pachisi.exact._distribution import Distribution
from pachisi.exact._hitting_time import HittingTime
from pachisi.exact._journeys import Journey
from pachisi.exact._outcomes import MoreThan, is_number
from pachisi.exact._typesetting import LONGEST, equals, formula, is_readable, percentage
from pachisi.exact._weights import Exact, tidy

from .markup import tag

MOST_ROWS = 20
MOST_COLUMNS = 8
SHOWN_SHARE = sympy.Rational(95, 100)
_WIDTHS = [step * 10**power for power in range(12) for step in (1, 2, 5)]
_CELL = "padding:4px 10px;text-align:center;white-space:nowrap"


def outcome_text(outcome: Any) -> str:
    if outcome is oo:
        return _("never")
    if isinstance(outcome, MoreThan):
        return f"> {outcome.bound}"
    if isinstance(outcome, bool):
        return _("yes") if outcome else _("no")
    return player_name(outcome) if outcome in COLOURS else str(outcome)


def law_text(law: Distribution) -> str:
    if law.is_small(MOST_ROWS):
        return "Distribution({" + ", ".join(f"{k!r}: {chance}" for k, chance in law.items()) + "})"
    return f"<Distribution with {'many' if law.is_finite else 'infinitely many'} outcomes>"


def bulk(law: Distribution, share: Exact = SHOWN_SHARE) -> tuple[int, int]:
    """The least whole outcome, and the one that has most of the law at or below it."""
    finite_share = 1 - law[oo]
    return int(law.quantile(0)), int(law.quantile(share * finite_share))


def _all_outcomes(law: Distribution, are: Callable[[Any], bool]) -> bool:
    return isinstance(law, HittingTime) or all(map(are, law))  # it counts in whole numbers


def summary(law: Distribution) -> list[tuple[str, Exact]]:
    """The whole law in a few rows: outcomes one by one if they are few, else in ranges."""
    if law.is_small(MOST_ROWS):
        return [(outcome_text(outcome), chance) for outcome, chance in law.items()]
    if not _all_outcomes(law, lambda k: type(k) is int or k is oo):
        first = list(law)[:MOST_ROWS]
        rows = [(outcome_text(outcome), law[outcome]) for outcome in first]
        return [*rows, (_("all others"), tidy(1 - law.chance(first)))]

    if law.is_symbolic:
        low = min(law) if law.is_finite else 0
        ends = list(range(low, low + 5))
    else:
        low, high = bulk(law)
        width = 1 if high - low < MOST_ROWS else next(w for w in _WIDTHS if high - low < 16 * w)
        ends = [end * width for end in range(ceil(low / width), ceil(high / width) + 1)]
    rows, below, start = [], sympy.S.Zero, low
    for end in ends:
        reached = law.at_most(end)
        label = str(end) if start == end else _("{low} to {high}", low=start, high=end)
        rows.append((label, law[end] if start == end else tidy(reached - below)))
        below, start = reached, end + 1
    rows += [(f"> {ends[-1]}", tidy(1 - below - law[oo])), (_("never"), law[oo])]
    return [(label, chance) for label, chance in rows if chance != 0]


def law_table(law: Distribution) -> str:
    try:
        table = _table(_(law.name) if law.name else _("Outcome"), summary(law))
    except CalculationError as error:
        table = tag("p", escape(str(error)))
    return tag("div", table, (tag("p", line) for line in _figures(law)), lang=language())


def _table(heading: str, rows: list[tuple[str, Exact]]) -> str:
    labels, chances = zip(*rows, strict=True)
    # A class that keeps MathJax from reading a dollar sign in a user's own outcome.
    text = "tex2jax_ignore mathjax_ignore"
    lines = {heading: [tag("span", escape(label), class_=text) for label in labels]}
    numeric = all(chance.is_Rational for chance in chances)
    common = lcm(*(chance.q for chance in chances)) if numeric else LONGEST
    if 1 < common < LONGEST:
        lines[_("Chance")] = [_maths(rf"\frac{{{c * common}}}{{{common}}}") for c in chances]
    if not numeric or any(chance.q != common for chance in chances) or common == 1:
        rounded = [r"\approx " if c.is_Rational and not is_readable(c) else "" for c in chances]
        cells = [_maths(sign + formula(c)) for sign, c in zip(rounded, chances, strict=True)]
        lines[_("In lowest terms") if len(lines) > 1 else _("Chance")] = cells
    if numeric:
        lines[_("Percentage")] = [escape(percentage(chance)) for chance in chances]

    grid = [
        [tag("th", escape(name), style=_CELL), *(tag("td", cell, style=_CELL) for cell in cells)]
        for name, cells in lines.items()
    ]
    across = common < LONGEST and len(rows) <= MOST_COLUMNS
    body = (tag("tr", line) for line in (grid if across else zip(*grid, strict=True)))
    return tag("table", body, style="margin-left:0;font-size:inherit")


def _figures(law: Distribution) -> Iterator[str]:
    if not _all_outcomes(law, lambda k: is_number(k) and not isinstance(k, bool)):
        return
    if law[oo] != 0:
        yield _never(law)
        return
    figures = [_figure(_("Mean"), law.mean)]
    if not law.is_symbolic:
        figures.append(_figure(_("Variance"), law.variance))
    yield " &emsp; ".join(figures)


def _figure(name: str, value: Exact) -> str:
    return f"{escape(name)} {_maths(equals(value))}"


def _never(law: Distribution) -> str:
    warning = _("The piece may never finish, so there is no finite mean.")
    return tag("b", escape(warning)) + " " + _figure(_("Chance of never finishing"), law[oo])


def _maths(latex: str) -> str:
    return rf"$\displaystyle {escape(latex)}$"


def journey_card(journey: Journey) -> str:
    title = _("From {start} to {finish}.", start=journey.start, finish=journey.finish)
    if journey.rules:
        title = f"{journey.rules.declaration.title}. {title}"
    lines = [f"{tag('b', escape(title))} {escape(_(journey.note))}"]
    if journey.throws[oo] != 0:
        lines.append(_never(journey.throws))
    else:
        lines.append(_figure(_("Mean number of throws"), journey.throws.mean))
        lines.append(_figure(_("Mean number of turns"), journey.turns.mean))
    return tag("div", (tag("p", line) for line in lines), lang=language())
