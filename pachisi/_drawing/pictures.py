"""A whole board as a picture that any notebook can show."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from html import escape

from pachisi._game.engine import commentary
from pachisi._game.engine.game import Game
from pachisi._game.engine.position import Position, colour_index
from pachisi._game.rules.rulesets import Ruleset, as_rules

from . import falls
from .board import Board
from .circles import Circles
from .cloth import Cloth
from .houses import Houses
from .markup import INK, PAPER, box, placed, svg, tag, text
from .pieces import stack_picture, stacks
from .stables import stables
from .yards import Yards

PIXELS = 440
BOARDS: dict[str, Callable[[Ruleset], Board]] = {
    "cloth": Cloth,
    "stables": stables,
    "houses": Houses,
    "yards": Yards,
    "circles": Circles,
}


@dataclass(frozen=True)
class Picture:
    """A drawing that shows in a notebook. `svg` is its source."""

    svg: str = field(repr=False)
    description: str

    def _repr_svg_(self) -> str:
        return self.svg

    def _repr_png_(self) -> bytes | None:
        """Jupyter hides SVG in a notebook that it does not trust yet, and shows this instead."""
        try:
            from resvg_py import svg_to_bytes
        except ImportError:  # there is no build for Python in a browser
            return None
        return bytes(svg_to_bytes(svg_string=self.svg))


@lru_cache(maxsize=32)
def board_of(rules: Ruleset) -> Board:
    return BOARDS[rules.declaration.picture](rules)


def draw(subject: Game | Position | Ruleset | str, *, numbers: bool | str = False) -> Picture:
    """Draw a board, as a picture whose SVG source is its `svg`.

    Args:
        subject: a game, a position, or rules, which are drawn before the first throw.
        numbers: the colour whose progress numbers are written on the squares. True means the colour
            to play.
    """
    if isinstance(subject, Game):
        position = subject.position
    elif isinstance(subject, Position):
        position = subject
    else:
        position = Position.opening(as_rules(subject))
    rules = position.rules
    board = board_of(rules)
    if numbers is True:
        numbers = subject.turn if isinstance(subject, Game) else rules.colours[0]
    numbered = rules.colours[colour_index(numbers, rules.colours)] if numbers else None

    description = f"{rules.declaration.title}. {position}"
    layers = [board.background(), board.writing(numbered)]
    layers += [stack_picture(board, stack) for stack in stacks(board, position)]
    if not isinstance(subject, Game):
        return framed(board, layers, description)
    strip = placed(0, 1.12 * board.half, scale=board.half / 7.5)
    layers.append(tag("g", _caption(subject), transform=strip))
    return framed(board, layers, f"{description}. {commentary.status(subject)}", tallness=1.11)


def framed(board: Board, layers: list[str], description: str, tallness: float = 1) -> Picture:
    side = 2 * board.half
    source = svg(
        tag("title", escape(description)),
        layers,
        view=(-board.half, -board.half, side, side * tallness),
        width=PIXELS,
        height=round(PIXELS * tallness),
        role="img",
    )
    return Picture(source, description)


def _caption(game: Game) -> list[str]:
    """A strip 15 wide: who is to play, and the pending throw."""
    strip = box(0, 0, 14.94, 1.44, rx=0.3, fill=PAPER, stroke="#d9c7a6", stroke_width=0.05)
    status = commentary.status(game)
    if game.score is None:
        return [strip, text(status, 0, 0, 0.6, fill=INK)]
    thrown = falls.fall(game.rules.dice, game.score, game.thrown)
    return [
        strip,
        text(status, -7, 0, 0.56, fill=INK, text_anchor="start"),
        tag("g", thrown, transform=placed(4, 0, scale=0.88)),
    ]
