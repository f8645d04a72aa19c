import numpy as np
import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from pachisi import Die, Game, charts, choose, lesson, ruleset, solve
from pachisi._analysis.solver import disk_cache, solving
from pachisi._analysis.solver.duels import duel_of
from pachisi._analysis.solver.review import review
from pachisi._analysis.solver.sweeps import win_chances
from pachisi._game.engine.moves import moment_after
from pachisi.errors import CalculationError

from ..helpers import play_randomly, seeds


def duel(name, pieces, **options):
    needed = {"petits-chevaux": {"stables": 1}, "pachisi": {"may_pass": False}}.get(name, {})
    return ruleset(name, players=2, pieces=pieces, **needed | options)


SMALL = duel("petits-chevaux", 2, ring=16)
DUELS = [
    duel("petits-chevaux", 2, ring=8, final_six=True),
    duel("petits-chevaux", 2, ring=12, jumping=True, to_win=1),
    duel("darion", 2, ring=16, to_win=1, keep_promotion=True),
    duel("pachisi", 1, p=0.4),
]


@pytest.mark.parametrize(
    ("rules", "chance"),
    [
        (duel("petits-chevaux", 1), 0.50591042),
        (duel("darion", 1), 0.50200200),
        (duel("darion", 2, ring=16), 0.50020727),
    ],
    ids=repr,
)
def test_the_starters_chance_is_the_one_found_apart(rules, chance):
    assert solve(rules).win_chance(Game(rules, first="red")) == pytest.approx(chance, abs=1e-6)


def test_a_step_earlier_is_as_lesson_11_finds_by_hand():
    chance = solve(SMALL).win_chance(Game(SMALL, position="red: 20 22; blue: 21 22"))
    assert chance == pytest.approx(float(lesson(11).exercises[4].expected), abs=1e-6)


def test_a_race_for_the_last_six_is_won_six_times_in_eleven():
    game = Game(duel("petits-chevaux", 1), position="red: 61; blue: 61")
    assert solve(game.rules).win_chance(game) == pytest.approx(6 / 11, abs=1e-6)


@settings(max_examples=200)
@given(st.sampled_from(DUELS), seeds, st.integers(0, 80))
def test_a_chance_is_the_mean_of_the_engines_best_moves(rules, seed, throws):
    game, solution = play_randomly(Game(rules, seed=seed), seed, throws), solve(rules)
    if game.winners:
        assert solution.win_chance(game) == 1
        return
    mean = 0
    for score, chance in rules.dice.law:
        game.throw(score)
        after = moment_after(choose(game, "perfect"), rules.colours.index(game.turn))
        then = Game(rules, position=after[0], first=rules.colours[after[1]])
        mine = solution.win_chance(then)
        mean += chance * (mine if then.turn == game.turn else 1 - mine)
        game.undo()
    assert solution.win_chance(game) == pytest.approx(mean, abs=3e-6)


@pytest.mark.parametrize("rules", [DUELS[0], DUELS[3], duel("darion", 1, ring=16)], ids=repr)
def test_numpy_alone_finds_what_numba_finds(rules):
    pytest.importorskip("numba")
    plain, compiled = (win_chances(duel_of(rules), is_compiled) for is_compiled in (False, True))
    assert np.abs(plain - compiled).max() < 1e-6


@pytest.mark.parametrize("fault", ["none", "cut", "flipped", "empty", "stale", "unwritable"])
def test_a_long_solve_is_cached_and_a_bad_cache_rebuilt(fault, tmp_path, monkeypatch):
    monkeypatch.setenv("PACHISI_CACHE", str(tmp_path))
    monkeypatch.setattr(solving, "QUICK", 0)
    solves = []
    monkeypatch.setattr(solving, "win_chances", lambda *a: solves.append(a) or win_chances(*a))

    def afresh():
        solving._solved.pop(SMALL, None)
        return str(solve(SMALL))

    first = afresh()
    (path,) = tmp_path.iterdir()
    data = path.read_bytes()
    damage = {"cut": data[:-5], "flipped": data[:999] + b"~~" + data[1001:], "empty": b""}
    path.write_bytes(damage.get(fault, data))
    if fault == "stale":
        monkeypatch.setattr(disk_cache, "METHOD", b"newer")
    if fault == "unwritable":
        monkeypatch.setenv("PACHISI_CACHE", str(path / "under a file"))
    assert afresh() == afresh() == first
    assert len(solves) == {"none": 1, "unwritable": 3}.get(fault, 2)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("darion", "Add players=2"),
        (ruleset("petits-chevaux", players=2, pieces=1), "stables=1"),
        (ruleset("pachisi", players=2, pieces=1), "may_pass=False"),
        (duel("petits-chevaux", 3), "has 1,907,942,400 positions"),
        (duel("darion", 2, ring=80), "211,266,225 positions"),
        (duel("darion", 2, dice=Die(range(1, 21))), "10,000,000 positions"),
        (duel("darion", 1, p=sympy.Symbol("p")), "symbol"),
    ],
    ids=repr,
)
def test_a_game_that_cannot_be_solved_is_refused(rules, cause):
    with pytest.raises(ValueError, match=cause):
        solve(rules)


def test_a_game_with_no_end_is_refused():
    # Nearly every throw is a whole lap, so the pawns hardly ever meet.
    rules = duel(
        "darion", 1, ring=16, dice=Die([1, 16], weights=[1, 10**9]), enter_on={16}, again_on=()
    )
    with pytest.raises(CalculationError, match="for ever"):
        solve(rules)


def test_another_games_position_is_refused():
    with pytest.raises(CalculationError, match="other rules"):
        solve(SMALL).win_chance(Game("darion"))


def test_luck_and_choices_add_up_to_the_result():
    game = Game(SMALL, seed=2, first="red")
    while not game.winners:
        game.throw()
        game.play(choose(game, "perfect" if game.turn == "red" else "random"))
    steps = review(game)
    assert [step.after for step in steps] == pytest.approx(
        [*(step.before for step in steps[1:]), int(game.winners == ("red",))], abs=1e-6
    )
    slips = [step for step in steps if step.is_slip]
    assert {(step.player, step.after > step.thrown) for step in slips} == {("blue", True)}
    assert charts.luck(game).get_legend().get_texts()[1].get_text() == "Choices by Red: 0.0 points"
