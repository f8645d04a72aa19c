import random
from fractions import Fraction
from statistics import fmean

import icepool
import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st
from sympy import Rational, oo

from pachisi import Die, exact, ruleset
from pachisi._support import progress
from pachisi.errors import CalculationError
from pachisi.exact import Distribution, _limits

p = sympy.Symbol("p")
DIE = exact.throw("die")
# States that cannot be sorted together.
NAMES = ["a", 1, (1, "b"), frozenset({2}), None, Rational(1, 2), ""]


def ruin(start, goal, win="1/2", lose="1/2"):
    return exact.chain(start, lambda n: {n - 1: lose, n + 1: win} if 0 < n < goal else None)


def from_faces(faces, start=0):
    """Each state lists where the faces of a fair die lead."""

    def step(state):
        row = faces.get(state)
        return row and {target: Fraction(row.count(target), len(row)) for target in row}

    return exact.chain(start, step)


@st.composite
def chains(draw):
    names = NAMES[: draw(st.integers(1, len(NAMES)))]
    row = st.lists(st.sampled_from(names), min_size=1, max_size=5)
    ends = draw(st.sets(st.sampled_from(names), max_size=2))
    return from_faces({name: draw(row) for name in names if name not in ends}, "a")


def limit_of_means(matrix):
    """The limit of the mean of the matrix's powers: the projection on its fixed vectors."""
    moved = sympy.Matrix(matrix) - sympy.eye(matrix.rows)
    right, left = (sympy.Matrix.hstack(*m.nullspace()) for m in (moved, moved.T))
    return right * (left.T * right).inv() * left.T


@given(chains())
@settings(max_examples=120)
def test_any_chain_agrees_with_matrix_algebra(chain):
    matrix, states = sympy.Matrix(chain.matrix), chain.states
    first, limit = states.index("a"), limit_of_means(chain.matrix)
    ends = [i for i, state in enumerate(states) if chain.is_end(state)]
    assert [chain.stationary[state] for state in states] == list(limit[first, :])
    assert [chain.after(3)[state] for state in states] == list((matrix**3)[first, :])
    assert [chain.ends[states[i]] for i in ends] == [limit[first, i] for i in ends]
    assert chain.ends[oo] == chain.throws[oo] == 1 - sum(limit[first, i] for i in ends)
    assert chain.throws.at_most(3) == sum((matrix**3)[first, i] for i in ends)

    visits = (sympy.eye(len(states)) - matrix + limit).inv() - limit
    for i, state in enumerate(states):
        expected = 0 if i in ends else oo if limit[i, i] else visits[first, i]
        assert chain.time_on(state) == expected
        stopped = matrix.copy()
        stopped[i, :] = sympy.eye(len(states))[i, :]
        assert chain.lands_on(state) == limit_of_means(stopped)[first, i]
    assert chain.throws.mean == sum(map(chain.time_on, states))
    assert chain._repr_html_()
    assert chain.working._repr_latex_()


@given(st.integers(2, 30), st.integers(1, 8), st.randoms(use_true_random=False))
@settings(max_examples=25)
def test_a_tangled_chain_agrees_with_icepool(size, width, draw):
    faces = {
        n: [n + 1, *(draw.randrange(size + 3) for _ in range(draw.randint(0, width)))]
        for n in range(size)
    }
    chain = from_faces(faces)

    def step(state):
        return icepool.Die(faces.get(state, [state]))

    assert chain.throws.mean == icepool.mean_time_to_absorb(step, 0)
    ends = icepool.Die([0]).map(step, repeat="inf")
    assert dict(chain.ends) == {end: ends.probability(end) for end in ends}


def test_a_chain_agrees_with_seeded_play():
    jumps = {3: 11, 14: 4, 17: 8}

    def land(square, score):
        return square if square + score > 20 else jumps.get(square + score, square + score)

    chain = exact.chain(0, lambda n: DIE.map(lambda k: land(n, k)) if n < 20 else None)
    assert chain.throws.mean == Rational(9010149053, 673911732)
    draw, lengths = random.Random(1), []
    for _game in range(3000):
        square = throws = 0
        while square < 20:
            square, throws = land(square, draw.randint(1, 6)), throws + 1
        lengths.append(throws)
    assert abs(fmean(lengths) - chain.throws.mean) < 3.5 * sympy.sqrt(chain.throws.variance / 3000)


