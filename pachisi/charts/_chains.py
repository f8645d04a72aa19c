"""A Markov chain as a graph."""

from math import atan2, cos, pi, sin
from string import ascii_uppercase
from textwrap import wrap
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.patches import Circle, FancyArrowPatch

from pachisi._drawing.bars import EXACT, OBSERVED
from pachisi._drawing.markup import INK
from pachisi._drawing.typeset import cut
from pachisi._support.i18n import _
from pachisi.errors import CalculationError
from pachisi.exact._journeys import Journey
from pachisi.exact._markov import MarkovChain
from pachisi.exact._weights import Exact

from ._style import FONT, canvas, chance_label, check_size, write

MOST_STATES = 200
MOST_IN_LINE = 10
MOST_WITH_ROOM = 24  # on a circle, for an arrow between neighbours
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


class _Curve(NamedTuple):
    start: Point
    end: Point
    bend: float
    height: float  # of its label


def _in_a_line(chain: MarkovChain, ax: Axes | None) -> Axes:
    width = min(11, 2.1 * len(chain.nodes))
    marks, radius, size, key = _lettering(chain, width / len(chain.nodes))
    steps = _transitions(chain)
    loops = {state for state, target, _chance in steps if state == target}
    clears_loops = any(loops & set(range(target + 1, state)) for state, target, _chance in steps)
    curves = [_curve(state, target, radius, clears_loops) for state, target, _chance in steps]
    heights = [radius, -radius, *(curve.height for curve in curves)]
    bottom, top = min(heights) - 0.2, max(heights) + 0.2

    # A journey keeps one height, which its page in a lesson counts on.
    tall = (top - bottom) * width / len(marks) + 0.22 * len(key)
    ax = canvas(ax, max(width, 7) if key else width, 3.6 if isinstance(chain, Journey) else tall)
    for state, mark in enumerate(marks):
        _node(ax, chain, state, (state, 0), radius)
        write(ax, state, 0, mark, size)
    backing = {"facecolor": "white", "edgecolor": "none", "pad": 1}
    for (state, target, chance), (start, end, bend, height) in zip(steps, curves, strict=True):
        _arrow(ax, start, end, bend, linewidth=1.5, mutation_scale=16)
        write(ax, (state + target) / 2, height, chance_label(chance), FONT - 1, bbox=backing)
    if key:
        write(ax, -0.3, bottom, "\n".join(key), FONT - 2, ha="left", va="top")
    ax.set(xlim=(-0.4, len(marks) - 0.6), ylim=(bottom, top))
    return ax


def _lettering(chain: MarkovChain, inches: float) -> tuple[list[str], float, float, list[str]]:
    """What each circle says, its radius, the size of type, and a key if the names do not fit."""
    if not _has_names(chain):
        return list(chain.marks), RADIUS, FONT + 1, []
    names = list(map(_folded, chain.marks))
    size = min(FONT + 1, *(_fitting(name, 2 * WIDE_RADIUS * inches) for name in names))
    if size >= SMALLEST_TYPE:
        return names, WIDE_RADIUS, size, []
    letters = list(ascii_uppercase[: len(names)])
    key = [f"{x} = {_one_line(name, 70)}" for x, name in zip(letters, chain.marks, strict=True)]
    return letters, RADIUS, FONT + 1, key


def _curve(state: int, target: int, radius: float, clears_loops: bool) -> _Curve:
    """Forwards above the line, backwards below."""
    span = target - state
    if span == 0:
        y = -round((radius**2 - 0.1**2) ** 0.5, 2)
        return _Curve((state - 0.1, y), (state + 0.1, y), 2.2, y - 0.36)
    if span == 1:
        return _Curve((state + radius, 0), (target - radius, 0), 0, 0.13)
    corner = 0.7 * radius if span > 0 else -0.7 * radius
    chord = span - 2 * corner
    depth = 0.225 * chord - (0.28 if clears_loops and span < -1 else 0)
    start, end = (state + corner, corner), (target - corner, corner)
    return _Curve(start, end, -2 * depth / chord, corner + depth)


