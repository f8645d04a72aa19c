"""One test for each rule of Darion's rulebook, in its order; then our readings and options.

On the ring, green's square n is red's n + 10, and blue's is red's n + 20.
"""

from functools import partial

import pytest

from pachisi import Die, Game, ruleset

from .. import helpers
from ..helpers import PASS, ways

thrown, played = partial(helpers.thrown, "darion"), partial(helpers.played, "darion")


def red(game):
    return str(game.position).split(";")[0]


def test_four_players_have_a_colour_each():
    assert ruleset("darion").seating.players == ("red", "green", "blue", "yellow")


def test_three_pawns_each_begin_in_the_house():
    assert set(Game("darion").position.values()) == {(0, 0, 0)}


def test_each_house_has_a_private_lane_of_three_squares():
    game = played("red: 1; green: 3; blue: 47*", 2)
    assert str(game.position) == "red: 0 0 3; green: 0 0 3; blue: 0 0 47*; yellow: 0 0 0"
    assert [game.rules.route.ring_square(n) for n in (1, 2, 3, 4)] == [None, None, None, 0]


def test_pawns_leave_the_house_onto_s():
    assert ways(thrown("", 1)) == [(0, 1)]


def test_pawns_travel_clockwise_so_red_meets_greens_gate_first():
    assert thrown("red: 12; green: 4", 2).moves[0].captured[0].colour == "green"


def test_a_square_holds_several_pawns_of_one_colour():
    assert red(played("red: 10 12 12", 2)) == "red: 12 12 12"


def test_landing_on_enemies_sends_them_all_home():
    assert played("red: 12; green: 5 5 8", 3).position["green"] == (0, 0, 8)


def test_the_pawn_that_captures_is_promoted_and_no_other():
    assert red(played("red: 12 12; green: 5", 3)) == "red: 0 12 15*"


@pytest.mark.parametrize(("corner", "green"), [(9, 39), (19, 9), (29, 19), (39, 29)])
def test_the_four_corners_hold_all_colours_and_promote_nobody(corner, green):
    game = played(f"red: {corner - 2}; green: {green}", 2)
    assert (red(game), game.position["green"][-1]) == (f"red: 0 0 {corner}", green)


def test_a_pawn_passes_others():
    game = played("red: 12 13; green: 4", 4, start=12)
    assert (red(game), game.position["green"][-1]) == ("red: 0 13 16", 4)


def test_going_home_takes_a_full_lap_and_a_capture():
    assert ways(thrown("red: 5* 42 42*", 4)) == [(5, 9), (42, 6), (42, 46)]


def test_the_first_with_three_pawns_home_wins():
    assert played("red: 46* 48*", 2).winners == ()
    assert played("red: 46* 48* 48*", 2).winners == ("red",)


def test_the_short_game_ends_at_two():
    assert played("red: 46* 48*", 2, to_win=2).winners == ("red",)


def test_turns_go_clockwise():
    turns = [played("", 2, first=first).turn for first in ("red", "green", "blue", "yellow")]
    assert turns == ["green", "blue", "yellow", "red"]


def test_a_score_brings_pawns_out_or_moves_one():
    assert ways(thrown("red: 7", 5)) == [(0, 1), (7, 12)]


@pytest.mark.parametrize("score", [2, 3, 4, 12])
def test_a_player_who_can_do_neither_passes(score):
    assert ways(thrown("", score)) == [PASS]


@pytest.mark.parametrize(("dark", "score"), list(enumerate([6, 1, 2, 3, 4, 5, 12])))
def test_six_tokens_score_by_their_dark_faces(dark, score):
    tokens = ruleset("darion").dice
    assert (tokens.number, tokens.table[dark]) == (6, score)


@pytest.mark.parametrize(("score", "pawns"), [(1, (0, 0, 1)), (5, (0, 1, 1)), (6, (1, 1, 1))])
def test_one_five_and_six_bring_out_one_two_and_three_then_throw_again(score, pawns):
    game = played("", score)
    assert (game.position["red"], game.turn) == (pawns, "red")


@pytest.mark.parametrize("score", [1, 2, 3, 4, 5, 6, 12])
def test_a_pawn_that_is_out_moves_by_the_score(score):
    assert ways(thrown("red: 1", score, pieces=1)) == [(1, 1 + score)]


@pytest.mark.parametrize(("score", "way"), [(1, (46, 47)), (2, (46, 48)), (3, PASS), (5, PASS)])
def test_the_house_needs_the_exact_score(score, way):
    assert ways(thrown("red: 46*", score, pieces=1)) == [way]


def test_as_many_come_out_as_are_waiting():
    assert red(played("red: 7 8", 6)) == "red: 1 7 8"


@pytest.mark.parametrize(("score", "turn"), [(1, "red"), (5, "red"), (6, "red"), (12, "green")])
def test_moving_on_one_five_or_six_also_throws_again(score, turn):
    assert played("red: 7", score, start=7).turn == turn


def test_a_blocked_six_ends_the_turn():
    assert played("red: 46*", 6, pieces=1).turn == "green"


@pytest.mark.parametrize(("start", "score", "end"), [(42, 2, 44), (44, 1, 5), (43, 12, 15)])
def test_an_unpromoted_pawn_goes_round_again(start, score, end):
    assert ways(thrown(f"red: {start}", score, pieces=1)) == [(start, end)]


def test_a_score_longer_than_the_ring_wraps_more_than_once():
    assert ways(thrown("red: 19", 40, pieces=1, ring=16, dice=Die([1, 40]))) == [(19, 11)]


def test_promoted_on_the_gate_a_pawn_turns_in_only_after_its_lap():
    assert red(played("red: 42; green: 34", 2)) == "red: 0 0 44*"
    assert ways(thrown("red: 4* 44*", 2)) == [(4, 6), (44, 46)]


def test_a_captured_pawn_loses_its_star():
    assert "*" not in str(played("red: 12; green: 5*", 3).position).split(";")[1]


def test_option_keep_promotion_keeps_the_star_and_brings_it_out_first():
    game = played("red: 12; green: 5*", 3, keep_promotion=True)
    assert "green: 0 0 0*" in str(game.position)
    game.throw(5)
    assert ways(game) == [(0, 1)]
    assert "green: 0 1 1*" in str(game.moves[0].after)
    assert red(played("red: 0*", 1, keep_promotion=True)) == "red: 0 0 1*"


def test_option_safe_gates():
    assert thrown("red: 12; green: 4", 2, safe_gates=True).moves[0].captured == ()


def test_option_no_promotion_lets_every_pawn_home_and_stars_none():
    assert ways(thrown("red: 43", 4, promotion=False)) == [(43, 47)]
    assert red(played("red: 12; green: 5", 3, promotion=False)) == "red: 0 0 15"


def test_option_enter_on_one_only():
    assert ways(thrown("", 6, enter_on={1: 1})) == [PASS]


@pytest.mark.parametrize(("ring", "corners"), [(16, [6, 10, 14, 18]), (32, [8, 16, 24, 32])])
def test_option_ring_moves_the_corners(ring, corners):
    route = ruleset("darion", ring=ring).route
    assert [n for n in range(route.finish) if route.is_safe(n)] == corners
    assert route.finish == ring + 8
