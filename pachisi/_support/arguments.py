"""Checks on what callers pass in, shared by the whole package."""

import math
import numbers
import re
import reprlib
from collections.abc import Collection
from decimal import Decimal
from fractions import Fraction

from pachisi.errors import PachisiError

from .floats import intended
from .i18n import _, one_of

MAX_DIGITS = 30

_TYPED_NUMBER = re.compile(r"(-?\d{1,40}(?:[.,]\d{1,40}|/0*[1-9]\d{0,40})?)\s*(%?)", re.ASCII)
_short = reprlib.Repr()
_short.maxstring = _short.maxother = 80


def shown(value: object) -> str:
    """A value as an error message quotes it: its repr, cut short."""
    try:
        return _short.repr(value)
    except ValueError:  # Python will not write out an integer of thousands of digits
        return "…"


def whole(value: object) -> int | None:
    """The value as an int if it is a Python, numpy or sympy integer, and not True or False."""
    if isinstance(value, numbers.Integral) and not isinstance(value, bool):
        return int(value)
    return None


def count(value: object, name: str, least: int, most: int, error: type[PachisiError]) -> int:
    """The argument called `name`, which must be a whole number within bounds."""
    number = whole(value)
    if number is None or not least <= number <= most:
        raise error(
            _(
                "{name} must be a whole number from {least} to {most}, not {value}.",
                name=name,
                least=least,
                most=most,
                value=shown(value),
            )
        )
    return number


def choice(value: object, name: str, known: Collection[str], error: type[PachisiError]) -> str:
    """The argument called `name`, which must be one of a few words."""
    if not isinstance(value, str) or value not in known:
        unknown = _("{name} cannot be {value}.", name=name, value=shown(value))
        raise error(f"{unknown} {suggestion(value, known)}")
    return value


def fraction(value: object) -> Fraction | None:
    """The exact number that a user means, if any: 0.6, 1 - 0.4, "0,6" and "60 %" are all 3/5."""
    if isinstance(value, bool):
        return None
    if isinstance(value, numbers.Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    if isinstance(value, numbers.Real) or getattr(value, "is_Float", None) is True:  # or sympy's
        number = float(value)  # type: ignore[arg-type]
        return intended(number) if math.isfinite(number) else None
    if isinstance(value, str | Decimal):
        typed = _TYPED_NUMBER.fullmatch(" ".join(str(value).split()))
        return Fraction(typed[1].replace(",", ".")) / (100 if typed[2] else 1) if typed else None
    if hasattr(value, "as_integer_ratio") and not isinstance(value, type):  # a tally's estimate
        return Fraction(*value.as_integer_ratio())
    return None


def suggestion(value: object, known: Collection[str]) -> str:
    """A sentence that lists the known names, after the nearest one if any is near."""
    import difflib

    choices = _("Choose {names}.", names=one_of(map(repr, known)))
    near = difflib.get_close_matches(str(value)[:80].lower(), known, n=1)
    return _("Did you mean {name}?", name=repr(near[0])) + " " + choices if near else choices