def _on_a_circle(chain: MarkovChain, ax: Axes) -> Axes:
    marks, has_names = chain.marks, _has_names(chain)
    turn = 2 * pi / (len(marks) + 1)
    radius = min(0.05 if has_names else 0.09, 0.46 * turn)
    edge = 1.22

    def at(state: int, distance: float) -> Point:
        angle = turn * (state + 1)
        return distance * sin(angle), distance * cos(angle)

    circles = [_node(ax, chain, state, at(state, 1), radius) for state in range(len(marks))]
    for state, mark in enumerate(marks):
        if has_names:
            name, size = _one_line(mark, 24), min(FONT - 1, 150 * turn)
            _write_outwards(ax, at(state, 1.02 + 2 * radius), name, size)
            edge = max(edge, 1.15 + 0.0038 * size * len(name))
        else:
            write(ax, *at(state, 1), mark, min(FONT, 220 * radius))
    for state, target, chance in _transitions(chain):
        width = 1 if chance.free_symbols else 0.3 + 3 * float(chance)
        style = {"linewidth": width, "mutation_scale": 8, "alpha": 0.7}
        if target == state:
            loop = Circle(at(state, 1 + 1.3 * radius), 0.7 * radius, fill=False, color=EXACT)
            ax.add_patch(loop).set_linewidth(width)
        elif isinstance(chain, Journey) or len(marks) > MOST_WITH_ROOM:
            is_clockwise = (target - state) % (len(marks) + 1) <= len(marks) / 2
            bend = 0.6 if isinstance(chain, Journey) else 0.4 if is_clockwise else -0.2
            _arrow(ax, at(state, 1 - radius), at(target, 1 - radius), bend, **style)
        else:  # from rim to rim, so that the heads do not pile up on one spot
            style["mutation_scale"] = 13
            arrow = _arrow(ax, at(state, 1), at(target, 1), 0.2, **style)
            arrow.set(patchA=circles[state], patchB=circles[target])
    write(ax, 0, -edge, _("The thicker the arrow, the likelier the step."), FONT - 2)
    ax.set(xlim=(-edge, edge), ylim=(-edge, edge))
    return ax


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


def _one_line(name: str, most: int) -> str:
    return cut(" ".join(name.split()), most)


def _fitting(text: str, inches: float) -> float:
    """The size of type at which a text fits in a circle of this diameter."""
    lines = text.split("\n")
    return 66 * inches / abs(complex(0.62 * max(map(len, lines)), 1.1 * len(lines)))


def _write_outwards(ax: Axes, spot: Point, name: str, size: float) -> None:
    angle, is_right = atan2(spot[1], spot[0]) * 180 / pi, spot[0] >= 0
    side, rotation = ("left", angle) if is_right else ("right", angle + 180)
    write(ax, *spot, name, size, ha=side, rotation=rotation, rotation_mode="anchor")


def _node(ax: Axes, chain: MarkovChain, state: int, centre: Point, radius: float) -> Circle:
    node = chain.nodes[state]
    fill = OBSERVED if chain.is_end(node) else "white"
    line = 3.2 if node == chain.origin and not isinstance(chain, Journey) else 1.3
    circle = Circle(centre, radius, facecolor=fill, edgecolor=INK, linewidth=line, zorder=2)
    ax.add_patch(circle)
    return circle


def _arrow(ax: Axes, start: Point, end: Point, bend: float, **style: float) -> FancyArrowPatch:
    curve = f"arc3,rad={bend}"
    arrow = FancyArrowPatch(start, end, arrowstyle="-|>", connectionstyle=curve, color=EXACT)
    arrow.shrinkA = arrow.shrinkB = 0
    ax.add_patch(arrow).update(style)
    return arrow
