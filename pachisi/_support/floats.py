"""The fraction that a float stands for."""

import math
from collections.abc import Iterator
from fractions import Fraction

NOISE = 2e-14  # what a thousand additions can gather, as a share of 1 or of the value
COINCIDENCE = 0.001
DECIMAL_DIGITS = 12


def intended(value: float) -> Fraction:
    """The fraction meant by a finite float, typed or computed: 1 - 0.7 is 3/10."""
    if value < 0:
        return -intended(-value)
    exact = Fraction(value)
    if exact.denominator == 1:
        return exact
    if value <= 2**-52 and exact.denominator <= 2**58:  # all that is left of 1 - 0.7 - 0.3
        return Fraction(0)
    noise, ulp = NOISE * max(1, value), math.ulp(value)
    for near in _convergents(exact):
        # Every number is within 1/q² of some p/q. Coming far closer than that is no accident.
        error = float(abs(near - exact))
        if near and error <= noise and near.denominator**2 < COINCIDENCE / max(error, ulp):
            return near
    if value < 1 and exact.denominator <= 2**53:  # as after a subtraction from 1
        decimal, slack = round(exact, DECIMAL_DIGITS), 2**-53
    else:
        decimal, slack = Fraction(f"{value:.{DECIMAL_DIGITS}g}"), 4 * ulp
    if decimal and abs(decimal - exact) <= min(slack, 1e-6):
        return decimal
    # Halves, quarters and the like are held without rounding, and leave the last bits unused.
    return exact if exact.numerator < 2**40 else _simplest(value)


def _convergents(number: Fraction) -> Iterator[Fraction]:
    """The best approximations, from its continued fraction."""
    top, bottom = number.as_integer_ratio()
    p, q, last_p, last_q = 1, 0, 0, 1
    while bottom:
        term, rest = divmod(top, bottom)
        p, q, last_p, last_q = term * p + last_p, term * q + last_q, p, q
        yield Fraction(p, q)
        top, bottom = bottom, rest


def _simplest(value: float) -> Fraction:
    """The fraction with the smallest denominator that rounds to this float."""
    below, above = (Fraction(math.nextafter(value, side)) for side in (0, math.inf))
    return _between((below + Fraction(value)) / 2, (above + Fraction(value)) / 2)


def _between(low: Fraction, high: Fraction) -> Fraction:
    """The simplest fraction strictly between two positive ones."""
    units = math.floor(low)
    if units + 1 < high:
        return Fraction(units + 1)
    if low == units:
        return units + Fraction(1, math.floor(1 / (high - units)) + 1)
    return units + 1 / _between(1 / (high - units), 1 / (low - units))
