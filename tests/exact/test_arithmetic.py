import operator
import pickle
import random
import re
import time
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import icepool
import numpy as np
import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import chisquare
from sympy import Rational, oo, stats

from pachisi import Die, Lots, dice, exact, ruleset
from pachisi.errors import CalculationError, PachisiError
from pachisi.exact import Distribution

p, q = sympy.symbols("p q")
DIE, TOKENS, WAIT = exact.throw("die"), exact.throw("darion"), exact.wait("die")
TURN = exact.turn_total("darion")
STUCK = exact.race("pachisi", 12, "exact").throws  # it may never finish
faces = st.lists(st.integers(-6, 12), min_size=1, max_size=5)


def listed(outcomes):
    ways = Counter(outcomes)
    return {outcome: Rational(n, ways.total()) for outcome, n in ways.items()}


@given(faces, faces, st.sampled_from([operator.add, operator.sub, operator.mul]))
def test_two_laws_agree_with_every_pair_and_with_icepool(xs, ys, operate):
    ours = operate(exact.throw(Die(xs)), exact.throw(Die(ys)))
    theirs = operate(icepool.Die(xs), icepool.Die(ys))
    assert ours == listed(operate(x, y) for x, y in product(xs, ys))
    assert (ours.mean, ours.sd**2) == (theirs.mean(), theirs.variance())
    assert ours.at_least(2) == theirs.probability(">=", 2)


@given(faces, st.fractions(-3, 3, max_denominator=6).filter(bool))
def test_a_number_acts_on_each_outcome(xs, c):
    def results(x):
        return x + c, c - x, x - c, c * x, x / c, -x, abs(x), float(c) + x

    for rank, law in enumerate(results(exact.throw(Die(xs)))):
        assert law == listed(results(Fraction(x))[rank % 7] for x in xs)


def test_known_answers():
    assert (TOKENS - DIE).at_least(1) == Rational(45, 128)
    assert exact.throw(sum([Die([1, 2, 5, 6])] * 3))[8] == Rational(9, 64)
    assert round(float(DIE.map(lambda k: k == 6).sum_of(60)[10]), 5) == 0.13701
    assert listed(Fraction(x, y) for x, y in product(range(1, 7), repeat=2)) == DIE / DIE
    assert DIE.at_most(DIE.mean + DIE.sd) == Rational(5, 6)


def test_any_kind_of_number_or_dice_may_come_first():
    assert np.int64(2) * DIE == sympy.Integer(2) * DIE == DIE * 2.0 != DIE + DIE
    assert Die() + DIE == DIE + Die() == sum([DIE, DIE])
    assert (DIE.map(lambda k: k == 6) / 2).mean == Rational(1, 12)


@pytest.mark.parametrize("n", [2, 3, 10])
def test_a_sum_of_waits_is_negative_binomial(n):
    law = sum([WAIT] * n)
    assert law == WAIT.sum_of(n)
    for k in (n, n + 1, 40, 200):
        assert law[k] == comb(k - 1, n - 1) * Rational(5 ** (k - n), 6**k)
    assert (law[n - 1], law.mean, law.variance) == (0, 6 * n, 30 * n)
    assert law.at_most(50) == DIE.map(lambda k: k == 6).sum_of(50).at_least(n)


def test_ten_turns_agree_with_icepool():
    tokens = icepool.Die({score: int(64 * chance) for score, chance in TOKENS.items()})
    theirs, ours = 10 @ tokens.explode([1, 5, 6], depth=15), TURN.sum_of(10)
    assert [ours[k] for k in range(20, 34)] == [theirs.probability(k) for k in range(20, 34)]
    assert ours.quantile(0.5) == theirs.quantile_low(50, 100)


@settings(max_examples=15)
@given(
    st.lists(
        st.sampled_from([WAIT, TURN, STUCK, exact.race("darion", 9).turns]), min_size=2, max_size=2
    ),
    st.sampled_from([1, 2, Rational(1, 2), Rational(2, 3)]),
    faces,
)
def test_an_unbounded_sum_agrees_with_adding_its_first_outcomes(terms, factor, marks):
    first, second = terms
    law, expected = first + factor * second + exact.throw(Die(marks)), Counter()
    for x, y, z in product(range(12), range(24), marks):
        if x + factor * y + z <= min(marks) + 11:
            expected[x + factor * y + z] += first[x] * second[y] / len(marks)
    assert all(law[k] == chance for k, chance in expected.items())
    assert law.at_most(min(marks) + 11) == expected.total()
    assert law[oo] == 1 - (1 - first[oo]) * (1 - second[oo])
    k = law.quantile(0.2)
    assert law.at_most(k) - law[k] < Rational(1, 5) <= law.at_most(k)


