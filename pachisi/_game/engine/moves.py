"""What a score allows on a position. One function decides both what moves and what is stuck."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pachisi._support.i18n import _

from ..rules.parts import Stop
from ..rules.track import Steps
from ..rules.turn import NEW_TURN, Turn
from . import sentences
from .position import Piece, Position, squares_held

# The game just before a throw: the position, the player, and the winners.
Moment = tuple[Position, int, tuple[str, ...]]


class Move(NamedTuple):
    """One way to play a score; `str(move)` says it in a sentence. A pass has no start or end."""

    before: Position
    mover: int  # the colour, by rank
    score: int
    code: int  # the piece that moves; when several enter, the first
    end: int | None
    pieces: int  # how many move: 0 for a pass
    hits: int  # the square on which it captures, if it does
    steps: Steps

    @property
    def colour(self) -> str:
        return self.before.rules.colours[self.mover]

    @property
    def player(self) -> str:
        """Who makes the move: not its colour when a player has two."""
        seating = self.before.rules.seating
        return seating.players[seating.player_of(self.mover)]

    @property
    def is_pass(self) -> bool:
        return self.end is None

    @property
    def start(self) -> int | None:
        return None if self.end is None else self.code >> 1

    @property
    def piece(self) -> Piece:
        """The piece that moves, as it stands before the move."""
        return Piece(self.colour, self.code)

    @property
    def captured(self) -> tuple[Piece, ...]:
        """The pieces that it sends back, as they stood before the move."""
        return tuple(self.before.standing_on(self.hits)) if self.hits else ()

    @property
    def promotes(self) -> bool:
        return bool(self.hits) and self.before.rules.switches.promotion and not self.code & 1

    @property
    def starts_lap(self) -> bool:
        rules, piece = self.before.rules, self.piece
        path = rules.paths[self.mover]
        return piece > 0 and rules.track.starts_lap(path, piece + self.score, piece.promoted)

    @property
    def next_turn(self) -> Turn | None:
        """What is left of the player's turn after it, if anything."""
        before = self.before
        return before.rules.next_turn(before.turn, self.score, self.end is not None, self.hits > 0)

    @property
    def throws_again(self) -> bool:
        """Whether it earns another throw, should the game and the player go on."""
        return self.next_turn is not None

    @property
    def after(self) -> Position:
        """The position that it leads to."""
        return self._position_with(self.next_turn or NEW_TURN)

    def _position_with(self, turn: Turn) -> Position:
        before, end = self.before, self.end
        if end is None:
            return before if turn == before.turn else replace(before, turn=turn)
        rules, mover, pieces, hits = before.rules, self.mover, self.pieces, self.hits
        squares = rules.track.squares
        codes, held = list(before.codes), list(before.held)

        own = list(codes[mover])
        promoted = bool(hits) and rules.switches.promotion
        # Promoted pieces sort last among the waiting ones, and leave first.
        index = bisect_right(own, self.code)
        while pieces:
            index, pieces = index - 1, pieces - 1
            own[index] = 2 * end + (own[index] & 1 | promoted)
        own.sort()
        codes[mover], held[mover] = tuple(own), squares_held(squares[mover], own)

        if hits:
            kept = int(rules.switches.keep_promotion)  # of a captured piece's code: the star or 0
            for enemy in rules.seating.enemies[mover]:
                left = (c & kept if squares[enemy][c] == hits else c for c in codes[enemy])
                codes[enemy] = tuple(sorted(left))
                held[enemy] &= ~hits
        return Position(rules, tuple(codes), tuple(held), turn)

    @property
    def alternatives(self) -> tuple[Move, ...]:
        """All the moves that its player had, itself included."""
        return legal_moves(self.before, self.before.rules.seating.player_of(self.mover), self.score)

    def __str__(self) -> str:
        if self.end is None:
            is_lost = self.before.turn.loses(self.score)
            return sentences.passing(self.player, is_lost, has_choice=len(self.alternatives) > 1)
        rules, piece = self.before.rules, self.piece
        travel = sentences.travel(rules, self.mover, piece, self.end, self.pieces)
        return sentences.moving(rules, travel, self.captured, self.promotes, self.starts_lap)

    def __repr__(self) -> str:
        return f"<Move {self.notation}>"

    @property
    def label(self) -> str:
        """The move as its button names it."""
        if self.end is None:
            return _("Pass")
        start = _("Enter") if self.start == 0 else repr(self.piece).replace("*", "★")
        return f"{start} → {self.end}"

    @property
    def notation(self) -> str:
        """The move as a saved game holds it."""
        if self.end is None:
            return "pass"
        return f"{self.colour} {self.piece!r}-{self.end}"


