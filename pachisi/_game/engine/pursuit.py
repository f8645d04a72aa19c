"""The positions of a turn that is spent trying to capture one piece."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pachisi._support.graphs import reachable

from ..rules.parts import Stop
from ..rules.turn import NEW_TURN
from .moves import Move, legal_moves, moment_after
from .position import Position

MAX_POSITIONS = 6_000


class Choices(NamedTuple):
    """One throw's outcomes, as whole weights. The rest of the total is a turn with no capture."""

    success: int
    onwards: list[tuple[int, list[int]]]  # a weight, and the numbered positions to choose from


class Pursuit:
    """Explores a turn one throw at a time. Positions are numbered from 0, the start."""

    def __init__(
        self, start: Position, player: int, prey: int, progress: int, weights: Mapping[int, int]
    ) -> None:
        self.rules = rules = start.rules
        self.choices: list[Choices] = []
        self._player, self._weights = player, weights
        self._target = rules.track.squares[prey][2 * progress] & ~rules.track.safe
        if start.any_winners:
            self._target = 0
        self._exposed = 0
        for enemy in rules.seating.enemies[player]:
            self._exposed |= start.held[enemy] & ~rules.track.safe
        switches = rules.switches
        # A player who may pass and throw again has no use for a piece that can capture nothing.
        self._may_idle = switches.may_pass and rules.again_when_blocked and switches.jumping
        self._in_range = cache(self._enemies_in_range)
        self._positions = [replace(start, turn=NEW_TURN)]
        self._numbers = {self._key(self._positions[0]): 0}

    @property
    def is_complete(self) -> bool:
        return len(self.choices) == len(self._positions)

    def explore(self, throws: int | None) -> int:
        """Follow the turn as far as asked, or as the limit allows. Return the throws followed."""
        depth = 0
        while not self.is_complete and depth != throws:
            if len(self._positions) > MAX_POSITIONS:
                return depth
            depth += 1
            for position in self._positions[len(self.choices) :]:
                self.choices.append(self._choices(position, is_last=depth == throws))
        return throws or depth

    def _choices(self, position: Position, is_last: bool) -> Choices:
        capturing, onwards = 0, []
        for score, weight in self._weights.items():
            moves = legal_moves(position, self._player, score)
            if any(move.hits & self._target for move in moves):
                capturing += weight
            elif not is_last:
                after = (self._number_after(move) for move in moves if move.throws_again)
                if options := sorted({number for number in after if number is not None}):
                    onwards.append((weight, options))
        return Choices(capturing, onwards)

    def _number_after(self, move: Move) -> int | None:
        """The number of the position after a move, or None if the capture is then impossible."""
        after, _player, winners = moment_after(move, self._player)
        if winners:
            return None
        key = self._key(after)
        if key not in self._numbers:
            if not any(
                self._in_range(colour, code) & self._target
                for colour in self.rules.seating.colours_moved[self._player]
                for code in after.codes[colour]
            ):
                return None
            self._numbers[key] = len(self._positions)
            self._positions.append(after)
        return self._numbers[key]

    def _key(self, position: Position) -> Hashable:
        codes, player = list(position.codes), self._player
        if self._may_idle:
            codes[player] = tuple(c for c in codes[player] if c == 0 or self._in_range(player, c))
        return *codes, position.turn

    def _enemies_in_range(self, colour: int, code: int) -> int:
        """The enemy squares that a piece might land on this turn, if nothing were in its way."""
        rules, landings = self.rules, set()

        def onwards(start: int) -> list[int]:
            ends = []
            for score in rules.dice.scores:
                leap = rules.track.leaps(colour, score, rules.switches.free_entry)[start]
                if not isinstance(leap, Stop):
                    end, hits = leap[0], leap[1] & self._exposed
                    landings.add(hits)
                    if rules.next_turn(NEW_TURN, score, True, hits > 0):
                        ends.append(2 * end + (start & 1))
            return ends

        reachable([code], onwards)
        return sum(landings)
