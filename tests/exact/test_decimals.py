import pickle
from fractions import Fraction
from functools import partial

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from sympy import Rational

from pachisi import Die, Lots, exact
from pachisi._support import progress
from pachisi._support.arguments import fraction
from pachisi.exact import Distribution

x = sympy.Symbol("x")
simple = st.fractions(0, 1, max_denominator=200)


@given(simple, simple)
def test_a_computed_float_means_the_fraction_intended(a, b):
    u, v = float(a), float(b)
    assert [fraction(n) for n in (1 - u, u + v, u * v, u - v)] == [1 - a, a + b, a * b, a - b]


@given(st.floats(allow_nan=False, allow_infinity=False))
def test_no_float_is_moved_by_more_than_noise(value):
    assert float(fraction(value)) == pytest.approx(value, rel=3e-14, abs=3e-14)


def test_floats_are_read_alike_wherever_they_are_taken():
    assert Distribution({0: 0.7, 1: 1 - 0.7, 2: 1 - 0.7 - 0.3}) == {
        0: Rational(7, 10),
        1: Rational(3, 10),
    }
    assert Lots([0, 1], p=1 - 0.7).p == Die([0, 1], [0.7, 1 - 0.7]).weights[1] == Fraction(3, 10)
    assert (exact.throw("die") / 10)[0.1 + 0.2] == Rational(1, 6)
    assert Distribution({0: 0.5 * x, 1: 1 - 0.5 * x})[0] == x / 2
    for typed in ("0.123456789", "1e-15", "0.333333333333", "1000000000000000.5"):
        assert fraction(float(typed)) == Fraction(typed)
    assert fraction(1 - 0.99999999) == Fraction(1, 10**8)


def test_a_long_fraction_shows_its_decimal(french):
    mean = exact.journey("darion").throws.mean
    assert repr(mean) == f"{mean.p}/{mean.q} ≈ 25.7925" == f"{mean} ≈ 25.7925"
    assert mean._repr_latex_().endswith(r"\approx 25{,}7925$")
    assert repr(30 - mean).endswith("≈ 4.20747")
    assert repr(exact.throw("die").mean) == "7/2"


def test_a_fraction_of_thousands_of_digits_can_be_written():
    chance = exact.wait("petits-chevaux")[6000]
    assert len(str(chance)) == len(f"{chance}") == 8863 + 1
    assert repr(chance).endswith("≈ 1.63514e-476")
    assert len(chance._repr_latex_() + repr(1 - chance)) < 300


@pytest.mark.parametrize(
    "use",
    [
        *(hash, str, float, int, sympy.srepr, sympy.latex, sympy.sqrt, sympy.simplify, sympy.floor),
        lambda v: (v, {v}, v > 1, round(v, 3), v**2, -v, v / v, v + Fraction(1, 2), v * 0.5),
        lambda v: (v * x, x + v, v**x, x**v, (x * x).subs(x, v), sympy.solve(x - v)),
        lambda v: sympy.Matrix([v, 1]),
        lambda v: pickle.loads(pickle.dumps(v)),
    ],
)
def test_a_number_with_a_decimal_behaves_as_the_plain_one(use):
    ours = exact.wait("die").at_least(13), exact.throw("die").sd
    for shown, plain in zip(ours, (Rational(5, 6) ** 12, sympy.sqrt(105) / 6), strict=True):
        assert isinstance(shown, type(plain))
        assert use(shown) == use(plain)
        assert use(plain) == use(shown)


def test_a_calculation_shows_progress_only_if_it_lasts(monkeypatch, capsys):
    monkeypatch.setattr(progress, "_Bar", partial(progress._Bar, disable=False))
    quick = exact.wait("die").sum_of(2).quantile(0.9)
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(progress, "QUIET_LOOP_SECONDS", 0)
    assert exact.wait("die").sum_of(2).quantile(0.9) == quick
    assert "Calculating" in "".join(capsys.readouterr())