def test_a_sum_of_laws_cut_short_goes_as_far_as_it_is_known():
    assert WAIT.up_to(30).sum_of(2) == (WAIT + WAIT).up_to(31) == WAIT + WAIT.up_to(30)
    assert 2 * WAIT.up_to(5) - DIE == (2 * WAIT - DIE).up_to(4)
    assert WAIT.up_to(0).sum_of(3).at_most(0) == 0


def test_never_stays_never():
    risky = Distribution({1: 0.5, oo: 0.5})
    assert 2 * risky.sum_of(3) + 1 == {7: 1 / 8, oo: 7 / 8}
    assert (risky + WAIT).mean == (STUCK + 1).sd == oo


@pytest.mark.parametrize(
    "question",
    [
        lambda r: (exact.throw(r) - DIE).at_least(1),
        lambda r: (exact.throw(r) * exact.throw(r) / 2).variance,
        lambda r: exact.throw(r).sd,
        lambda r: exact.turn_total(r).sum_of(3)[9],
        lambda r: (exact.wait(r) + 2 * WAIT - exact.throw(r)).at_most(-5),
        lambda r: (exact.wait(r) + exact.race(r, 4).turns + WAIT)[5],
        lambda r: exact.joint(r, "die").given(lambda x, y: x > y).map(max).mean,
        lambda r: DIE.then(lambda k: exact.throw(r) if k > 2 else DIE).map(sum)[7],
    ],
)
def test_a_formula_gives_what_a_number_for_p_gives(question):
    formula = question(ruleset("darion", p=p))
    assert formula.subs(p, Rational(3, 10)) == question(ruleset("darion", p=1 - 0.7))


def test_two_symbols_mix_and_one_may_cancel():
    first, second = (exact.throw(Lots([0, 1], symbol)) for symbol in (p, q))
    assert (first + second)[2] == p * q
    assert (exact.wait(Lots([0, 1], p)) + exact.wait(Lots([0, 1], q)))[2] == p * q
    assert exact.joint(first, DIE).map(lambda _x, y: y).quantile(0.5) == 3


def test_the_variance_of_a_long_sum_is_immediate():
    start = time.process_time()
    assert TOKENS.sum_of(1139).variance == sum([TOKENS] * 1139).variance == 1139 * TOKENS.variance
    law = exact.throw(ruleset("darion", p=p)).sum_of(7)
    variance = law.variance
    assert time.process_time() - start < 2
    assert variance == law.map(int).variance


@given(faces, faces)
def test_pairs_agree_with_listing_them(xs, ys):
    pairs, every = exact.joint(Die(xs), Die(ys)), list(product(xs, ys))
    assert pairs == listed(every) == exact.throw(Die(xs)).then(lambda _x: Die(ys))
    assert pairs.map(max) == pairs.map(lambda x, y: max(x, y)) == listed(map(max, every))
    known = pairs.given(lambda pair: sum(pair) >= xs[0] + ys[0])
    assert known == listed(pair for pair in every if sum(pair) >= xs[0] + ys[0])


def test_known_answers_about_pairs():
    assert exact.joint(DIE, DIE).chance(lambda x, y: 5 in (x, y, x + y)) == Rational(15, 36)
    six = {"loaded": {True: 0.5, False: 0.5}, "fair": {True: 1 / 6, False: 1 - 1 / 6}}
    bag = Distribution({"loaded": 0.1, "fair": 0.9})
    thrice = bag.then(six.get).then(lambda kind, _first: six[kind])
    assert (
        thrice.given(lambda _kind, a, b: a and b).map(lambda path: path[0])["loaded"]
        == sympy.S.Half
    )
    assert exact.joint(DIE, DIE).map(sorted)[1, 2] == Rational(1, 18)


@pytest.mark.parametrize("law", [TOKENS, WAIT, STUCK, TURN + WAIT / 2 - DIE], ids=range(4))
def test_a_sample_follows_its_law(law):
    sample = law.sample(4000, seed=1)
    common = [k for k in set(sample) if law[k] > 0.005]
    counts, chances = [sample.count(k) for k in common], [float(law[k]) for k in common]
    assert all(law[k] != 0 for k in set(sample))
    assert sum(counts) / 4000 == pytest.approx(sum(chances), abs=0.02)
    assert chisquare(counts, np.multiply(chances, sum(counts) / sum(chances))).pvalue > 0.01


