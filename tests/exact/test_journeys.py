from statistics import fmean

import icepool
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from sympy import Rational, oo

from pachisi import Die, Game, Lots, exact, ruleset
from pachisi.errors import CalculationError

p = sympy.Symbol("p")


@pytest.mark.parametrize(
    ("rules", "throws", "turns"),
    [
        (ruleset("petits-chevaux"), 62.4761904364, 59.0158729730),
        (ruleset("petits-chevaux", again_when_blocked=True), 62.4761904364, 53.0634920304),
        (ruleset("petits-chevaux", ring=8), 49, 1721 / 36),
        (ruleset("darion", to_win=2), 25.7925254545, 21.7999517415),
        (ruleset("pachisi"), 25.2473435426, 22.4964918593),
    ],
    ids=repr,
)
def test_known_means(rules, throws, turns):
    journey = exact.journey(rules)
    assert float(journey.throws.mean) == pytest.approx(throws, abs=1e-9)
    assert float(journey.turns.mean) == pytest.approx(turns, abs=1e-9)
    assert sum(map(journey.time_on, journey.states)) == journey.throws.mean


@pytest.mark.parametrize(
    "alone",
    [
        ruleset("petits-chevaux", players=1, pieces=1, ring=8, final_six=True),
        ruleset("darion", players=1, pieces=1, promotion=False),
        ruleset("pachisi", players=1, pieces=1),
        ruleset("ludo", players=1, pieces=1, dice=Die([1, 2, 6, 6, 6])),
        ruleset("mensch", players=1, pieces=1, one_out=False),
    ],
    ids=repr,
)
def test_a_journey_agrees_with_seeded_play(alone):
    games = [Game(alone, seed=seed) for seed in range(800)]
    for game in games:
        while not game.winners:
            game.throw()
            game.play(game.moves[0])
    journey = exact.journey(alone)
    turns = [1 + sum(not move.throws_again for move in game.history[:-1]) for game in games]
    for law, sample in ((journey.throws, [g.thrown for g in games]), (journey.turns, turns)):
        assert abs(fmean(sample) - law.mean) < 3.5 * sympy.sqrt(law.variance / 800)
        median = int(law.quantile(0.5))
        assert abs(fmean(n <= median for n in sample) - law.at_most(median)) < 0.06  # 3.4 errors
    landed = fmean(any(move.end == 7 for move in game.history) for game in games)
    assert abs(landed - journey.lands_on(7)) < 0.06


@given(
    st.lists(st.integers(0, 7), min_size=0, max_size=3),
    st.integers(1, 6),
    st.sampled_from(["pass", "exact", "bounce"]),
)
def test_a_race_agrees_with_matrix_algebra(faces, length, finish):
    race = exact.race(Die([1, *faces]), length, finish)
    matrix = sympy.Matrix(race.matrix)
    assert matrix * sympy.ones(length + 1, 1) == sympy.ones(length + 1, 1)
    visits = (sympy.eye(length) - matrix[:-1, :-1]).inv()
    means = visits * sympy.ones(length, 1)
    assert race.throws.mean == means[0]
    assert race.throws.variance == (2 * visits * means - means)[0] - means[0] ** 2
    for square in range(length):
        assert race.time_on(square) == visits[0, square]
        assert race.lands_on(square) == visits[0, square] / visits[square, square]
    assert [race.after(3)[k] for k in race.states] == list((matrix**3)[0, :])
    assert race.throws.at_most(3) == race.turns.at_most(3) == (matrix**3)[0, length]


@pytest.mark.parametrize("finish", ["pass", "exact", "bounce"])
def test_the_law_of_turns_agrees_with_matrix_algebra(finish):
    length, rules = 9, ruleset("darion", again_when_blocked=True)
    again, last = sympy.zeros(length + 1), sympy.zeros(length + 1)
    last[length, length] = 1
    for place in range(length):
        for score, chance in rules.dice.law:
            end = place + score
            if end > length:
                end = {"pass": length, "exact": place, "bounce": abs(2 * length - end)}[finish]
            (again if score in rules.again_on and end < length else last)[place, end] += chance
    turn = (sympy.eye(length + 1) - again).inv() * last
    law = exact.race(rules, length, finish).turns
    assert [law.at_most(n) for n in range(5)] == [(turn**n)[0, length] for n in range(5)]


def test_a_long_race_agrees_with_icepool():
    cowries = icepool.Die({25: 1, 10: 6, 2: 15, 3: 20, 4: 15, 5: 6, 6: 1})
    theirs = icepool.mean_time_to_absorb(lambda at, score: min(at + score, 40), 0, cowries)
    law = exact.race("pachisi", 40).throws
    assert law.mean == theirs == sum(k * chance for k, chance in law.items())
    assert (law.quantile(1), law[10**9], law.at_most(10**9)) == (20, 0, 1)


def test_cowries_may_never_finish_exactly():
    race = exact.race("pachisi", 84, finish="exact")
    never = race.throws[oo]
    assert round(float(never), 3) == 0.373
    assert never == race.turns[oo] == race.lands_on(83) == 1 - race.lands_on(84)
    assert race.throws.mean == race.throws.variance == race.time_on(83) == oo
    assert race.throws.quantile(0.7) == oo
    assert "may never finish" in race._repr_html_()


def test_a_race_that_cannot_end_and_one_that_has_ended():
    assert exact.race(Die([2, 4]), 3, "bounce").throws == {oo: 1}
    assert exact.race("darion", 0, "bounce").turns == {0: 1}
    assert exact.journey("darion", start=48).throws.mean == 0


def test_a_journey_may_start_anywhere():
    stairs = exact.journey("petits-chevaux", start=56)
    assert (stairs.throws.mean, stairs.matrix.shape) == (36, (7, 7))
    assert stairs.labels[:2] == ("square 56", "step 1")
    assert exact.journey("petits-chevaux").lands_on(7, start=1) == Rational(16807, 46656)
    assert stairs.lands_on(3) == stairs.time_on(3) == 0


def test_pachisis_mean_as_a_function_of_p():
    mean = exact.journey(ruleset("pachisi", p=p)).throws.mean
    assert mean.subs(p, Rational(1, 2)) == exact.journey("pachisi").throws.mean


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (lambda: exact.race("die", 10**6), "from 0 to 2000"),
        (lambda: exact.race(ruleset("darion", p=p), 500), "number of squares is 125"),
        (lambda: exact.race(Lots([1, 7, 19, 45, 99], p), 150, "bounce").throws.mean, "in a loop"),
        (lambda: exact.race("die", 9, "bonce"), "Did you mean 'bounce'"),
        (lambda: exact.race(Die([-1, 1]), 9), "negative"),
        (lambda: exact.journey("darion").lands_on(49), "from 0 to 48"),
        (lambda: exact.journey("darion").after(9_999), "too large"),
    ],
)
def test_a_refusal_names_its_cause(question, cause):
    with pytest.raises(CalculationError, match=cause):
        question()