@pytest.mark.parametrize("finish", ["pass", "exact", "bounce"])
def test_a_race_is_the_chain_that_its_rule_describes(finish):
    def land(end, square):
        return end if end <= 9 else {"pass": 9, "exact": square, "bounce": 18 - end}[finish]

    chain = exact.chain(0, lambda n: DIE.map(lambda k: land(n + k, n)) if n < 9 else None)
    race = exact.race("die", 9, finish)
    assert (chain.states, chain.matrix) == (race.states, race.matrix)
    assert chain.throws.variance == chain.turns.variance == race.throws.variance
    assert chain.ends == race.ends == race.stationary == {9: 1}
    assert list(dict(chain.working.steps).values()) == list(dict(race.working.steps).values())


def test_a_journey_says_where_it_ends_and_where_it_may_stay():
    assert exact.journey("mensch", start=40).ends == dict.fromkeys(range(41, 45), Rational(1, 4))
    stuck = exact.race("pachisi", 84, "exact")
    assert stuck.stationary == {83: stuck.throws[oo], 84: stuck.ends[84]}
    assert exact.race(ruleset("ludo", dice=Die([2, 6])), 5, "exact").stationary == {4: 1}


def test_gamblers_ruin_as_a_function_of_p():
    chain, odds = ruin(7, 20, p, 1 - p), (1 - p) / p
    assert sympy.cancel(chain.ends[20] - (1 - odds**7) / (1 - odds**20)) == 0
    assert chain.throws.mean.subs(p, Rational(1, 2)) == 7 * 13
    assert sympy.cancel(chain.lands_on(8) - (1 - odds**7) / (1 - odds**8)) == 0


def test_a_long_run_in_two_symbols():
    a, b = sympy.symbols("a b")
    chain = exact.chain(
        "dry", {"dry": {"dry": 1 - a, "wet": a}, "wet": {"dry": b, "wet": 1 - b}}.get
    )
    assert chain.stationary == {"dry": b / (a + b), "wet": a / (a + b)}
    assert chain.after(12)["wet"].subs({a: 1, b: 1}) == 0


def test_a_start_that_is_an_end():
    chain = exact.chain("home", lambda _state: None)
    assert chain.throws == {0: 1}
    assert chain.ends == chain.stationary == chain.after(5) == {"home": 1}
    assert (chain.matrix.tolist(), chain.time_on("home"), chain.lands_on("home")) == ([[1]], 0, 1)


def test_a_periodic_chain_has_a_long_run_though_it_never_settles():
    chain = exact.chain(0, lambda n: {(n + 1) % 3: 1})
    assert chain.stationary == dict.fromkeys(range(3), Rational(1, 3))
    assert (chain.after(100), chain.ends, chain.throws) == ({1: 1}, {oo: 1}, {oo: 1})


def test_closed_classes_share_the_long_run_by_their_chances():
    closed = {"trap": ["trap"], "tick": ["tock"], "tock": ["tick"]}
    chain = from_faces({0: ["trap", "tick", "tick", "out"]} | closed)
    quarter = Rational(1, 4)
    assert chain.stationary == dict.fromkeys(["trap", "tick", "tock", "out"], quarter)
    assert chain.ends == {"out": quarter, oo: 3 * quarter}
    assert chain.throws.mean == chain.time_on("trap") == oo


def test_a_step_with_no_chance_is_not_followed():
    nothing = p * (1 - p) - p + p**2
    chain = exact.chain(0, lambda n: {n + 1: 0, n + 2: nothing, "end": 1} if n == 0 else None)
    assert chain.states == (0, "end")


def test_chances_and_states_are_read_as_a_law_reads_them():
    chain = exact.chain(0.0, {0: {0.1: 0.25, Fraction(1, 10): "1/4", 2.0: "50 %"}}.get)
    assert chain.states == (0, Rational(1, 10), 2)
    assert chain.ends[0.1] == chain.lands_on(0.1) == Rational(1, 2)


def test_a_question_may_start_from_any_state():
    chain = exact.chain(2, lambda n: {n - 1: 1} if n else None)
    assert (chain.lands_on(4), chain.time_on(4)) == (0, 0)
    assert chain.lands_on(4, start=5) == chain.time_on(4, start=5) == 1
    assert chain.after(1, start=5) == {4: 1}


