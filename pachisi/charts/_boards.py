"""Heat maps on a game's own board."""

from collections.abc import Callable, Mapping
from typing import Any

from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import LinearSegmentedColormap, Normalize
from matplotlib.patches import Rectangle
from matplotlib.ticker import FuncFormatter

from pachisi._drawing.board import Cell
from pachisi._drawing.heat import heat_cells, shade, whole_percent
from pachisi._drawing.markup import INK, PAINT
from pachisi._drawing.pictures import board_of
from pachisi._game.rules.rulesets import Ruleset, as_rules
from pachisi._support.arguments import count, fraction, shown
from pachisi._support.i18n import _
from pachisi._support.numerals import format_number
from pachisi.errors import CalculationError

from ._style import FONT, PLAIN, canvas, need_numbers, write


def heat(
    rules: Ruleset | str,
    values: Mapping[int, Any] | Callable[[int], Any],
    *,
    percent: bool = True,
    label: str = "",
    ax: Axes | None = None,
) -> Axes:
    """Shade red's route by a value for each square.

    A square passed on the way out and on the way home is halved, the way out on top.

    Args:
        rules: the game whose board is drawn.
        values: a dict, a law or a function, which gives a number for each progress.
        percent: whether the values are chances, to be written as percentages.
        label: the chart's title.
        ax: the axes to draw on, or None for a new figure.
    """
    board = board_of(as_rules(rules))
    route, cells = board.route, heat_cells(board)
    # Neither end is a square: each gets a named box in an empty corner.
    ends = {0: (_("waiting"), -0.47), route.finish: (_("the finish"), 0.47)}
    if route.goal:
        del ends[route.finish]
    side = board.half / 6
    cells |= {
        n: Cell(x * board.half, 0.47 * board.half, side, side) for n, (_name, x) in ends.items()
    }
    numbers = _numbers(values, route.finish)
    # The two ends often have the value 1, so they are left out of the scale of colours.
    inner = [value for place, value in numbers.items() if 0 < place < route.finish]
    scale = Normalize(min(0, *numbers.values()), max(inner, default=0) or 1, clip=True)

    ax = canvas(ax, 8.2, 7)
    for seat, colour in enumerate(board.colours):
        lane = (board.cell(seat, n) for n in range(route.turn_in + 1, route.finish))
        for cell in lane:
            _square(ax, cell, PAINT[colour][1], "white")
    for place, cell in cells.items():
        fill, ink = shade(float(scale(numbers.get(place, 0))))
        _square(ax, cell, fill if place in numbers else "white", "#8c8c8c")
        size = min(FONT, 190 / board.half * min(0.5 * cell.width, 0.8 * cell.height))
        if place in numbers and size > 5:
            value = numbers[place]
            words = whole_percent(value) if percent else format_number(value, int(abs(value) < 10))
            write(ax, cell.x, cell.y, words, size * (0.85 if len(words) > 2 else 1), color=ink)
    for place, (name, _x) in ends.items():
        write(ax, cells[place].x, cells[place].y - 0.8 * side, name, FONT - 2)
    for place in filter(route.is_safe, range(route.gate, route.gate + route.ring)):
        _square(ax, board.cell(0, place), "none", INK, 2.2)
    turning = "↻" if board.rules.declaration.clockwise else "↺"
    notes = [_("{arrow} direction of play", arrow=turning)]
    if route.safe:
        notes.append(_("thick border: safe square"))
    write(ax, 0, board.half + 0.1, "   ·   ".join(notes), FONT - 2, va="top")

    colours = LinearSegmentedColormap.from_list("heat", [shade(0)[0], shade(1)[0]])
    ticks = FuncFormatter(lambda value, _n: format_number(value, percent=percent))
    beyond = "max" if max(numbers.values()) > scale.vmax else "neither"  # type: ignore[operator]
    bar = ax.figure.colorbar(
        ScalarMappable(scale, colours), ax=ax, shrink=0.7, format=ticks, extend=beyond
    )
    bar.ax.tick_params(labelsize=FONT - 1)
    ax.set_title(label, size=FONT + 1, **PLAIN)
    ax.set(xlim=(-board.half, board.half), ylim=(board.half, -board.half))
    return ax


def _numbers(values: object, finish: int) -> dict[int, float]:
    if callable(values):
        values = {place: values(place) for place in range(finish + 1)}
    if not isinstance(values, Mapping) or not values:
        raise CalculationError(_("Give a value for each square, as a dict or a function."))
    numbers = {}
    for place, value in values.items():
        need_numbers(bool(getattr(value, "free_symbols", None)))
        if (number := fraction(value)) is None:
            raise CalculationError(_("{value} is not a number.", value=shown(value)))
        numbers[count(place, _("A square"), 0, finish, CalculationError)] = float(number)
    return numbers


def _square(ax: Axes, cell: Cell, fill: str, edge: str, line: float = 0.7) -> None:
    x, y, width, height = cell
    corner = (x - width / 2, y - height / 2)
    ax.add_patch(Rectangle(corner, width, height, facecolor=fill, edgecolor=edge, linewidth=line))
