import zlib
from collections import Counter

import pytest

import pachisi
from pachisi import Game, choose, ruleset
from pachisi._analysis.strategy.roster import seat_bots
from pachisi.errors import BotError, PlayError

from ..helpers import thrown


def finished(rules, seed, bots):
    game = Game(rules, seed=seed)
    seated = seat_bots(game.rules, bots)
    while not game.winners:
        game.throw()
        game.play(choose(game, seated[game.turn]))
    return game


def checksum(game):
    return zlib.crc32(" ".join(move.notation for move in game.history).encode())


@pytest.mark.parametrize(
    ("name", "bot", "throws", "released"),
    [
        ("pachisi", "random", 352, 2458702422),
        ("pachisi", "careful", 376, 3346304217),
        ("petits-chevaux", "random", 1492, 1621411431),
        ("petits-chevaux", "careful", 1242, 394412820),
        ("darion", "random", 391, 4212440151),
        ("darion", "careful", 272, 2090830260),
    ],
)
def test_a_seeded_game_between_bots_is_the_one_released(name, bot, throws, released):
    game = finished(name, 1, bot)
    assert (game.thrown, checksum(game)) == (throws, released)


@pytest.mark.parametrize(
    "rules",
    [
        ruleset("pachisi", players=2),
        ruleset("darion", players=2),
        ruleset("petits-chevaux", players=2, stables=1),
    ],
    ids=repr,
)
def test_careful_beats_random(rules):
    one, other = rules.colours
    games = [finished(rules, seed, {one: "careful", other: "random"}) for seed in range(60)]
    # Equal bots would reach 42 wins in 60 about once in 750 tries.
    assert sum(game.winners == (one,) for game in games) >= 42


@pytest.mark.parametrize(
    ("name", "position", "score", "start"),
    [
        ("darion", "red: 12 25; green: 5", 3, 12),  # captures
        ("darion", "red: 16 30; green: 4", 3, 16),  # runs from a pursuer to a corner
        ("darion", "red: 20 43*", 3, 43),  # turns in
        ("pachisi", "red: 30", 10, 0),  # enters
    ],
)
def test_careful_plays_sensibly(name, position, score, start):
    assert choose(thrown(name, position, score), "careful").start == start


def test_random_picks_evenly_and_never_passes_by_choice():
    picks = Counter()
    for seed in range(600):
        game = Game("pachisi", position="red: 2 20 30", seed=seed)
        game.throw(3)
        picks[choose(game, "random").start] += 1
    assert set(picks) == {2, 20, 30}
    assert all(160 < n < 240 for n in picks.values())  # 200, give or take 3.5 deviations


def test_a_bots_draws_repeat_and_leave_the_throws_alone():
    def gambler(view):
        view.random.random(), view.random.randint(1, 10**30), view.random.gauss(0, 1)
        return view.random.sample(view.moves, 1)[0]

    rules = ruleset("darion", players=2, to_win=1)
    games = [finished(rules, 3, bot) for bot in (gambler, gambler, "careful")]
    assert games[0].history == games[1].history
    assert [m.score for m in games[0].history[:20]] == [m.score for m in games[2].history[:20]]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("carefull", "Did you mean 'careful'"),
        (lambda view: 1 / 0, "raised ZeroDivisionError.*a 3 to play on 'red: 0 0 7"),
        (lambda view: 0, "returned 0, not one of view.moves"),
        (lambda view: setattr(view, "score", 6), "FrozenInstanceError"),
    ],
)
def test_a_failing_bot_is_explained(bot, cause):
    with pytest.raises(BotError, match=cause):
        choose(thrown("darion", "red: 7", 3), bot)


def test_a_bot_needs_a_throw():
    with pytest.raises(PlayError, match="throw"):
        choose(Game("darion"))


def test_a_bots_key_must_be_a_player():
    with pytest.raises(BotError, match="Choose 'red' or 'green'"):
        seat_bots(ruleset("petits-chevaux", players=2), {"blue": "careful"})


def test_a_function_is_never_handed_a_lone_pass():
    def farthest(view):
        return max(view.moves, key=lambda move: move.end + 0)

    game = Game("petits-chevaux", first="red")
    game.throw(2)
    assert choose(game, farthest).is_pass
    assert pachisi.simulate(ruleset("darion", to_win=1), 3, bots=farthest).unfinished == 0
