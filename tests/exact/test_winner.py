import pytest
import sympy
from sympy import Rational

from pachisi import Game, exact, ruleset, simulate, solve
from pachisi.errors import CalculationError

DUEL = ruleset("petits-chevaux", players=2, stables=1, pieces=1)


def on_the_stairs():
    return Game(DUEL, position="red: 60; blue: 59")


def test_two_horses_on_their_stairs():
    law = exact.winner(on_the_stairs())
    assert law == {"red": Rational(10566, 14641), "blue": Rational(4075, 14641)}


def test_the_law_before_a_throw_is_the_mean_of_those_after_it():
    after = []
    for score in range(1, 7):
        game = on_the_stairs()
        game.throw(score)
        after.append(exact.winner(game)["red"])
        game.play(game.moves[0])
        assert exact.winner(game)["red"] == after[-1]
    assert sum(after) / 6 == exact.winner(on_the_stairs())["red"]


def test_a_game_that_is_won():
    assert exact.winner(Game(DUEL, position="red: 3; blue: 62")) == {"blue": 1}


def test_a_whole_duel_with_captures_agrees_with_the_solver():
    rules = ruleset(DUEL, ring=8)
    game = Game(rules, first="blue")
    assert float(exact.winner(game)["blue"]) == pytest.approx(solve(rules).win_chance(game), 1e-6)


@pytest.mark.parametrize(
    ("rules", "position"),
    [
        (ruleset("petits-chevaux", pieces=1), "red: 59; green: 60; blue: 61; yellow: 58"),
        (ruleset("ludo", players=3, pieces=1), "red: 52; green: 54; blue: 56"),
        (ruleset("ludo", players=1, pieces=1), "red: 50"),
        (
            ruleset("pachisi", pieces=1, may_pass=False),
            "red: 84; green: 80; yellow: 78; black: 81",
        ),
    ],
    ids=["four", "three", "one", "teams"],
)
def test_any_number_of_players_agrees_with_seeded_play(rules, position):
    game = Game(rules, position=position)
    law, played = exact.winner(game), simulate(game, 1500, seed=1)
    assert sum(law.values()) == 1
    for side, wins in played.wins.items():
        assert abs(wins / 1500 - law[side]) < 0.045  # 3.5 errors


def test_the_winner_as_a_function_of_p():
    def duel(p):
        rules = ruleset("darion", players=2, pieces=1, promotion=False, p=p)
        return Game(rules, position="red: 44; blue: 43")

    p = sympy.Symbol("p")
    formula = exact.winner(duel("1/2"), p=p)["red"]
    assert formula.subs(p, Rational(2, 5)) == exact.winner(duel("2/5"))["red"]


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (lambda: Game("petits-chevaux", first="red"), "Red has several moves for a 6"),
        (lambda: Game(ruleset("pachisi", pieces=1), first="red"), "may play a .* or pass"),
        (lambda: Game(DUEL, first="red"), "states in a loop"),
        (lambda: Game(ruleset("ludo", pieces=1), first="red"), "states were reached"),
    ],
)
def test_a_refusal_points_to_solve_and_simulate(game, cause):
    with pytest.raises(CalculationError, match=f"{cause}.*solve.*simulate"):
        exact.winner(game())


def test_a_position_is_not_enough():
    with pytest.raises(CalculationError, match="whose turn"):
        exact.winner(on_the_stairs().position)
