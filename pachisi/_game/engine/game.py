"""A game in progress: throws, moves, undo and redo."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from itertools import count

from pachisi._support import files
from pachisi._support.arguments import shown, whole
from pachisi._support.i18n import _, one_of
from pachisi.errors import PachisiError, PlayError, RulesError, SaveError

from ..rules.rulesets import Ruleset, as_rules
from . import chance, records, sentences
from .moves import Moment, Move, Stuck, legal_moves, moment_after, next_player
from .notation import read_position
from .position import Position, colour_index


class Game:
    """One game, played a throw and a move at a time.

    Args:
        rules: A ruleset, or a game's name.
        seed: The same seed gives the same throws; with none, every game differs.
        first: Who starts. Without it the players throw for it; from a `position`, red starts.
        position: Where the pieces stand, such as "red: 0 5 12*; blue: 9".

    >>> game = Game("petits-chevaux", position="red: 10; green: 1")
    >>> game.throw(5)
    5
    >>> print(game.moves[0])
    Red moves a horse from square 10 to square 15 and sends a green horse back to the stable.
    """

    def __init__(
        self,
        rules: Ruleset | str,
        *,
        seed: int | None = None,
        first: str | None = None,
        position: Position | str | None = None,
    ) -> None:
        self._rules = rules = as_rules(rules)
        self._seed = checked_seed(seed)
        self._throws = chance.Throws(rules.dice, self._seed, chance.THROWS)

        notation = str(position) if isinstance(position, Position) else position
        start = Position.opening(rules) if notation is None else read_position(rules, notation)
        players = rules.seating.players
        self._roll_off: tuple[dict[str, int], ...] = ()
        if first is None and position is None and len(players) > 1:
            self._roll_off = tuple(roll_off(rules, self._seed))
            first = starter(self._roll_off)
        player = 0 if first is None else colour_index(first, players)
        winners = start.any_winners
        if not winners:
            player = next_player(start, player, again=True)

        # Every throw, undone ones included: only the first `_thrown` are in force.
        # Throw n, with its move once played, leads from moment n to moment n + 1.
        self._moments: list[Moment] = [(start, player, winners)]
        self._scores: list[int] = []
        self._played: list[Move] = []
        self._thrown = 0
        self._position, self._player, self._winners = self._moments[0]
        self._moves: tuple[Move, ...] = ()

    @property
    def rules(self) -> Ruleset:
        return self._rules

    @property
    def seed(self) -> int:
        """The seed that was given, or the one drawn in its place."""
        return self._seed

    @property
    def position(self) -> Position:
        return self._position

    @property
    def turn(self) -> str:
        """The player who is to throw or move; after the end, the one who moved last."""
        return self._rules.colours[self._player]

    @property
    def winners(self) -> tuple[str, ...]:
        """The colours of the winning side in seat order, or () while the game goes on."""
        return self._winners

    @property
    def score(self) -> int | None:
        """The score waiting to be played, if any."""
        return self._moves[0].score if self._moves else None

    @property
    def moves(self) -> tuple[Move, ...]:
        """The legal moves: none before a throw, and at least one after it, as a pass is a move."""
        return self._moves

    @property
    def stuck(self) -> tuple[Stuck, ...]:
        """The player's pieces that cannot play the score, each with the rule that stops it."""
        stuck: list[Stuck] = []
        if self._moves:
            legal_moves(self.position, self._player, self._moves[0].score, stuck)
        return tuple(stuck)

    @property
    def history(self) -> tuple[Move, ...]:
        """The moves played so far, passes included: one for each throw."""
        played = self._thrown - 1 if self._moves else self._thrown
        return tuple(self._played[:played])

    @property
    def thrown(self) -> int:
        """How many throws have been made, a pending one included, the roll-off not."""
        return self._thrown

    @property
    def undone(self) -> int:
        """How many throws `redo` can bring back."""
        return len(self._scores) - self._thrown

    @property
    def roll_off(self) -> tuple[dict[str, int], ...]:
        """Each round of the throws that chose who starts, as a score for each player in it."""
        return tuple(dict(scores) for scores in self._roll_off)

    def throw(self, score: int | None = None) -> int:
        """Throw the dice, or enter a real or scripted throw, and return the score.

        Args:
            score: The score to enter. For lots it is their worth, not the number of counted faces.
        """
        n = self._thrown
        if self._moves or self._winners:
            raise self._refusal()
        if score is not None:
            score = possible_score(self._rules, score)
        if n < len(self._scores):
            if score is None:
                score = self._scores[n]
            del self._scores[n:], self._played[n:], self._moments[n + 1 :]
        elif score is None:
            score = self._throws.score(n)
        self._moves = legal_moves(self._position, self._player, score)
        self._scores.append(score)
        self._thrown = n + 1
        return score

    def play(self, move: Move) -> None:
        """Make a move.

        Args:
            move: One of `game.moves`.
        """
        if not self._moves:
            raise self._refusal()
        if type(move) is not Move or move not in self._moves:
            message = _("{move} is not a legal move now. Play one of game.moves.", move=shown(move))
            raise PlayError(message)
        if move.before is not self._position:  # an equal move, from another game
            move = self._moves[self._moves.index(move)]
        self._position, self._player, self._winners = moment = moment_after(move, self._player)
        self._moments.append(moment)
        self._played.append(move)
        self._moves = ()

    def undo(self) -> None:
        """Go back to just before the latest throw. The next `throw()` repeats its score."""
        if not self._thrown:
            raise PlayError(_("There is nothing to undo: no throw has been made."))
        self._go_to(self._thrown - 1)

    def redo(self) -> None:
        """Bring back the throw last undone, and its move if it had been played."""
        if not self.undone:
            raise PlayError(_("There is nothing to redo: no throw has been undone."))
        self._go_to(self._thrown + 1)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game to a JSON file, with any pending or undone throws: all or nothing.

        Args:
            path: The file to write.
        """
        files.save(path, records.encoded(self._record()), SaveError)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Game:
        """Replay a saved game, checking every throw and move against its rules.

        Args:
            path: A file written by `save`.
        """
        with records.reading(path) as record:
            return cls._replayed(record)

    def _record(self) -> records.Record:
        start, first, _winners = self._moments[0]
        return records.Record(
            rules=self._rules,
            seed=self._seed,
            position=str(start),
            first=self._rules.colours[first],
            roll_off=self._roll_off,
            scores=list(self._scores),
            moves=[move.notation for move in self._played],
            undone=self.undone,
        )

    @classmethod
    def _replayed(cls, record: records.Record) -> Game:
        game = cls(record.rules, seed=record.seed, first=record.first, position=record.position)
        game._roll_off = record.roll_off
        for n, score in enumerate(record.scores):
            try:
                game.throw(score)
                if n < len(record.moves):
                    game.play(game._move_written(record.moves[n]))
            except PlayError as error:
                raise PlayError(_("Throw {n}: {cause}", n=n + 1, cause=error)) from None
        game._go_to(game._thrown - record.undone)
        return game

    def _go_to(self, thrown: int) -> None:
        played = min(thrown, len(self._played))
        self._thrown, self._moves = thrown, ()
        self._position, self._player, self._winners = self._moments[played]
        if played < thrown:
            self._moves = legal_moves(self._position, self._player, self._scores[-1])

    def _move_written(self, notation: str) -> Move:
        for move in self._moves:
            if move.notation == notation:
                return move
        raise PlayError(_("{move} is not a legal move.", move=shown(notation)))

    def _refusal(self) -> PlayError:
        if self.winners:
            return PlayError(_("The game is over.") + " " + sentences.victory(self.winners))
        if self._moves:
            return PlayError(
                _("The {score} has not been played yet. Play one of game.moves.", score=self.score)
            )
        return PlayError(_("Throw before moving: call game.throw()."))

    def __repr__(self) -> str:
        return f"Game({self._rules!r}, first={self.turn!r}, position={str(self.position)!r})"

    def _repr_svg_(self) -> str:
        from pachisi._drawing.pictures import draw

        return draw(self).svg

    def _repr_png_(self) -> bytes | None:
        from pachisi._drawing.pictures import draw

        return draw(self)._repr_png_()


def possible_score(rules: Ruleset, score: object) -> int:
    number, scores = whole(score), rules.dice.scores
    if number is None or number not in scores:
        message = _(
            "{score} is not a possible score. These dice give {scores}.",
            score=shown(score),
            scores=one_of(scores),
        )
        raise PlayError(message)
    return number


def checked_seed(seed: object) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(6))  # short enough for any JSON reader
    number = whole(seed)
    if number is None:
        raise PachisiError(_("seed must be a whole number, not {value}.", value=shown(seed)))
    return number % 2**64


def starter(rounds: Iterable[dict[str, int]]) -> str:
    """Who wins a roll-off."""
    *_ties, last = rounds
    return max(last, key=last.__getitem__)


def roll_off(rules: Ruleset, seed: int) -> Iterator[dict[str, int]]:
    """Everyone throws once, then tied leaders throw again."""
    scores = map(chance.Throws(rules.dice, seed, chance.ROLL_OFF).score, count())
    leaders = list(rules.seating.players)
    for _round in range(records.MAX_ROLL_OFF):
        thrown = dict(zip(leaders, scores, strict=False))
        yield thrown
        leaders = [player for player in leaders if thrown[player] == max(thrown.values())]
        if len(leaders) == 1:
            return
    raise RulesError(_("These dice tie too often to choose who starts. Name a player in first."))
