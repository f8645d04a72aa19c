"""The explorer's answers, which nbval holds to the code, worked out again without the package."""

import re
from collections import Counter
from fractions import Fraction
from itertools import count, product
from math import comb

import nbformat
import pytest
import sympy

from pachisi._publish.copies import finished_notebooks

FACES = range(1, 7)
PAIRS = list(product(FACES, repeat=2))
TRIPLES = list(product(FACES, repeat=3))
TOKENS = [{0: 6, 6: 12}.get(sum(fall), sum(fall)) for fall in product((0, 1), repeat=6)]
MISS = Fraction(5, 6)


def share(outcomes, event):
    return Fraction(sum(map(event, outcomes)), len(outcomes))


def ten_turns_reach(squares):
    """Follow every total below the mark. A turn goes on after a 1, a 5 or a 6."""
    again = {1, 5, 6}
    short, chances = Fraction(0), {(0, 0): Fraction(1)}
    while chances:
        following = Counter()
        for (total, turns), chance in chances.items():
            short += chance * (turns == 10)
            for score, falls in Counter(TOKENS).items():
                if turns < 10 and total + score < squares:
                    following[total + score, turns + (score not in again)] += chance * falls / 64
        chances = following
    return 1 - short


def two_sixes_within(throws):
    return 1 - MISS**throws - throws * MISS ** (throws - 1) / 6


ANSWERS = {
    1: share(PAIRS, lambda pair: sum(pair) == 7),
    3: share(list(product(TOKENS, FACES)), lambda pair: pair[0] > pair[1]),
    4: share(TRIPLES, lambda dice: sum(dice) == 11) - share(TRIPLES, lambda dice: sum(dice) == 12),
    5: 1 - Fraction(1, 2) ** 2,
    6: Fraction(sum(map(max, PAIRS)), 36),
    7: comb(60, 10) * MISS**50 / 6**10,
    11: MISS**12,
    12: Fraction(1, 6),
    13: next(n for n in count(2) if two_sixes_within(n) >= Fraction(9, 10)),
    14: ten_turns_reach(50),
    15: Fraction(1, 6) / (1 - MISS**4),
    17: share([pair for pair in PAIRS if 6 in pair], lambda pair: pair == (6, 6)),
    20: Fraction(1, 20) / (Fraction(1, 20) + Fraction(9, 60)),
    23: sum(Fraction(6, unseen) for unseen in FACES),
    24: 6 + 6**2 + 6**3,
}


@pytest.fixture(scope="module", params=["en", "fr"])
def results(request):
    (path,) = (path for path in finished_notebooks(request.param) if path.stem.startswith("explor"))
    cells = [cell for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == "code"]
    return [
        "".join(
            out.data["text/plain"] for out in cell.outputs if out.output_type == "execute_result"
        )
        for cell in cells
    ]


@pytest.mark.parametrize("number", ANSWERS)
def test_an_answer_is_found_by_another_route(results, number):
    assert Fraction(results[number].split(" ≈ ")[0]) == ANSWERS[number]


def test_a_doubled_die_has_twice_the_spread(results):
    variance = Fraction(sum((2 * face - 7) ** 2 for face in FACES), 6)
    assert results[2].startswith(f"{sympy.sqrt(sympy.Rational(variance))} ≈")


def test_fair_bets_are_won_in_proportion_to_the_stakes(results):
    assert re.findall(r"(\d): (\d/\d)", results[25]) == [("0", "3/5"), ("5", "2/5")]


def test_there_are_thirty_questions_after_the_opening_cell(results):
    assert len(results) == 31
