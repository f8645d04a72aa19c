"""A Markov chain as a graph."""

from math import atan2, cos, pi, sin
from textwrap import wrap

from matplotlib.axes import Axes
from matplotlib.patches import Circle, FancyArrowPatch

from pachisi._drawing.bars import EXACT, OBSERVED
from pachisi._drawing.markup import INK
from pachisi._support.i18n import _
from pachisi.errors import CalculationError
from pachisi.exact._journeys import Journey
from pachisi.exact._markov import MarkovChain
from pachisi.exact._weights import Exact

from ._style import FONT, canvas, chance_label, check_size, write

MOST_STATES = 200
MOST_IN_LINE = 10
RADIUS = 0.2
WIDE_RADIUS = 0.3  # for states that have names
LONGEST_NUMBER = 3  # characters that always fit in a circle
SMALLEST_TYPE = 8

Point = tuple[float, float]


def graph(journey: MarkovChain, *, ax: Axes | None = None) -> Axes:
    """The states and their transitions. Up to ten stand in a line, with each arrow's chance.

    More go round a circle, and an arrow's thickness gives its chance. Ends are orange, and the
    start of a chain of your own has a thick border.

    Args:
        journey: the result of `exact.chain`, `exact.journey` or `exact.race`.
        ax: the axes to draw on, or None for a new figure.
    """
    if not isinstance(journey, MarkovChain):
        raise CalculationError(_("Give a chain, a journey or a race, such as exact.race(dice, 3)."))
    check_size(_("states"), len(journey.nodes), MOST_STATES)
    if len(journey.nodes) > MOST_IN_LINE:
        return _on_a_circle(journey, canvas(ax, 7.5, 7.5))
    return _in_a_line(journey, ax)


def _in_a_line(chain: MarkovChain, ax: Axes | None) -> Axes:
    marks, steps = chain.marks, _transitions(chain)
    width, tall = min(11, 2.1 * len(marks)), 3.6
    radius, size, key = RADIUS, FONT + 1.0, []
    if _has_names(chain):
        radius, marks = WIDE_RADIUS, tuple(map(_folded, marks))
        size = min(size, *(_fitting(mark, 2 * radius * width / len(marks)) for mark in marks))
        if size < SMALLEST_TYPE:
            key = [f"{n}: {_cut(mark, 90)}" for n, mark in enumerate(chain.marks)]
            radius, size, marks = RADIUS, FONT + 1, tuple(map(str, range(len(marks))))
    if not isinstance(chain, Journey):  # long arrows both ways need the height
        spans = [target - state for state, target, _chance in steps]
        reach = 0.225 * (max([1, *spans]) - min([-2, *spans])) + 0.9
        width = max(width, 7) if key else width
        tall = max(tall, reach * width / len(marks) + 0.25 * len(key))

    ax = canvas(ax, width, tall)
    backing = {"facecolor": "white", "edgecolor": "none", "pad": 1}
    scale, top, bottom = radius / RADIUS, 0.0, 0.0
    for state, mark in enumerate(marks):
        _node(ax, chain, state, (state, 0), radius)
        write(ax, state, 0, mark, size)
    for state, target, chance in steps:
        span = target - state
        if span == 0:
            x, y = 0.1, -0.17 if radius == RADIUS else -0.283
            ends, bend, height = ((state - x, y), (state + x, y)), 2.2, y - 0.36
        elif span == 1:
            ends, bend, height = ((state + radius, 0), (target - radius, 0)), 0.0, 0.13
        else:  # forwards above the line, backwards below
            x = y = (0.14 if span > 0 else -0.14) * scale
            ends, bend = ((state + x, y), (target - x, y)), -0.45
            height = y + 0.225 * (span - 2 * x)
        _arrow(ax, *ends, bend, linewidth=1.5, mutation_scale=16)
        write(ax, (state + target) / 2, height, chance_label(chance), FONT - 1, bbox=backing)
        top, bottom = max(top, height), min(bottom, height)
    ax.set(xlim=(-0.4, len(marks) - 0.6), ylim=(bottom - 0.2, max(top, radius) + 0.2))
    if key:
        write(ax, -0.3, bottom - 0.2, "\n".join(key), FONT - 2, ha="left", va="top")
    return ax


