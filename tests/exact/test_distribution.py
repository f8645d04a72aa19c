import pickle
from collections import Counter
from itertools import product

import icepool
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from sympy import Rational, oo

from pachisi import Die, Lots, exact, ruleset
from pachisi.errors import CalculationError
from pachisi.exact import Distribution

DIE = exact.throw("die")
p = sympy.Symbol("p")
faces = st.lists(st.integers(-6, 12), min_size=1, max_size=5)


@given(faces, st.integers(0, 4))
def test_a_sum_agrees_with_listing_every_throw(marks, n):
    law = exact.throw(Die(marks))
    listed = Counter(map(sum, product(marks, repeat=n)))
    expected = {total: Rational(ways, listed.total()) for total, ways in listed.items()}
    assert law.sum_of(n) == expected
    assert law.sum_of(n) + law == law.sum_of(n + 1)


@given(faces, st.integers(1, 99))
def test_figures_agree_with_icepool(marks, percent):
    ours, theirs = exact.throw(Die(marks)).sum_of(3), 3 @ icepool.Die(marks)
    assert (ours.mean, ours.variance) == (theirs.mean(), theirs.variance())
    assert ours.quantile(Rational(percent, 100)) == theirs.quantile_low(percent, 100)
    assert ours.at_most(2) == theirs.probability("<=", 2)


def test_published_answers():
    assert [DIE.sum_of(3)[total] for total in (11, 12)] == [Rational(27, 216), Rational(25, 216)]
    six = DIE.map(lambda face: int(face == 6))
    pepys = [1 - six.sum_of(6 * n).at_most(n - 1) for n in (1, 2, 3)]
    assert [round(float(chance), 4) for chance in pepys] == [0.6651, 0.6187, 0.5973]
    yut = exact.throw(Lots([5, 1, 2, 3, 4], p=0.6))
    assert [625 * chance for chance in yut.values()] == [96, 216, 216, 81, 16]


def test_a_sum_of_no_throws_is_zero():
    assert DIE.sum_of(0) == {0: 1}


def test_sums_of_sparse_fractional_and_symbolic_laws():
    assert exact.throw(Die([0, 10**6])).sum_of(10)[5 * 10**6] == Rational(252, 1024)
    assert DIE.map(lambda k: k / 2).sum_of(2)[3.5] == Rational(1, 6)
    assert exact.throw(Lots([0, 1], p)).sum_of(4) == exact.throw(Lots(range(5), p))


def test_events_conditioning_and_mapping():
    assert DIE.chance({5, 6, 7}) == DIE.chance(lambda k: k > 4) == Rational(1, 3)
    assert DIE.given(lambda k: k % 2 == 0) == dict.fromkeys([2, 4, 6], Rational(1, 3))
    assert DIE.map(lambda k: "high" if k > 4 else "low")["low"] == Rational(2, 3)
    assert (DIE[7], DIE["x"], DIE[sympy.Integer(3)], DIE[3.0]) == (0, 0, DIE[3], DIE[3])
    assert 7 not in DIE


def test_the_generating_function_gives_the_mean():
    law, z = exact.throw(ruleset("darion", p=p)), sympy.Symbol("z")
    assert sympy.expand(law.generating_function().diff(z).subs(z, 1)) == law.mean


def test_results_are_sympy_numbers():
    for law in (DIE, exact.wait("darion"), exact.race("die", 0).throws):
        figures = law[0], law[1], law.mean, law.variance, law.at_most(2.5), law.quantile(0.5)
        assert all(isinstance(figure, sympy.Rational) for figure in figures)


def test_a_law_is_immutable_hashable_and_rebuilt_by_pickle():
    with pytest.raises(AttributeError):
        DIE.mean = 3
    with pytest.raises(TypeError):
        DIE[1] = 1
    assert {pickle.loads(pickle.dumps(DIE)), DIE.map(lambda k: 7 - k)} == {DIE}


def test_the_same_unbounded_law_asked_for_twice_is_equal():
    assert len({exact.wait("darion"), exact.wait("darion"), exact.wait("pachisi")}) == 2
    assert exact.wait("darion") != DIE


def test_up_to_keeps_the_rest_and_refuses_to_guess_about_it():
    short = exact.wait("petits-chevaux").up_to(2)
    assert repr(short) == "Distribution({1: 1/6, 2: 5/36, >2: 25/36})"
    assert short.map(lambda k: k <= 1)[False] == Rational(5, 6)
    assert short.at_most(2) == Rational(11, 36)
    for question in (lambda: short.mean, lambda: short[3], lambda: short.at_most(3)):
        with pytest.raises(CalculationError, match="up_to"):
            question()


def test_an_unbounded_law_has_an_infinite_last_quantile():
    wait = exact.wait("petits-chevaux")
    assert [wait.quantile(level) for level in (0, 0.5, "90%", 1)] == [1, 4, 13, oo]
    assert (wait[oo], wait[-1], wait[2.5], wait.at_most(oo)) == (0, 0, 0, 1)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (lambda: Distribution({1: 0.5, 2: 0.4}), "add up to 9/10"),
        (lambda: Distribution({1: 2, 2: -1}), "-1 is not a chance"),
        (lambda: Distribution({1: "p"}), "not a chance"),
        (lambda: list(exact.wait("darion")), "up_to"),
        (lambda: exact.wait("darion").map(str), "up_to"),
        (lambda: exact.wait("darion")[10**9], "too large"),
        (lambda: exact.wait("darion").up_to(10**9), "too large"),
        (lambda: exact.wait("darion").up_to(2).map(lambda k: k + 1), "only be compared"),
        (lambda: DIE.given({7}), "cannot happen"),
        (lambda: DIE.chance(6), "An event is a set"),
        (lambda: DIE.quantile(50), "from 0 to 1"),
        (lambda: DIE.sum_of(9_999), "too large"),
        (lambda: DIE.map(str).mean, "not a number"),
        (lambda: Distribution({"a": 1}).working, "no working"),
        (lambda: exact.throw(Lots([0, 1], p)).quantile(0.5), "number for p"),
    ],
)
def test_a_refusal_says_what_to_do(question, cause):
    with pytest.raises(CalculationError, match=cause):
        question()
