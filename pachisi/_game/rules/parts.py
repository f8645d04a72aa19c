"""The parts that a game is declared from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from types import SimpleNamespace
from typing import NamedTuple

from ..dice import Dice, Die
from .board import Board


class Stop(Enum):
    """The rule that keeps a piece from moving."""

    NO_SCORE = auto()
    NOT_AN_ENTRY = auto()
    PAST_THE_FINISH = auto()
    PAST_THE_STAIRS = auto()
    WRONG_STEP = auto()
    NEEDS_GRACE = auto()
    IN_THE_WAY = auto()
    OCCUPIED = auto()
    CASTLE_HELD = auto()
    BLOCK = auto()
    THIRD_SIX = auto()
    CLEAR_THE_START = auto()
    ENTER_FIRST = auto()


@dataclass(frozen=True, slots=True)
class Switches:
    """The ways in which the games of the family differ, apart from board and dice."""

    jumping: bool = True  # a piece may pass others
    sharing: bool = True  # friends may stand on one square
    castles: bool = False  # a safe square shuts out enemies instead of holding all colours
    promotion: bool = False  # only a piece that has captured may leave the ring
    keep_promotion: bool = False
    enter_at_score: bool = False  # an entering piece moves by the score, not just to 1
    free_entry: bool = False  # a colour with every piece waiting enters on any score
    grace_finishes: bool = False  # an entry score takes a piece home from the last square
    again_on_capture: bool = False
    blocks: bool = False  # two pieces of one colour on a square bar the way to enemies
    three_sixes: bool = False  # the third 6 of a turn is lost, and ends the turn
    one_out: bool = False  # one piece of each colour begins on 1
    must_enter: bool = False  # while pieces wait, clearing the start and entering come first
    may_pass: bool = False
    two_colours: bool = False  # each of two players has two opposite colours
    teams: bool = False  # four players form two sides, partners facing each other


class Words(NamedTuple):
    """A game's own words, as catalogue keys."""

    piece: str
    pieces: str
    from_base: str
    to_base: str
    safe_square: str = ""


class Option(NamedTuple):
    """A house rule: a flag, or a number among `choices`."""

    label: str
    default: bool | int
    choices: range | None = None
    changes_safe_squares: bool = False


@dataclass(frozen=True, eq=False)
class Declaration:
    """All that the package knows about one game. `board` and `switches` read its options."""

    name: str
    title: str
    picture: str  # how the board is drawn
    words: Words
    board: Callable[[SimpleNamespace], Board]
    switches: Callable[[SimpleNamespace], Switches]
    options: Mapping[str, Option] = field(default_factory=dict)
    sources: tuple[str, ...] = ()  # what the rules card says about where these rules come from
    colours: tuple[str, str, str, str] = ("red", "green", "blue", "yellow")
    clockwise: bool = True
    dice: Dice = field(default_factory=Die)
    pieces: int = 4
    enter_on: Mapping[int, int] = field(default_factory=lambda: {6: 1})
    again_on: frozenset[int] = frozenset({6})
    again_when_blocked: bool = True