def _on_a_circle(chain: MarkovChain, ax: Axes) -> Axes:
    marks, has_names = chain.marks, _has_names(chain)
    turn = 2 * pi / (len(marks) + 1)
    radius = min(0.05 if has_names else 0.09, 0.46 * turn)
    edge = 1.22

    def at(state: int, distance: float) -> Point:
        angle = turn * (state + 1)
        return distance * sin(angle), distance * cos(angle)

    for state, mark in enumerate(marks):
        _node(ax, chain, state, at(state, 1), radius)
        if has_names:
            mark, size = _cut(mark, 24), min(FONT - 1, 150 * turn)
            _write_outwards(ax, at(state, 1.02 + 2 * radius), mark, size)
            edge = max(edge, 1.15 + 0.0038 * size * len(mark))
        else:
            write(ax, *at(state, 1), mark, min(FONT, 220 * radius))
    for state, target, chance in _transitions(chain):
        width = 1 if chance.free_symbols else 0.3 + 3 * float(chance)
        if target == state:
            loop = Circle(at(state, 1 + 1.3 * radius), 0.7 * radius, fill=False, color=EXACT)
            ax.add_patch(loop).set_linewidth(width)
        else:
            ends = at(state, 1 - radius), at(target, 1 - radius)
            bend = 0.6 if isinstance(chain, Journey) else _inwards(turn * (target - state))
            _arrow(ax, *ends, bend, linewidth=width, mutation_scale=8, alpha=0.7)
    write(ax, 0, -edge, _("The thicker the arrow, the likelier the step."), FONT - 2)
    ax.set(xlim=(-edge, edge), ylim=(-edge, edge))
    return ax


def _inwards(angle: float) -> float:
    """A bend that keeps an arrow inside the circle, and apart from the one that comes back."""
    angle = (angle + pi) % (2 * pi) - pi
    slack = 1 - abs(angle) / pi
    return 0.05 + 0.75 * slack if angle > 0 else -0.25 * slack + 0.05


def _transitions(chain: MarkovChain) -> list[tuple[int, int, Exact]]:
    """A journey's finish loops on itself, as in its matrix. A chain's end has no step."""
    steps = chain.matrix.row_list()
    if isinstance(chain, Journey):
        return list(steps)
    return [step for step in steps if not chain.is_end(chain.nodes[step[0]])]


def _has_names(chain: MarkovChain) -> bool:
    return not isinstance(chain, Journey) and max(map(len, chain.marks)) > LONGEST_NUMBER


def _folded(name: str) -> str:
    return "\n".join(wrap(name, max(8, len(name) // 2), break_long_words=False))


def _cut(name: str, most: int) -> str:
    name = " ".join(name.split())
    return name if len(name) <= most else name[: most - 1] + "…"


def _fitting(text: str, inches: float) -> float:
    """The size of type at which a text fits in a circle of this diameter."""
    lines = text.split("\n")
    return 66 * inches / abs(complex(0.62 * max(map(len, lines)), 1.1 * len(lines)))


def _write_outwards(ax: Axes, spot: Point, name: str, size: float) -> None:
    angle, is_right = atan2(spot[1], spot[0]) * 180 / pi, spot[0] >= 0
    side, rotation = ("left", angle) if is_right else ("right", angle + 180)
    write(ax, *spot, name, size, ha=side, rotation=rotation, rotation_mode="anchor")


def _node(ax: Axes, chain: MarkovChain, state: int, centre: Point, radius: float) -> None:
    node = chain.nodes[state]
    fill = OBSERVED if chain.is_end(node) else "white"
    line = 3.2 if node == chain.origin and not isinstance(chain, Journey) else 1.3
    ax.add_patch(Circle(centre, radius, facecolor=fill, edgecolor=INK, linewidth=line, zorder=2))


def _arrow(ax: Axes, start: Point, end: Point, bend: float, **style: float) -> None:
    curve = f"arc3,rad={bend}"
    arrow = FancyArrowPatch(start, end, arrowstyle="-|>", connectionstyle=curve, color=EXACT)
    arrow.shrinkA = arrow.shrinkB = 0
    ax.add_patch(arrow).update(style)
