import pytest

from pachisi import Game, ruleset
from pachisi._analysis.strategy.session import Session
from pachisi.errors import PachisiError, PlayError

DUEL = ruleset("darion", players=2)


def table_after(steps, throws, position="red: 7; blue: 7", **settings):
    table = Session(Game(DUEL, position=position), {"blue": "careful"}, throws, **settings)
    for _ in range(steps):
        table.step()
    return table


@pytest.mark.parametrize(
    ("autoplay", "expected"),
    [
        ("off", [False, False, False, False]),
        ("bots", [False, False, True, True]),
        ("forced", [False, True, True, True]),
        ("all", [True, True, True, True]),
    ],
)
def test_what_plays_itself_of_a_throw_a_forced_move_and_a_bots_turn(autoplay, expected):
    assert [table_after(n, [2, 2], autoplay=autoplay).plays_itself for n in range(4)] == expected


def test_a_persons_choice_is_never_made_for_them():
    table = table_after(5, [2], "red: 7 8", autoplay="all")
    assert (table.plays_itself, table.game.history) == (False, ())


def test_undo_skips_the_bots_throws_and_redo_brings_them_back():
    table = table_after(6, [2, 1, 2])
    table.undo()
    assert (table.game.thrown, table.plays_itself) == (0, False)
    table.redo()
    assert table.game.thrown == 3


def test_undo_skips_throws_that_played_themselves():
    table = table_after(1, [1, 2, 2, 3], autoplay="all")
    table.game.play(table.game.moves[1])
    for _ in range(6):
        table.step()
    table.undo()
    assert table.game.thrown == 0


def test_among_bots_alone_undo_takes_back_one_throw_and_pauses():
    table = Session(Game(DUEL, seed=1), "random")
    for _ in range(10):
        table.step()
    table.undo()
    assert (table.game.thrown, table.plays_itself) == (4, False)


def test_the_script_holds_after_going_back():
    table = table_after(6, [12, 12, 12])
    table.seek(0)
    for _ in range(6):
        table.step()
    assert [move.score for move in table.game.history] == [12, 12, 12]


def test_a_wrong_script_or_setting_is_refused_at_once():
    with pytest.raises(PlayError, match="7 is not a possible score"):
        table_after(0, [1, 7])
    with pytest.raises(PlayError, match="must be a list"):
        table_after(0, 5)
    with pytest.raises(PachisiError, match="Did you mean 'bots'"):
        table_after(0, [], autoplay="bot")


def test_one_undo_takes_a_turn_back_and_anything_more_is_looking_back():
    table = table_after(12, [2] * 6)
    seen = []
    for action in (table.undo, table.undo, table.redo, table.redo, lambda: table.seek(4)):
        action()
        seen.append(table.is_looking_back)
    assert seen == [False, True, True, False, True]


def test_the_numbers_stay_with_the_person_who_moved():
    assert {table_after(n, [2, 2]).numbered for n in range(5)} == {"red"}
    people, seen = Session(Game(DUEL, position="red: 7; blue: 7"), throws=[2, 2]), []
    for _ in range(4):
        people.step()
        seen.append(people.numbered)
    assert seen == ["red", "red", "blue", "blue"]
