"""A journey's Markov chain as a graph."""

from math import cos, pi, sin

from matplotlib.axes import Axes
from matplotlib.patches import Circle, FancyArrowPatch

from pachisi._drawing.bars import EXACT, OBSERVED
from pachisi._drawing.markup import INK
from pachisi._support.i18n import _
from pachisi.errors import CalculationError
from pachisi.exact._journeys import Journey
from pachisi.exact._weights import Exact

from ._style import FONT, canvas, chance_label, check_size, write

MOST_STATES = 170
MOST_IN_LINE = 10
RADIUS = 0.2


def graph(journey: Journey, *, ax: Axes | None = None) -> Axes:
    """The states and their transitions. Up to ten stand in a line, with each arrow's chance.

    More go round a circle, and an arrow's thickness gives its chance.

    Args:
        journey: the result of `exact.journey` or `exact.race`.
        ax: the axes to draw on, or None for a new figure.
    """
    if not isinstance(journey, Journey):
        raise CalculationError(_("Give a journey or a race, such as exact.race(dice, 3)."))
    states = range(len(journey.piece_states))
    check_size(_("states"), len(states), MOST_STATES)
    if len(states) > MOST_IN_LINE:
        return _on_a_circle(journey, canvas(ax, 7.5, 7.5))

    ax = canvas(ax, min(11, 2.1 * len(states)), 3.6)
    backing = {"facecolor": "white", "edgecolor": "none", "pad": 1}
    top = bottom = 0.0
    for state in states:
        _node(ax, journey, state, (state, 0), RADIUS, FONT + 1)
        for target, chance in _transitions(journey, state):
            span = target - state
            if span == 0:
                ends, bend, height = ((state - 0.1, -0.17), (state + 0.1, -0.17)), 2.2, -0.53
            elif span == 1:
                ends, bend, height = ((state + RADIUS, 0), (target - RADIUS, 0)), 0.0, 0.13
            else:  # forwards above the line, backwards below
                x = y = 0.14 if span > 0 else -0.14
                ends, bend = ((state + x, y), (target - x, y)), -0.45
                height = y + 0.225 * (span - 2 * x)
            _arrow(ax, *ends, bend, linewidth=1.5, mutation_scale=16)
            write(ax, (state + target) / 2, height, chance_label(chance), FONT - 1, bbox=backing)
            top, bottom = max(top, height), min(bottom, height)
    ax.set(xlim=(states[0] - 0.4, states[-1] + 0.4), ylim=(bottom - 0.2, max(top, RADIUS) + 0.2))
    return ax


def _transitions(journey: Journey, row: int) -> list[tuple[int, Exact]]:
    return [(column, chance) for _row, column, chance in journey.matrix.row(row).row_list()]


def _on_a_circle(journey: Journey, ax: Axes) -> Axes:
    states = range(len(journey.piece_states))
    turn = 2 * pi / (len(states) + 1)
    radius = min(0.09, 0.46 * turn)

    def at(state: int, distance: float) -> tuple[float, float]:
        angle = turn * (state + 1)
        return distance * sin(angle), distance * cos(angle)

    for state in states:
        _node(ax, journey, state, at(state, 1), radius, min(FONT, 220 * radius))
        for target, chance in _transitions(journey, state):
            width = 1 if chance.free_symbols else 0.3 + 3 * float(chance)
            if target == state:
                loop = Circle(at(state, 1 + 1.3 * radius), 0.7 * radius, fill=False, color=EXACT)
                ax.add_patch(loop).set_linewidth(width)
            else:
                ends = at(state, 1 - radius), at(target, 1 - radius)
                _arrow(ax, *ends, 0.6, linewidth=width, mutation_scale=8, alpha=0.7)
    write(ax, 0, -1.22, _("The thicker the arrow, the likelier the step."), FONT - 2)
    ax.set(xlim=(-1.22, 1.22), ylim=(-1.22, 1.22))
    return ax


def _node(
    ax: Axes, journey: Journey, state: int, centre: tuple[float, float], radius: float, size: float
) -> None:
    fill = OBSERVED if journey.piece_states[state].place in journey.finished else "white"
    ax.add_patch(Circle(centre, radius, facecolor=fill, edgecolor=INK, linewidth=1.3, zorder=2))
    write(ax, *centre, str(journey.piece_states[state]), size)


def _arrow(
    ax: Axes, start: tuple[float, float], end: tuple[float, float], bend: float, **style: float
) -> None:
    curve = f"arc3,rad={bend}"
    arrow = FancyArrowPatch(start, end, arrowstyle="-|>", connectionstyle=curve, color=EXACT)
    arrow.shrinkA = arrow.shrinkB = 0
    ax.add_patch(arrow).update(style)
