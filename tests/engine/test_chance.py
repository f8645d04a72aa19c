import random
from collections import Counter
from itertools import pairwise, product
from math import comb

import numpy as np
import pytest

from pachisi import Die, Game, dice, ruleset
from pachisi._game.engine import chance
from pachisi.errors import RulesError

from ..helpers import play_randomly

CHI_SQUARE_999 = {6: 22.46, 35: 66.62}  # by degrees of freedom


def scores(game, picker, n=12):
    return [move.score for move in play_randomly(game, picker, n).history]


def chi_square(sample, law):
    seen = Counter(sample)
    return sum((seen[k] - len(sample) * p) ** 2 / (len(sample) * p) for k, p in law.items())


@pytest.mark.parametrize(
    ("name", "seed", "first", "released"),
    [
        ("petits-chevaux", 0, "yellow", [4, 5, 3, 4, 5, 6, 4, 5, 3, 6, 5, 5]),
        ("darion", 1, "blue", [3, 3, 4, 1, 3, 4, 1, 5, 3, 3, 3, 2]),
        ("pachisi", 1099511627783, "yellow", [4, 4, 25, 4, 4, 3, 2, 4, 3, 3, 10, 3]),
    ],
)
def test_a_seed_gives_the_throws_that_it_was_released_with(name, seed, first, released):
    game = Game(name, seed=seed)
    assert (game.turn, scores(game, 0)) == (first, released)


def test_throw_n_depends_only_on_the_seed_and_n():
    plain = scores(Game("darion", seed=5), 0)
    assert scores(Game(ruleset("darion", players=2), seed=5, first="blue"), 1) == plain
    scripted = Game("darion", seed=5)
    scripted.throw(12)
    scripted.play(scripted.moves[0])
    assert scores(scripted, 2, 11)[1:] == plain[1:]


def test_unseeded_games_differ_even_if_pythons_own_generator_is_seeded():
    games = set()
    for _ in range(30):
        random.seed(0)
        games.add(tuple(scores(Game("petits-chevaux"), 0, 20)))
    assert len(games) == 30


@pytest.mark.parametrize("p", [0.5, 0.4])
def test_cowries_fit_the_binomial_law_and_not_an_even_one(p):
    cowries = dice("pachisi").with_bias(p)
    sample = list(map(chance.Throws(cowries, 1, chance.THROWS).score, range(30_000)))
    binomial = {s: comb(6, k) * p**k * (1 - p) ** (6 - k) for k, s in enumerate(cowries.table)}
    assert chi_square(sample, binomial) < CHI_SQUARE_999[6]
    assert chi_square(sample, dict.fromkeys(binomial, 1 / 7)) > CHI_SQUARE_999[6]


@pytest.mark.parametrize(
    "place",
    [
        lambda k: (1, chance.THROWS, k),
        lambda k: (k, chance.THROWS, 0),
        lambda k: (k // 2, 1 + k % 2, 0),
    ],
    ids=["throws", "seeds", "streams"],
)
def test_neighbours_are_independent(place):
    die = Die()
    sample = [chance.Throws(die, *place(k)[:2]).score(place(k)[2]) for k in range(14_400)]
    even = dict.fromkeys(product(range(1, 7), repeat=2), 1 / 36)
    assert chi_square(list(pairwise(sample))[::2], even) < CHI_SQUARE_999[35]


def test_the_generator_fits_signed_64_bit_integers():
    key = chance.stream_key(2**64 - 1, chance.THROWS)
    draws = [0, 1, 2**31, 2**32 - 1, *range(1000, 1200)]
    with np.errstate(over="raise"):
        fixed_width = [chance.word(tuple(map(np.int64, key)), np.int64(n)) for n in draws]
    assert fixed_width == [chance.word(key, n) for n in draws]


def test_a_roll_off_that_would_tie_for_ever_is_refused():
    rules = ruleset("darion", dice=Die([1, 2], [1, 10**20]))
    with pytest.raises(RulesError, match="Name a player in first"):
        Game(rules, seed=1)
