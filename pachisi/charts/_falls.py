"""Every way that lots can fall: as a weighted tree, and grouped by score."""

from collections.abc import Sequence
from itertools import product
from math import prod
from typing import Any

from matplotlib.axes import Axes

from pachisi._drawing.bars import EXACT
from pachisi._drawing.falls import DARK, EDGE, LIGHT
from pachisi._game.dice import LOTS, Dice, Lots
from pachisi._game.rules.rulesets import Ruleset, as_lots
from pachisi._support.arguments import count
from pachisi._support.i18n import _
from pachisi.errors import CalculationError
from pachisi.exact._distribution import Distribution
from pachisi.exact._outcomes import outcome_text
from pachisi.exact._weights import as_sympy

from ._style import FONT, axes, chance_label, check_size, write

MOST_LEAVES = 64
MOST_LOTS = 7
_BACKING = {"facecolor": "white", "edgecolor": "none", "pad": 1}


def _tokens(ax: Axes, places: Sequence[tuple[float, float, int]], size: float = 11) -> None:
    xs, ys, faces = zip(*places, strict=True)
    colours = [DARK if face else LIGHT for face in faces]
    ax.scatter(xs, ys, s=size**2, c=colours, edgecolors=EDGE, linewidths=0.8, zorder=3)


def _key(lots: Lots) -> str:
    return f"● {_(LOTS[lots.kind][1])}"


def tree(
    subject: Distribution | Ruleset | Dice | str,
    trials: int | None = None,
    *,
    ax: Axes | None = None,
) -> Axes:
    """A weighted tree: of lots falling one by one, or of a law tried several times.

    Args:
        subject: lots, a game that throws them, or a law.
        trials: the number of levels. The default is all the lots, or two trials of a law.
        ax: the axes to draw on, or None for a new figure.
    """
    lots = None if isinstance(subject, Distribution) else as_lots(subject)
    if lots:
        branches: dict[Any, Any] = {1: as_sympy(lots.p), 0: as_sympy(1 - lots.p)}
    else:
        branches = dict(subject)  # type: ignore[arg-type]
    usual = lots.number if lots else 2
    depth = count(usual if trials is None else trials, "trials", 1, 200, CalculationError)
    check_size(_("paths in a tree"), max(len(branches), 2) ** depth, MOST_LEAVES)
    leaves = len(branches) ** depth
    size = FONT if leaves <= 16 else FONT - 3
    ax = axes(ax, 3.2 + 1.15 * depth, 0.8 + leaves * size / 42)
    ax.set_axis_off()

    heights: dict[tuple[Any, ...], float] = {(): 0.5}
    for level in range(1, depth + 1):
        paths = list(product(branches, repeat=level))
        for rank, path in enumerate(paths):
            y = heights[path] = (rank + 0.5) / len(paths)
            before = heights[path[:-1]]
            ax.plot([level - 1, level], [before, y], color=EXACT, linewidth=1.3)
            weight = chance_label(branches[path[-1]])
            write(ax, level - 0.4, 0.4 * before + 0.6 * y, weight, size - 2, bbox=_BACKING)
            if not lots:
                write(ax, level, y, outcome_text(path[-1]), size, weight="bold", bbox=_BACKING)
        if lots:
            _tokens(ax, [(level, heights[path], path[-1]) for path in paths], size)

    columns = {_("Chance"): [chance_label(prod(branches[step] for step in path)) for path in paths]}
    if lots and depth == lots.number:
        columns[_("Score")] = [str(lots.table[sum(path)]) for path in paths]
    for rank, (heading, cells) in enumerate(columns.items()):
        x = depth + 0.95 + 1.25 * rank
        write(ax, x, -0.6 / leaves, heading, weight="bold")
        for path, cell in zip(paths, cells, strict=True):
            write(ax, x, heights[path], cell, size)
    if lots:
        write(ax, 0, -0.6 / leaves, _key(lots), ha="left")
    ax.set(xlim=(-0.1, depth + 2.8), ylim=(1, -1.2 / leaves))
    return ax


def outcomes(subject: Ruleset | Dice | str, *, ax: Axes | None = None) -> Axes:
    """Every fall of the lots, one to a row, piled up by score.

    Args:
        subject: lots, or a game that throws them.
        ax: the axes to draw on, or None for a new figure.
    """
    lots = as_lots(subject)
    n = lots.number
    check_size(_("lots"), n, MOST_LOTS)
    piles: dict[int, list[tuple[int, ...]]] = {score: [] for score in lots.table}
    for fall in product((1, 0), repeat=n):
        piles[lots.table[sum(fall)]].append(fall)
    tallest, pitch = max(map(len, piles.values())), n + 2.0
    ax = axes(ax, min(10, max(5, len(piles) * pitch / 5.5)), 1.5 + tallest / 5.3)

    places = [
        (rank * pitch + k - (n - 1) / 2, row, face)
        for rank, pile in enumerate(piles.values())
        for row, fall in enumerate(pile)
        for k, face in enumerate(fall)
    ]
    _tokens(ax, places, 10.5 if n < MOST_LOTS else 8)
    for rank, pile in enumerate(piles.values()):
        write(ax, rank * pitch, len(pile) - 0.3, len(pile), weight="bold", va="bottom")
    ax.set_xticks([rank * pitch for rank in range(len(piles))], map(str, piles), size=FONT + 1)
    ax.set_xlabel(_("Score"), size=FONT)
    ax.set_title(_("The {n} falls ({key})", n=2**n, key=_key(lots)), size=FONT + 1)
    ax.set(xlim=(-pitch / 2, (len(piles) - 0.5) * pitch), ylim=(-1, tallest + 1.3), yticks=[])
    ax.spines[["top", "right", "left"]].set_visible(False)
    return ax
