"""Where every piece stands."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from pachisi._support.arguments import shown, suggestion
from pachisi._support.i18n import LANGUAGES, _, speaking
from pachisi.errors import PositionError

from ..rules.rulesets import Ruleset
from ..rules.track import encode
from ..rules.turn import NEW_TURN, Turn


class Piece(int):
    """A piece's progress number, which also knows its `colour` and whether it is `promoted`."""

    colour: str
    promoted: bool

    def __new__(cls, colour: str, code: int) -> Piece:
        piece = super().__new__(cls, code >> 1)
        piece.colour, piece.promoted = colour, bool(code & 1)
        return piece

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self.colour, encode(self, self.promoted)

    def __repr__(self) -> str:
        return f"{self:d}*" if self.promoted else f"{self:d}"


class UnknownColourError(PositionError, KeyError):
    """Also a KeyError, so that `in` and `get` work on a position."""

    __str__ = PositionError.__str__  # KeyError would put the message in quotes


@dataclass(slots=True, eq=False, repr=False)  # never changed, but `frozen` would slow every move
class Position(Mapping[str, tuple[Piece, ...]]):
    """A read-only mapping from each colour in play to its pieces. `str` gives the notation."""

    rules: Ruleset
    codes: tuple[tuple[int, ...], ...]  # by colour, ascending
    held: tuple[int, ...]  # by colour, the set of squares that it stands on
    turn: Turn = NEW_TURN  # not part of the notation

    @classmethod
    def of(cls, rules: Ruleset, codes: Sequence[Sequence[int]], turn: Turn = NEW_TURN) -> Position:
        ordered = tuple(tuple(sorted(pieces)) for pieces in codes)
        return cls(rules, ordered, tuple(map(squares_held, rules.track.squares, ordered)), turn)

    @classmethod
    def opening(cls, rules: Ruleset) -> Position:
        pieces = [encode(1 if rules.switches.one_out else 0)] + [encode(0)] * (rules.pieces - 1)
        return cls.of(rules, [pieces] * len(rules.colours))

    @classmethod
    def lone(cls, rules: Ruleset, progress: int, turn: Turn) -> Position:
        """The position in a game of one player with one piece."""
        return cls.of(rules, [[encode(progress)]], turn)

    def __getitem__(self, colour: str) -> tuple[Piece, ...]:
        codes = self.codes[colour_index(colour, self.rules.colours)]
        return tuple(Piece(colour, code) for code in codes)

    def __iter__(self) -> Iterator[str]:
        return iter(self.rules.colours)

    def __len__(self) -> int:
        return len(self.codes)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (self.codes, self.turn, self.rules) == (other.codes, other.turn, other.rules)

    def __hash__(self) -> int:
        return hash((self.codes, self.turn))

    def __str__(self) -> str:
        return "; ".join(f"{colour}: {' '.join(map(repr, self[colour]))}" for colour in self)

    def __repr__(self) -> str:
        return f"<Position {self}>"

    def _repr_svg_(self) -> str:
        from pachisi._drawing.pictures import draw

        return draw(self).svg

    def standing_on(self, squares: int) -> list[Piece]:
        """The pieces on a set of squares."""
        return [
            Piece(name, code)
            for colour, name in enumerate(self.rules.colours)
            for code in self.codes[colour]
            if self.rules.track.squares[colour][code] & squares
        ]

    def blocks_against(self, colour: int) -> int:
        """The squares on which an enemy colour has two pieces or more, safe ones apart."""
        track, doubled = self.rules.track, 0
        for enemy in self.rules.seating.enemies[colour]:
            for code, neighbour in pairwise(self.codes[enemy]):
                if code == neighbour:
                    doubled |= track.squares[enemy][code]
        return doubled & ~track.safe

    def threat(self, colour: int, progress: int) -> int:
        """A rough chance that an enemy's next throw lands here: each enemy's chance, added up."""
        track = self.rules.track
        square = track.squares[colour][2 * progress] & ~track.safe
        enemies = self.rules.seating.enemies[colour] if square else ()
        return sum(track.threats(e, code)[square] for e in enemies for code in set(self.codes[e]))

    def winners(self, colour: int) -> tuple[str, ...]:
        """The colours on this one's side if they have finished enough pieces, or else ()."""
        rules = self.rules
        side = rules.seating.friends[colour]
        finished = sum(code >> 1 >= rules.paths[c].home for c in side for code in self.codes[c])
        if finished < rules.to_win:
            return ()
        return tuple(rules.colours[friend] for friend in side)

    @property
    def any_winners(self) -> tuple[str, ...]:
        return max((self.winners(colour) for colour in range(len(self))), key=len)


def squares_held(squares: Sequence[int], codes: Sequence[int]) -> int:
    held = 0
    for code in codes:
        held |= squares[code]
    return held


def colour_index(name: object, colours: Sequence[str]) -> int:
    """The rank of a colour among those allowed here."""
    if name in colours:
        return colours.index(name)
    # Colours are never translated in code, so 'rouge' is best answered with 'red'.
    meant = name
    for code in LANGUAGES:
        with speaking(code):
            meant = next((c for c in colours if _(c) == str(name).lower()), meant)
    unknown = _("{name} is not playing in this game.", name=shown(name))
    raise UnknownColourError(f"{unknown} {suggestion(meant, colours)}")
