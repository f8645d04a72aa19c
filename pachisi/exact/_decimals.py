"""Exact numbers that show a decimal beside themselves, when their digits alone say little."""

from collections.abc import Callable
from decimal import Context, Decimal
from fractions import Fraction
from math import isqrt
from typing import Any

import sympy
from sympy.printing.latex import LatexPrinter
from sympy.printing.str import StrPrinter

from pachisi._support.numerals import format_number

LONGEST = 10**9  # numerator or denominator
MOST_DIGITS = 80  # shown of one whole number; `str` gives them all
LONGEST_SIMPLIFIED_ROOT = 2_000  # bits; sympy looks for square factors, which takes seconds past it


def rounded(value: Any) -> Decimal:
    """Six significant digits."""
    if not value.is_Rational:
        value = sympy.Rational(value.evalf(20))
    return Context(prec=6).divide(value.p, value.q)


def is_its_decimal(value: Any) -> bool:
    return bool(value.is_Rational) and Fraction(rounded(value)) == Fraction(value.p, value.q)


def digits(value: Any) -> str:
    """Six significant digits, in LaTeX."""
    decimal = rounded(value)
    exponent = decimal.adjusted() if not -4 <= decimal.adjusted() < 9 else 0
    mantissa = f"{decimal.scaleb(-exponent):f}"
    text = format_number(mantissa, len(mantissa.partition(".")[2]))
    text = text.replace(",", "{,}").replace("\u202f", r"\,")
    return rf"{text} \times 10^{{{exponent}}}" if exponent else text


def _in_full(number: int) -> str:
    return str(Decimal(number))  # str(int) refuses more than 4,300 digits


def _abridged(number: int, gap: str) -> str:
    text = _in_full(number)
    return text if len(text) <= MOST_DIGITS else text[:12] + gap + text[-12:]


class _Text(StrPrinter):  # type: ignore[misc]
    def __init__(self, write: Callable[[int], str]) -> None:
        super().__init__({"order": None})
        self._write = write

    def _print_Rational(self, number: Any) -> str:  # noqa: N802 (sympy's name)
        top = self._write(number.p)
        return top if number.q == 1 else f"{top}/{self._write(number.q)}"

    _print_Integer = _print_Rational  # noqa: N815


class _Latex(LatexPrinter):  # type: ignore[misc]
    def _print_Rational(self, number: Any) -> str:  # noqa: N802
        top, bottom = (_abridged(abs(part), r"\ldots ") for part in (number.p, number.q))
        sign = "-" if number.p < 0 else ""
        return sign + (top if number.q == 1 else rf"\frac{{{top}}}{{{bottom}}}")


class _WithDecimal:
    """Only the display differs. Inside any formula, sympy puts the plain number in its place."""

    __slots__ = ()
    __sympy__ = None  # which makes `sympify` call `_sympy_`

    def _sympy_(self) -> Any:
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        plain = other._sympy_() if isinstance(other, _WithDecimal) else other
        return bool(self._sympy_() == plain)

    def __hash__(self) -> int:
        return hash(self._sympy_())

    def __reduce_ex__(self, _protocol: object) -> tuple[Any, ...]:
        return with_decimal, (self._sympy_(),)

    def __str__(self) -> str:
        return str(_Text(_in_full).doprint(self._sympy_()))

    def __repr__(self) -> str:
        plain = self._sympy_()
        text = _Text(lambda number: _abridged(number, "…")).doprint(plain)
        return f"{text} {'=' if is_its_decimal(plain) else '≈'} {rounded(plain):g}"

    def _repr_latex_(self) -> str:
        plain = self._sympy_()
        sign = "=" if is_its_decimal(plain) else r"\approx"
        return rf"$\displaystyle {_Latex().doprint(plain)} {sign} {digits(plain)}$"


def _keeping_the_decimal(name: str) -> Callable[..., Any]:
    def operator(self: _WithDecimal, *others: object) -> Any:
        plain = (x._sympy_() if isinstance(x, _WithDecimal) else x for x in others)
        result = getattr(self._sympy_(), name)(*plain)
        return result if result is NotImplemented else with_decimal(result)

    return operator


for _name in (
    "add",
    "sub",
    "mul",
    "truediv",
    "pow",
    "radd",
    "rsub",
    "rmul",
    "rtruediv",
    "neg",
    "abs",
):
    setattr(_WithDecimal, f"__{_name}__", _keeping_the_decimal(f"__{_name}__"))


class LongFraction(_WithDecimal, sympy.Rational):  # type: ignore[misc]
    __slots__ = ()

    def _sympy_(self) -> Any:
        return _fraction(sympy.Rational, self)


class _Irrational(_WithDecimal):
    __slots__ = ()
    args: tuple[Any, ...]
    func: Any

    def _sympy_(self) -> Any:
        return self.func(*self.args, evaluate=False)

    def _sympyrepr(self, printer: Any) -> str:
        return str(printer.doprint(self._sympy_()))

    def _new_rawargs(self, *args: Any, **options: Any) -> Any:
        return self._sympy_()._new_rawargs(*args, **options)


class Root(_Irrational, sympy.Pow):  # type: ignore[misc]
    __slots__ = ()
    func = sympy.Pow


class ScaledRoot(_Irrational, sympy.Mul):  # type: ignore[misc]
    __slots__ = ()
    func = sympy.Mul


def _fraction(kind: type, value: Any) -> Any:
    """The same fraction in another class, without looking for a common factor again."""
    copy = sympy.Expr.__new__(kind)
    copy.p, copy.q = value.p, value.q
    return copy


def with_decimal(value: Any) -> Any:
    """The same value, which shows its decimal if it is a long fraction or a square root."""
    if isinstance(value, _WithDecimal):
        return value
    if value.is_Rational:
        is_long = value.q > 1 and max(abs(value.p), value.q) >= LONGEST
        return _fraction(LongFraction, value) if is_long else value
    factor, root = value.as_coeff_Mul(rational=True)
    if root.is_Pow and root.exp is sympy.S.Half and root.base.is_Rational and root.base > 0:
        return (Root if factor == 1 else ScaledRoot)(*value.args, evaluate=False)
    return value


def square_root(value: Any) -> Any:
    if value.is_Rational and (value.p * value.q).bit_length() > LONGEST_SIMPLIFIED_ROOT:
        root = sympy.Rational(isqrt(value.p), isqrt(value.q))
        return with_decimal(root if root**2 == value else sympy.sqrt(value, evaluate=False))
    return with_decimal(sympy.sqrt(value))
