"""A two-player game as tables, made from the engine's own moves.

A *hand* is where one player's pieces stand. The players face each other across the board, so the
same tables serve both, and a position is two hands: the thrower's, then the other's.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb
from typing import Any, NamedTuple

import numpy as np

from pachisi._game.engine.moves import Move, legal_moves
from pachisi._game.engine.position import Position
from pachisi._game.rules.board import Path
from pachisi._game.rules.parts import Stop
from pachisi._game.rules.rulesets import Ruleset
from pachisi._game.rules.track import encode
from pachisi._game.rules.turn import NEW_TURN, PLAYS
from pachisi._support.i18n import _, all_of
from pachisi.errors import CalculationError

KNOWN_RULES = (
    {"players", "pieces", "to_win", "dice", "enter_on", "again_on", "again_when_blocked"}
    | {"squares", "safe", "lane_out", "lane_home", "ring", "stairs", "goal", "grace_finishes"}
    | {"jumping", "sharing", "castles", "promotion", "keep_promotion"}
    | {"enter_at_score", "free_entry", "one_out", "again_on_capture"}
)
KNOWN_WITH_ONE_PIECE = KNOWN_RULES | {"blocks", "must_enter"}
# The option that turns off a rule that the solver does not know.
REMEDIES = {
    "two_colours": "stables=1",
    "may_pass": "may_pass=False",
    "three_sixes": "three_sixes=False",
    "blocks": "blocks=False",
    "must_enter": "pieces=1",
}
MAX_PIECES = 2
BARRED = -1
Array = Any


class Duel(NamedTuple):
    """Hands are numbered from the least advanced; the last number stands for all that have won."""

    chances: Array  # [score]
    again: Array  # [score, play]: whether it earns another throw, for each of PLAYS
    leaps: Array  # [hand, score, piece]: the move that it could make alone, or 0 for none
    onward: Array  # [hand, score, piece, captures]: the hand after that move
    effects: Array  # [leap, other hand]: the other hand after it, or BARRED
    numbers: Array  # [code of the first piece, code of the last]: the hand's number
    ranks: Array  # [hand]: how advanced it is

    @classmethod
    def empty(cls) -> "Duel":
        """Tables of the right types with nothing in them, so that numba compiles only once."""
        types = [(1, "f8"), (2, "u1"), (3, "i4"), (4, "i2"), (2, "i2"), (2, "i2"), (1, "i8")]
        return cls(*(np.zeros((0,) * axes, kind) for axes, kind in types))


def check_known(rules: Ruleset) -> None:
    """Refuse rules in which a position is more than two hands, or a move more than one leap."""
    unknown = rules.unknown_to(KNOWN_RULES if rules.pieces > 1 else KNOWN_WITH_ONE_PIECE)
    remedies = ["players=2"] if rules.players != 2 else []
    remedies += [option for rule, option in REMEDIES.items() if rule in unknown]
    if remedies:
        message = _(
            "Best play cannot be worked out for these rules. Add {options} to the ruleset.",
            options=", ".join(remedies),
        )
    elif unknown:
        message = _("The solver does not cover {rules}. Simulate the game.", rules=all_of(unknown))
    elif _seen_from(*rules.paths) != _seen_from(*reversed(rules.paths)):
        message = _("The solver needs a board that is the same for both players.")
    else:
        return
    raise CalculationError(message)


def _seen_from(own: Path, other: Path) -> Path:
    """The path with its squares renumbered, to compare the board as each player sees it."""
    both = [*own.squares, *other.squares]
    return replace(own, squares=list(map(both.index, both)))


def _ranks(rules: Ruleset) -> dict[int, int]:
    """Each code that a piece can have, and how advanced it is. Most moves raise that rank."""
    path, switches = rules.route, rules.switches
    if not switches.promotion:
        return {encode(place): place for place in range(path.finish + 1)}
    ranks = {encode(place): place for place in range(path.turn_in + 1)}
    promoted = range(0 if switches.keep_promotion else path.gate, path.finish + 1)
    return ranks | {encode(place, promoted=True): path.finish + place for place in promoted}


def positions(rules: Ruleset) -> int:
    """The pairs of hands, a few impossible ones included."""
    return comb(len(_ranks(rules)) + rules.pieces - 1, rules.pieces) ** 2


@lru_cache(maxsize=4)
def duel_of(rules: Ruleset) -> Duel:
    piece_ranks = _ranks(rules)
    every = combinations_with_replacement(sorted(piece_ranks), rules.pieces)
    ranks = {hand: sum(piece_ranks[code] for code in hand) for hand in every}
    hands = [hand for hand in ranks if not Position.of(rules, [hand, ()]).winners(0)]
    hands.sort(key=ranks.__getitem__)  # so that sweeps from the last hand converge quickly
    won, scores, codes = len(hands), rules.dice.scores, len(rules.track.squares[0])
    numbers = np.full((codes, codes), won, np.int16)
    for number, hand in enumerate(hands):
        numbers[hand[0], hand[-1]] = number

    firsts, lasts = np.array([(hand[0], hand[-1]) for hand in hands]).T
    leaps = np.zeros((won, len(scores), rules.pieces), np.int32)
    onward = np.zeros((*leaps.shape, 2), np.int16)
    effects, known = [np.full(won, BARRED, np.int16)], {}
    for number, hand in enumerate(hands):
        alone = Position.of(rules, [hand, ()])
        for n, score in enumerate(scores):
            for move in legal_moves(alone, 0, score):
                if move.is_pass:
                    continue
                if (move.code, score) not in known:
                    known[move.code, score] = len(effects)
                    effects.append(_effect(move, numbers, firsts, lasts))
                place = number, n, rules.pieces - 1 if move.code == hand[-1] else 0
                leaps[place] = known[move.code, score]
                for captures in (0, 1):
                    after = move._replace(hits=captures).after.codes[0]
                    onward[*place, captures] = numbers[after[0], after[-1]]

    again = [[bool(rules.next_turn(NEW_TURN, s, *play)) for play in PLAYS] for s in scores]
    return Duel(
        chances=np.array([float(chance) for _score, chance in rules.dice.law]),
        again=np.array(again, np.uint8),
        leaps=leaps,
        onward=onward,
        effects=np.array(effects),
        numbers=numbers,
        ranks=np.array([ranks[hand] for hand in hands], np.int64),
    )


def _effect(move: Move, numbers: Array, firsts: Array, lasts: Array) -> Array:
    """What a move makes of each enemy hand, given as its first and last codes."""
    fates = np.arange(len(numbers))
    for code, fate in _encounters(move):
        fates[code] = fate
    low, high = np.sort([fates[firsts], fates[lasts]], axis=0)
    return np.where(low == BARRED, np.int16(BARRED), numbers[low, high])


def _encounters(move: Move) -> Iterator[tuple[int, int]]:
    """Each enemy piece that the move could meet, and what becomes of it."""
    rules = move.before.rules
    leap = rules.track.leaps(0, move.score, rules.switches.free_entry)[move.code]
    assert not isinstance(leap, Stop)
    _end, landing, crossed, _steps = leap
    for code, square in enumerate(rules.track.squares[1]):
        if square & (landing | crossed):
            met = legal_moves(Position.of(rules, [[move.code], [code]]), 0, move.score)[0]
            yield code, BARRED if met.is_pass else met.after.codes[1][0]