def test_labels_tell_the_states_apart():
    assert from_faces({1: ["1"]}, 1).labels == ("1", "'1'")
    assert from_faces({"": ["end", "H"], "H": [""]}, "").labels == ("∅", "H", "end")


def test_a_users_text_stays_text():
    text = r"$\alpha$ <b>}"
    chain = from_faces({text: [text, "x", "y"]}, text)
    assert "<b>}" not in chain._repr_html_()
    assert "alpha" not in chain.working._repr_latex_()
    assert r"m_{\text{tick}} &= 1" in repr(from_faces({"tick": ["tock"]}, "tick").working)


def test_two_hundred_states_may_lead_to_each_other():
    draw = random.Random(1)
    faces = {n: [(n + 1) % 200, *draw.choices(range(200), k=3)] for n in range(200)}
    chain = from_faces(faces)
    law = sympy.Matrix([[chain.stationary[state] for state in chain.states]])
    assert (law * chain.matrix, sum(law)) == (law, 1)


def test_a_longer_loop_is_solved_if_it_is_sparse():
    chain = ruin(300, 900)
    assert (chain.throws.mean, chain.ends[900]) == (300 * 600, Rational(1, 3))


def test_long_formulas_equal_the_numbers_that_they_stand_for():
    formulas = exact.journey(ruleset("darion", p=p)).after(10)
    numbers = exact.journey(ruleset("darion", p="1/3")).after(10)
    assert {k: chance.subs(p, Rational(1, 3)) for k, chance in formulas.items()} == dict(numbers)
    assert formulas[3] == sympy.factor(formulas[3])


def test_long_work_shows_its_progress(monkeypatch):
    bars = []
    monkeypatch.setattr(progress, "QUIET_LOOP_SECONDS", -1)
    real = progress.progress_bar

    def watched(label, total, **options):
        bars.append(label)
        return real(label, total, quiet=True, **options)

    monkeypatch.setattr(progress, "progress_bar", watched)
    assert ruin(2, 5).throws.mean == 6
    assert set(bars) == {"Calculating"}


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (lambda n: {n + 1: 1}, "10,001 states were reached"),
        (lambda n: {n + 1: p, 1: 1 - p}, "752 states were reached.*number for p"),
        (lambda n: {n * n + 1: 1}, r"\d\d states were reached"),
        (lambda n: dict.fromkeys(range(n, n + 500), "1/500"), "states were reached"),
        (lambda n: {n: 0.5}, r"In step\(1\): The chances add up to 1/2"),
        (lambda n: {}, r"In step\(1\): The chances add up to 0"),
        (lambda n: {2: 2, 3: -1}, "-1 is not a chance"),
        (lambda n: {2: [1]}, r"\[1\] is not a chance"),
        (lambda n: {2: "__import__('os')"}, "is not a chance"),
        (lambda n: {2: 1} if n == 1 else {3: True}, "True is not a chance"),
        (lambda n: n + 1, r"step\(1\) returned 2. It must return a law"),
        (lambda n: 1 / (n - 1), r"step\(1\) failed with ZeroDivisionError"),
        (lambda n: exact.wait("darion"), "infinitely many"),
        ({1: {2: 1}}, "its get method"),
    ],
)
def test_a_bad_step_is_refused_with_its_cause(step, cause):
    with pytest.raises(CalculationError, match=cause):
        exact.chain(1, step)


@pytest.mark.parametrize(
    ("start", "cause"), [([1], "Use a number, a text or a tuple"), (Distribution({1: 1}), "a law")]
)
def test_a_bad_start_is_refused(start, cause):
    with pytest.raises(CalculationError, match=cause):
        exact.chain(start, lambda _state: None)


def test_a_loop_that_is_too_large_is_refused_only_where_it_must_be_solved():
    chain = ruin(1, _limits.MAX_LOOP + 2)
    assert chain.throws[3] == Rational(1, 8)
    assert "states in a loop" in chain._repr_html_()
    draw = random.Random(1)
    tangle = from_faces({n: [n + 1, *draw.choices(range(900), k=5)] for n in range(900)})
    with pytest.raises(CalculationError, match="900 states in a loop"):
        tangle.throws.mean  # noqa: B018


def test_a_refusal_is_in_french(french):
    with pytest.raises(CalculationError, match="10\u202f001 états"):
        exact.chain(0, lambda n: {n + 1: 1})
