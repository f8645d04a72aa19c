"""`coach`: each legal move's winning chance, and which of them can be told apart."""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

import numpy as np

from ..engine.game import Game
from ..engine.moves import Move, moment_after
from ..errors import PlayError
from ..findings import Report
from ..i18n import _, all_of, capital
from ..intervals import TAIL
from ..numerals import format_number
from ..solver.duels import Array
from ..solver.solving import TIE, Solution, solve_if_quick
from ..strategy.roster import BOTS
from . import settings
from .batches import play
from .matches import UNFINISHED, Match
from .measures import Measure
from .reasons import reasons

PLAY_OUTS = 1_200  # for each move, which keeps the standard error under 1.5 points
LONGEST_PLAY_OUT = 20_000
FALSE_VERDICTS = 0.004  # the most often that the best move may be ruled out


class Rating(NamedTuple):
    """A move's winning `chance`, its standard `error` if simulated, and what the move does."""

    move: Move
    chance: float
    error: float
    reasons: tuple[str, ...]


class Advice(Report):
    """`ratings` follows `game.moves`. `best` holds each move that no other is shown to beat."""

    def __init__(
        self, ratings: Sequence[Rating], best: Sequence[Move], games: int, unfinished: int = 0
    ) -> None:
        self.ratings, self.best = tuple(ratings), tuple(best)
        self.games, self._unfinished = games, unfinished  # play-outs of each move; 0 if solved

    def _table(self) -> tuple[list[str], list[list[str]], str]:
        has_verdict = len(self.best) < len(self.ratings)
        rows = [
            [
                "✔ " * (has_verdict and rating.move in self.best) + _name(rating.move),
                self._figure(rating),
                capital(", ".join(rating.reasons) or _("just moves on")),
            ]
            for rating in self.ratings
        ]
        heading = [_("Move"), _("Wins"), _("What it does")]
        return heading, rows, f"{self._verdict()} {self._method()}".strip()

    def _figure(self, rating: Rating) -> str:
        if not self.games:
            return format_number(rating.chance, 2, percent=True)
        chance, error = (
            format_number(rating.chance, 1, percent=True),
            format_number(100 * rating.error, 1),
        )
        return f"{chance}\u00a0±\u00a0{error}"

    def _verdict(self) -> str:
        if len(self.ratings) == 1:
            return ""
        if len(self.best) == 1:
            return _("{move} is the best.", move=_name(self.best[0]))
        if len(self.best) == len(self.ratings):
            return _("Too close to call.")
        return _("Too close to call between {moves}.", moves=all_of(map(_name, self.best)))

    def _method(self) -> str:
        if not self.games:
            return _(
                "Worked out for best play by both, to within {error}.",
                error=format_number(Solution.error, 6),
            )
        method = _(
            "Simulated games for each move, between careful bots: {n}. After ± comes the "
            "standard error.",
            n=format_number(self.games),
        )
        if self._unfinished:
            method += " " + _("Unfinished: {n}.", n=format_number(self._unfinished))
        return method

    def __repr__(self) -> str:
        return f"<Advice: {' or '.join(move.notation for move in self.best)}>"


def _name(move: Move) -> str:
    needs_colour = move.before.rules.switches.two_colours and not move.is_pass
    return f"{move.label} ({_(move.colour)})" if needs_colour else move.label


def coach(game: Game, *, seconds: float | None = 3) -> Advice:
    """Rate the moves of a game with a score to play.

    It uses the solver where that is ready or quick, and otherwise plays each move out 1,200
    times, or as often as `seconds` allows. A move is ruled out only if as many fresh games agree.

    >>> from pachisi import ruleset
    >>> duel = ruleset("petits-chevaux", players=2, stables=1, pieces=2, ring=12)
    >>> game = Game(duel, position="red: 1 8; blue: 4")
    >>> game.throw(2)
    2
    >>> coach(game).best
    (<Move red 8-10>,)
    """
    if not isinstance(game, Game) or not game.moves:
        raise PlayError(_("The coach needs a game with a score to play. Call game.throw() first."))
    seconds, moves = settings.checked_seconds(seconds), game.moves
    if solution := solve_if_quick(game.rules):
        ratings = [Rating(m, solution.win_chance(m), solution.error, (*reasons(m),)) for m in moves]
        top = max(rating.chance for rating in ratings)
        return Advice(ratings, [r.move for r in ratings if r.chance >= top - TIE], 0)

    side = game.rules.seating.friends[moves[0].mover][0]
    seed, half = game.seed + game.thrown, seconds and seconds / 2
    winners = _play_outs(game, seed, half)
    won = winners == side
    leader = int(won.sum(axis=1).argmax())
    beaten = []
    if any(beats(won[leader], row, TAIL) for row in won):
        # The leader was picked for its luck as well as its worth, so it is tried on other games.
        fresh = _play_outs(game, seed + 2**63, half)
        winners = np.hstack([winners, fresh])
        beaten = ruled_out(leader, fresh == side, winners == side)
    measures = [Measure.of_chance(int(row.sum()), len(row)) for row in winners == side]
    ratings = [
        Rating(m, x.value, x.error, (*reasons(m),)) for m, x in zip(moves, measures, strict=True)
    ]
    best = [move for n, move in enumerate(moves) if n not in beaten]
    return Advice(ratings, best, winners.shape[1], int((winners == UNFINISHED).sum()))


def _play_outs(game: Game, seed: int, seconds: float | None) -> Array:
    """A row of winners for each move. All the rows meet the same throws, for a fair comparison."""
    rules = game.rules
    bots = [BOTS["careful"]] * rules.players
    moments = [moment_after(move, rules.colours.index(game.turn)) for move in game.moves]
    matches = [
        Match(after, player, bots, seed % 2**64, LONGEST_PLAY_OUT)
        for after, player, ends in moments
        if not ends
    ]
    results = (
        [played.winner for played in play(matches, PLAY_OUTS, seconds, quiet=True)]
        if matches
        else []
    )
    games, remaining = len(results[0]) if results else PLAY_OUTS, iter(results)
    return np.array(
        [
            np.full(games, rules.colours.index(ends[0])) if ends else next(remaining)
            for _after, _player, ends in moments
        ]
    )


def ruled_out(leader: int, fresh: Array, pooled: Array) -> list[int]:
    """The moves that the leader beats on the fresh games, and clearly on all the games."""
    level = FALSE_VERDICTS / (len(pooled) - 1)  # any other move could have been the leader
    return [
        n
        for n in range(len(pooled))
        if beats(fresh[leader], fresh[n], TAIL) and beats(pooled[leader], pooled[n], level)
    ]


def beats(one: Array, other: Array, level: float) -> bool:
    """The sign test, on the games that one of two moves won and the other did not."""
    gained, lost = int((one & ~other).sum()), int((other & ~one).sum())
    return bool(sum(comb(gained + lost, k) for k in range(lost + 1)) / 2 ** (gained + lost) < level)
