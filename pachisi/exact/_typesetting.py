"""Exact values and derivations in LaTeX. A value too long to read is given as a decimal."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import sympy

from pachisi._support.i18n import _
from pachisi._support.numerals import format_number

from ._decimals import LONGEST, digits, is_its_decimal
from ._weights import Exact

Step = tuple[str, Iterable[str]]  # a remark, and its lines

MOST_TERMS = 40
MOST_LINES = 14
GAP = r"&\;\;\vdots"


@dataclass(frozen=True, repr=False)
class Working:
    """Remarks and LaTeX lines, which a notebook typesets."""

    steps: tuple[tuple[str, tuple[str, ...]], ...]

    def __repr__(self) -> str:
        return "\n".join(line for remark, lines in self.steps for line in (remark, *lines))

    def _repr_latex_(self) -> str:
        def block(lines: tuple[str, ...]) -> str:
            joined = r" \\[4pt] ".join(lines)
            return rf"$$\begin{{aligned}} {joined} \end{{aligned}}$$" if lines else ""

        return "\n\n".join(f"{remark}\n{block(lines)}" for remark, lines in self.steps)


def working(*steps: Step) -> Working:
    return Working(tuple((remark, tuple(lines)) for remark, lines in steps))


def shortened(
    items: Sequence[Any], gap: str, write: Callable[[Any], str] = str, most: int = MOST_LINES
) -> list[str]:
    """The items written out; of too many, only the first and the last."""
    if len(items) <= most:
        return list(map(write, items))
    last = 2 if most == MOST_LINES else 1
    return [*map(write, items[: most - last - 1]), gap, *map(write, items[-last:])]


def added(terms: Iterable[Any], write: Callable[[Any], str] = str, most: int = MOST_LINES) -> str:
    return " + ".join(shortened(list(terms), r"\cdots", write, most)) or "0"


def factor(value: Exact) -> str:
    needs_brackets = value.is_Add or value.is_negative
    return rf"\left({formula(value)}\right)" if needs_brackets else formula(value)


def is_readable(value: Exact) -> bool:
    if value.is_Rational:
        return bool(max(abs(value.p), value.q) < LONGEST)
    return sum(len(part.args) for part in value.atoms(sympy.Add)) <= MOST_TERMS


def percentage(chance: Exact, places: int = 2) -> str:
    """Plain text that says when it is rounded, and never shows a near miss as 0% or 100%."""
    unit = sympy.Rational(1, 10 ** (places + 2))
    if (chance / unit).is_Integer:
        return format_number(chance, percent=True)
    if chance < unit:
        return "< " + format_number(unit, places, percent=True)
    if chance > 1 - unit:
        return "> " + format_number(1 - unit, places, percent=True)
    return "≈ " + format_number(chance, places, percent=True)


def formula(value: Exact) -> str:
    if is_readable(value):
        return str(sympy.latex(value))
    too_long = _("a long formula")
    return digits(value) if value.is_Rational else rf"\text{{{too_long}}}"


def equals(value: Exact) -> str:
    """The end of a line: "= 51/16 = 3.1875", or only "≈ 62.4762" if the fraction is too long."""
    if not value.is_Rational or (value.is_Integer and is_readable(value)):
        return f"= {formula(value)}"
    decimal = ("= " if is_its_decimal(value) else r"\approx ") + digits(value)
    return f"= {formula(value)} {decimal}" if is_readable(value) else decimal
