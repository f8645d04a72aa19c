"""One throw, the wait to enter, and one turn."""

from collections.abc import Iterable
from functools import partial
from itertools import islice

from pachisi._game.dice import MAX_OUTCOMES, Dice
from pachisi._game.rules.rulesets import Ruleset, as_dice, rules_if_any
from pachisi._game.rules.turn import NEW_TURN
from pachisi._support.arguments import choice, count, shown, whole
from pachisi._support.i18n import N_, _
from pachisi.errors import CalculationError

from . import _derivations as derivations
from . import _limits as limits
from ._chain import Chain, PieceState
from ._distribution import Distribution
from ._hitting_time import HittingTime
from ._law_derivations import Explanation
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
    explain = Explanation(partial(derivations.throw, dice), gives_mean=True)
    return Distribution._of(chances, name=N_("Score"), _explain=explain)


def wait(rules: Ruleset | Dice | str, until: int | Iterable[int] | None = None) -> Distribution:
    """The law of the number of throws, not turns, up to and including the one awaited.

    Args:
        rules: A ruleset, dice, or the name of either.
        until: The score awaited, or a set of scores. If it is left out, those of a game's
            `enter_on`, or the highest score of dice.

    >>> wait("petits-chevaux").at_most(4), wait("die", until={1, 6}).mean
    (671/1296, 3)
    """
    dice, game = as_dice(rules), rules_if_any(rules)
    if until is not None:
        scores = _awaited(until, dice)
    else:
        scores = tuple(limits.known(game).entries if game else dice.scores[-1:])
    # The state is whether the score has come.
    chain = Chain(Weights(dice.law), [False], lambda _came, s: (s in scores, 1), ends=[True])
    return HittingTime(chain, False, True, N_("Throws"), partial(derivations.wait, dice, scores))


def _awaited(until: object, dice: Dice) -> tuple[int, ...]:
    given = list(islice(until, MAX_OUTCOMES + 1)) if isinstance(until, Iterable) else [until]
    if not given or any(whole(score) not in dice.scores for score in given):
        message = _(
            "until must be a score of these dice, such as {score}, or a set of them, not {value}.",
            score=dice.scores[-1],
            value=shown(until),
        )
        raise CalculationError(message)
    return tuple(score for score in dice.scores if score in given)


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