class Stuck(NamedTuple):
    """A piece that cannot play the score; `str(stuck)` gives the rule that stops it."""

    before: Position
    mover: int
    score: int
    code: int
    stop: Stop

    @property
    def colour(self) -> str:
        return self.before.rules.colours[self.mover]

    @property
    def start(self) -> int:
        return self.code >> 1

    @property
    def piece(self) -> Piece:
        return Piece(self.colour, self.code)

    def __str__(self) -> str:
        return sentences.stopped(self.before, self.mover, self.piece, self.score, self.stop)

    def __repr__(self) -> str:
        return f"<Stuck {self.colour} {self.piece!r}: {self.stop.name}>"


# Move(...) goes through a Python function, which costs a tenth of the time of a game.
_move = partial(tuple.__new__, Move)


def legal_moves(
    position: Position, player: int, score: int, stuck: list[Stuck] | None = None
) -> tuple[Move, ...]:
    """The player's moves by colour, then from the last piece to the leader, then any pass.

    Bots break ties by this order, so it is released. Pieces that cannot move are added to `stuck`.
    """
    rules = position.rules
    track, switches, seating = rules.track, rules.switches, rules.seating
    held = position.held
    friends = enemies = 0
    for colour in seating.friends[player]:
        friends |= held[colour]
    for colour in seating.enemies[player]:
        enemies |= held[colour]
    blocks = position.blocks_against(player) if switches.blocks else 0
    is_lost = switches.three_sixes and position.turn.loses(score)

    moves = []
    for colour in seating.colours_moved[player]:
        codes, retired = position.codes[colour], 2 * rules.paths[colour].finish
        leaps = track.leaps(colour, score, switches.free_entry and codes[-1] < 2)
        # All waiting pieces give one move, led by a promoted one if there is one.
        previous = 0 if switches.keep_promotion and 1 in codes else -1
        for code in codes:
            if code == previous or code >= retired:
                continue
            previous = code
            leap = leaps[code]
            if is_lost:
                stop = Stop.THIRD_SIX
            elif not isinstance(leap, tuple):
                stop = leap
            else:
                end, square, crosses, steps = leap
                if blocks and (crosses | square) & blocks:
                    stop = Stop.BLOCK
                elif crosses & (friends | enemies) and not switches.jumping:
                    stop = Stop.IN_THE_WAY
                elif square & friends and not switches.sharing:
                    stop = Stop.OCCUPIED
                elif switches.castles and square & enemies & track.safe:
                    stop = Stop.CASTLE_HELD
                else:
                    pieces = 1
                    if code < 2 and switches.sharing:
                        waiting = codes.count(0) + codes.count(1)
                        pieces = min(track.enter_on.get(score, 1), waiting)
                    hits = square & enemies & ~track.safe
                    moves.append(_move((position, colour, score, code, end, pieces, hits, steps)))
                    continue
            if stuck is not None:
                stuck.append(Stuck(position, colour, score, code, stop))

    if switches.must_enter and len(moves) > 1 and position.codes[player][0] == 0:
        moves = _obliged(moves, stuck)
    if switches.may_pass or not moves:
        moves.append(_move((position, player, score, 0, None, 0, 0, ())))
    return tuple(moves)


def _obliged(moves: list[Move], stuck: list[Stuck] | None) -> list[Move]:
    """While a piece waits: clear the start square if possible, or else enter if possible."""
    for code, stop in ((2, Stop.CLEAR_THE_START), (0, Stop.ENTER_FIRST)):
        if obliged := [move for move in moves if move.code == code]:
            if stuck is not None:
                stuck += (Stuck(*move[:4], stop) for move in moves if move.code != code)
                stuck.sort(key=lambda piece: piece.code)
            return obliged
    return moves


def moment_after(move: Move, player: int) -> Moment:
    """Where a player's move leaves the game."""
    turn, end = move.next_turn, move.end
    after = move._position_with(turn or NEW_TURN)
    if end and end >= after.rules.paths[move.mover].home and (won := after.winners(move.mover)):
        return after, player, won
    return after, next_player(after, player, turn is not None), ()


def next_player(position: Position, player: int, again: bool) -> int:
    """Who throws next. A team's player with nothing left to move is skipped."""
    rules = position.rules
    players = len(rules.seating.players)
    if not again:
        player = (player + 1) % players
    if rules.switches.teams:
        while position.codes[player][0] >> 1 >= rules.paths[player].home:
            player = (player + 1) % players
    return player
