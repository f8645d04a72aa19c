import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st
from sympy import Rational

from pachisi._course.reading import P, UnreadableError, read


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        (" = 13 / 64 ", Rational(13, 64)),
        ("13 out of 64", Rational(13, 64)),
        ("13 chances sur 64", Rational(13, 64)),
        ("13 ÷ 64.", Rational(13, 64)),
        ("0,203", Rational(203, 1000)),
        ("≈ .203", Rational(203, 1000)),
        ("20,3\u202f%", Rational(203, 1000)),
        ("671/1,296", Rational(671, 1296)),
        ("671/1 296", Rational(671, 1296)),
        ("3 3/16", Rational(51, 16)),
        ("1 − (5/6)⁶", Rational(31031, 46656)),
        ("C(6,3) x 2**-6", Rational(5, 16)),
        ("-2^2", -4),
        ("N = 2^6 = 64 ways", 64),
        ("4 lancers", 4),
        ("20 pour cent", Rational(1, 5)),
        ("seven", 7),
        ("quatre-vingt-dix-sept", 97),
        ("007", 7),
        ("0", 0),
        ("0/5 + 0^2", 0),
        ("20P³(1-p)^3", 20 * P**3 * (1 - P) ** 3),
        ("(1-p)(1+p)", 1 - P**2),
    ],
)
def test_what_people_type(typed, value):
    assert sympy.expand(read(typed).value - value) == 0


def test_in_french_a_comma_is_always_a_decimal_mark(french):
    assert read("3,188").value == Rational(3188, 1000)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("9**9**9", "too large"),
        ("((9^99)^99)^99", "too large"),
        ("(1+p)^999", "too large"),
        ("1" * 201, "too long"),
        ("1/(2-2)", "divides by zero"),
        ("0^-1", "divides by zero"),
        ("2^p", "whole number"),
        ("999!/2", "too large"),
        ("1e999^999", "too large"),
        ("binomial(9^9, 9^8)", "too large"),
        ("1//2", "cannot read"),
        ("(1", "cannot read"),
        ("()", "cannot read"),
        ("(" * 200, "cannot read"),
        ("banana", "cannot read"),
        ("__import__('os').getcwd()", "cannot read"),
    ],
)
def test_what_cannot_be_read_says_why(typed, cause):
    with pytest.raises(UnreadableError, match=cause):
        read(typed)


@settings(max_examples=500)
@given(st.text("0129p+-*/^()%., x²", max_size=12) | st.text(max_size=5))
def test_any_text_is_read_exactly_or_refused(typed):
    try:
        value = read(typed).value
    except UnreadableError:
        return
    assert value.free_symbols <= {P}
    assert not value.has(sympy.Float)
