"""One throw, the wait to enter, and one turn."""

from functools import partial

from pachisi._game.dice import Dice
from pachisi._game.rules.rulesets import Ruleset, as_dice
from pachisi._game.rules.turn import NEW_TURN
from pachisi._support.arguments import choice, count
from pachisi._support.i18n import N_
from pachisi.errors import CalculationError

from . import _derivations as derivations
from . import _limits as limits
from ._chain import Chain, PieceState
from ._distribution import Distribution
from ._hitting_time import HittingTime
from ._weights import Exact, Weights, as_sympy


def throw(rules: Ruleset | Dice | str) -> Distribution:
    """The law of the score of one throw.

    Args:
        rules: A ruleset, dice, or the name of either.

    >>> throw("darion")[3]
    5/16
    """
    dice = as_dice(rules)
    chances = {score: as_sympy(chance) for score, chance in dice.law}
    return Distribution._of(chances, name=N_("Score"), _derive=partial(derivations.throw, dice))


def wait(rules: Ruleset | str) -> Distribution:
    """The law of the number of throws, not turns, up to and including one in `enter_on`.

    Args:
        rules: A ruleset, or a game's name.

    >>> wait("petits-chevaux").at_most(4)
    671/1296
    """
    rules = limits.known(rules)
    weights, entries = Weights(rules.dice.law), rules.entries
    # The state is whether the piece has entered.
    chain = Chain(weights, [False], lambda _state, score: (score in entries, 1), ends=[True])
    return HittingTime(chain, False, True, N_("Throws"), partial(derivations.wait, rules))


def turn_total(rules: Ruleset | str) -> Distribution:
    """The law of a turn's total score on an open track, extra throws included.

    Args:
        rules: A ruleset, or a game's name.

    >>> turn_total("darion").mean
    4
    """
    rules = limits.known(rules)
    chain = Chain(Weights(rules.dice.law), [NEW_TURN], rules.turn_rules.on_open_track, ends=[None])
    return HittingTime(chain, NEW_TURN, None, N_("Total"), partial(derivations.turn, rules))


def hit(rules: Ruleset | str, distance: int, within: str = "turn") -> Exact:
    """The chance that a lone pursuer on an open track lands exactly so many squares ahead.

    Args:
        rules: A ruleset, or a game's name.
        distance: How many squares ahead. For a piece on a real position, see `risk`.
        within: "throw", or "turn", in which any running total counts, not only the last.

    >>> hit("petits-chevaux", 8), hit("petits-chevaux", 8, within="throw")
    (1/36, 0)
    """
    rules = limits.known(rules)
    choice(within, "within", ("throw", "turn"), CalculationError)
    distance = count(distance, "distance", 1, limits.MAX_TRACK, CalculationError)
    if within == "throw":
        return throw(rules)[distance]
    weights = Weights(rules.dice.law)
    limits.check_track(distance, weights)

    def step(state: PieceState, score: int) -> tuple[PieceState | str, int]:
        turn, gain = rules.turn_rules.on_open_track(state.turn, score)
        place = state.place + gain
        if place == distance:
            return "hit", 1
        return (PieceState(place, turn) if turn and place < distance else "missed"), 1

    start = PieceState(0)
    return Chain(weights, [start], step, ends=["hit", "missed"]).chance_of({"hit"}, start)
