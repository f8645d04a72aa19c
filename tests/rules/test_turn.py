import pytest

from pachisi import ruleset
from pachisi._game.rules.turn import NEW_TURN, Turn, TurnRules

from ..helpers import played

SIXES = TurnRules(again_on=frozenset({6}))
LUDO = ruleset("ludo").turn_rules


def test_a_turn_is_a_frozen_value():
    assert {Turn((3,), 1, 2), Turn(scores=(3,), sixes=1, tries=2)} == {Turn((3,), 1, 2)}
    with pytest.raises(AttributeError):
        NEW_TURN.sixes = 1


@pytest.mark.parametrize(
    ("rules", "score", "moved", "captured", "after"),
    [
        (SIXES, 3, True, False, None),
        (SIXES, 6, True, False, NEW_TURN),
        (SIXES, 6, False, False, None),
        (SIXES._replace(again_when_blocked=True), 6, False, False, NEW_TURN),
        (SIXES, 3, True, True, None),
        (SIXES._replace(again_on_capture=True), 3, True, True, NEW_TURN),
    ],
)
def test_what_earns_another_throw(rules, score, moved, captured, after):
    assert rules.after(NEW_TURN, score, moved, captured) == after


def test_a_third_six_is_lost_and_ends_the_turn():
    second = LUDO.after(LUDO.after(NEW_TURN, 6, moved=True), 6, moved=True)
    assert second == Turn(sixes=2)
    assert LUDO.on_open_track(second, 6) == (None, 0)
    assert LUDO.on_open_track(second, 5) == (None, 5)


def test_a_turn_lasts_while_scores_are_left_to_play():
    assert SIXES.after(Turn(scores=(2, 2, 5)), 2, moved=True) == Turn(scores=(2, 5))
    assert SIXES.after(Turn(scores=(5,)), 5, moved=True) is None


def test_a_pass_uses_one_try_and_a_move_gives_up_the_rest():
    assert SIXES.after(Turn(tries=2), 3, moved=False) == Turn(tries=1)
    assert SIXES.after(Turn(tries=2), 3, moved=True) is None


def test_a_position_holds_its_turn_and_compares_by_it():
    after_six, after_five = played("ludo", "red: 4", 6, start=4), played("ludo", "red: 5", 5)
    assert str(after_six.position) == str(after_five.position)
    assert (after_six.position.turn, after_five.position.turn) == (Turn(sixes=1), NEW_TURN)
    assert after_six.position != after_five.position
