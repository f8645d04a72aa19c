"""Exact values and derivations in LaTeX. A value too long to read is given as a decimal."""

from dataclasses import dataclass
from decimal import Context, Decimal
from fractions import Fraction

import sympy

from pachisi._support.i18n import _
from pachisi._support.numerals import format_number

from ._weights import Exact

LONGEST = 10**9  # numerator or denominator
MOST_TERMS = 40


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


def _rounded(value: Exact) -> Decimal:
    return Context(prec=6).divide(value.p, value.q)


def digits(value: Exact) -> str:
    """Six significant digits, in LaTeX."""
    rounded = _rounded(value)
    exponent = rounded.adjusted() if not -4 <= rounded.adjusted() < 9 else 0
    mantissa = f"{rounded.scaleb(-exponent):f}"
    text = format_number(mantissa, len(mantissa.partition(".")[2]))
    text = text.replace(",", "{,}").replace("\u202f", r"\,")
    return rf"{text} \times 10^{{{exponent}}}" if exponent else text


def formula(value: Exact) -> str:
    if is_readable(value):
        return str(sympy.latex(value))
    too_long = _("a long formula")
    return digits(value) if value.is_Rational else rf"\text{{{too_long}}}"


def equals(value: Exact) -> str:
    """The end of a line: "= 51/16 = 3.1875", or only "≈ 62.4762" if the fraction is too long."""
    if not value.is_Rational or (value.is_Integer and is_readable(value)):
        return f"= {formula(value)}"
    is_exact = Fraction(_rounded(value)) == Fraction(value.p, value.q)
    decimal = ("= " if is_exact else r"\approx ") + digits(value)
    return f"= {formula(value)} {decimal}" if is_readable(value) else decimal
