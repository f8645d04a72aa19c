from collections import Counter
from fractions import Fraction
from itertools import count, product

import pytest
import sympy

from pachisi import Die, Lots, dice
from pachisi._game.dice import NAMED
from pachisi.errors import RulesError


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((typed, Fraction(3, 5)) for typed in (0.6, "0,6", " 3/5 ", "60 %", sympy.Rational(3, 5))),
        (sympy.Float(0.6), Fraction(3, 5)),
        (1 / 6, Fraction(1, 6)),
        (0.524, Fraction(131, 250)),
    ],
)
def test_p_is_the_fraction_that_the_user_means(typed, meant):
    assert Lots([0, 1], typed).p == meant


@pytest.mark.parametrize("name", [name for name in NAMED if isinstance(NAMED[name], Lots)])
def test_the_law_of_lots_agrees_with_counting_every_fall(name):
    lots = dice(name)
    falls = Counter(lots.table[sum(fall)] for fall in product((0, 1), repeat=lots.number))
    assert dict(lots.law) == {score: Fraction(n, falls.total()) for score, n in falls.items()}


def test_sums_and_loaded_dice():
    assert dict((Die() + Die() + Die()).law)[11] == Fraction(27, 216)
    assert dice("dayam").scores == (1, 2, 3, 4, 5, 6, 12)
    assert Die([1, 2, 3], [1, 0, 3]).law == ((1, Fraction(1, 4)), (3, Fraction(3, 4)))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Die(6), "must be a list"),
        (lambda: Die([]), "from 1 to 1000"),
        (lambda: Die(count()), "from 1 to 1000"),
        (lambda: Die([1.5]), "whole number"),
        (lambda: Die([1, 2], [1]), "exactly 2"),
        (lambda: Die([1, 2], [1, -1]), "none negative"),
        (lambda: Lots([1]), "from 2 to 201"),
        (lambda: Lots([1, 2], float("nan")), "between 0 and 1"),
        (lambda: Lots([1, 2], "1/0"), "between 0 and 1"),
        (lambda: Lots([1, 2], "1e999999999"), "between 0 and 1"),
        (lambda: Lots([1, 2], 1e-300), "at most 30 digits"),
        (lambda: Lots([1, 2], kind="cowry"), "Did you mean 'cowries'"),
        (lambda: Die(range(1000)) + Die(range(1000)), "at most"),
        (lambda: dice("yout"), "Did you mean 'yut'"),
    ],
)
def test_impossible_dice_are_refused(make, cause):
    with pytest.raises(RulesError, match=cause):
        make()