def test_a_seed_repeats_a_sample_and_no_seed_does_not():
    assert DIE.sample(8, seed=1) == [1, 6, 5, 2, 3, 3, 4, 5]
    assert DIE.sample(50) != DIE.sample(50)


def test_dice_are_thrown_with_pythons_random():
    def throws():
        random.seed(2)
        return [dice("darion").throw() for _ in range(3200)]

    assert throws() == throws()
    counts = Counter(throws())
    assert (
        chisquare([counts[k] for k in TOKENS], [3200 * float(c) for c in TOKENS.values()])[1] > 0.01
    )


def test_a_law_becomes_a_sympy_variable():
    x, y = TOKENS.random_variable("X"), DIE.random_variable("Y")
    assert (stats.P(x > y), stats.variance(x)) == (Rational(45, 128), Rational(663, 256))
    assert stats.E(exact.throw(Lots([0, 1], p)).random_variable("X")) == p
    assert stats.density(WAIT.random_variable("T"))(3) == WAIT[3]


def test_a_made_law_survives_pickling():
    for law in (WAIT + WAIT + 1, DIE.sum_of(3), DIE.then(lambda k: k).given(lambda x, _y: x > 2)):
        assert pickle.loads(pickle.dumps(law)) == law


@pytest.mark.parametrize(
    "law", [WAIT, WAIT.up_to(30), WAIT / 2 - 3, WAIT.sum_of(200), STUCK], ids=range(5)
)
@pytest.mark.parametrize("question", [lambda x: DIE - x, lambda x: x * DIE, operator.neg])
def test_the_advice_in_a_refusal_works(law, question):
    with pytest.raises(CalculationError) as refusal:
        question(law)
    advice = re.search(r"by (law\..*\))", str(refusal.value))[1]
    assert question(eval(advice)).mean.is_Rational


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (lambda: TOKENS > DIE, r"joint\(a, b\).chance"),
        (lambda: max(TOKENS, DIE), r"map\(max\)"),
        (lambda: DIE + "x", "not 'x'"),
        (lambda: DIE * [1], r"not \[1\]"),
        (lambda: DIE**2, "use map"),
        (lambda: DIE / 0, "divisor can be 0"),
        (lambda: 1 / (DIE - 1), "divisor can be 0"),
        (lambda: DIE.map(str) + 1, "not a number"),
        (lambda: DIE.map(3), "Give a function"),
        (lambda: DIE.map(lambda x, y: x + y), "lambda k: for one value"),
        (lambda: DIE.map(lambda k: {k: k}), "cannot be an outcome"),
        (lambda: DIE.then(lambda _k: "die"), "is not a law"),
        (lambda: DIE.sample(-1), "from 0 to 1000000"),
        (lambda: DIE.sample(1, seed="x"), "seed must be"),
        (lambda: DIE.map(str).random_variable("X"), "not a number"),
        (lambda: exact.throw(Lots([0, 1], p)).sample(1), "number for p"),
        (lambda: exact.wait(Lots([0, 1], 1e-9)).sample(1), "too large"),
        (lambda: exact.joint(DIE), "two laws or more"),
        (lambda: exact.joint(*[DIE] * 8), "too large"),
        (lambda: exact.joint(DIE, WAIT), "up_to"),
        (lambda: exact.joint(DIE, DIE).mean, r"map\(sum\)"),
        (lambda: exact.joint(DIE, DIE).chance((6, 6)), r"such as \{\(1, 1\)\}"),
        (lambda: exact.joint(*[WAIT.up_to(3)] * 2).map(max), r"given\(range\(4\)\)"),
        (lambda: (WAIT + WAIT)[9000], "too large"),
        (lambda: TOKENS.sum_of(500) + DIE.sum_of(500), "too many outcomes"),
        (lambda: Die() + 1, r"exact.throw\(dice\)"),
        (lambda: Die() > Die(), r"exact.throw\(dice\)"),
        (lambda: Lots([0, 1], p).throw(), "give a number"),
    ],
)
def test_a_slip_says_what_to_write(slip, cause):
    with pytest.raises(PachisiError, match=cause):
        slip()
