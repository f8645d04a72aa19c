"""Whole games: who wins, and how long they last."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter

from pachisi._analysis.simulation.measures import sample
from pachisi._analysis.simulation.simulating import Simulation
from pachisi._analysis.simulation.tournaments import Tournament
from pachisi._drawing.bars import EXACT, OBSERVED
from pachisi._drawing.markup import INK
from pachisi._support.i18n import _, capital
from pachisi._support.numerals import format_number
from pachisi.errors import CalculationError

from ._style import PLAIN, SERIES, axes, check_size, label_axes, legend

BINS = 50


def wins(result: Simulation | Tournament, *, ax: Axes | None = None) -> Axes:
    """Each player's or bot's share of the wins, with its 95% interval.

    Args:
        result: the result of `simulate` or `tournament`.
        ax: the axes to draw on, or None for a new figure.
    """
    if not isinstance(result, Simulation | Tournament):
        raise CalculationError(_("Give the result of simulate or of tournament."))
    chances = result._chances()
    values = np.array([chance.value for chance in chances.values()])
    reaches = abs(np.array([chance.interval for chance in chances.values()]).T - values)
    ax, places = axes(ax, 7.5, 4), range(len(chances))
    keys = {
        _("Simulated, with its 95% interval"): ax.errorbar(
            places, values, reaches, fmt="D", ms=8, mfc=OBSERVED, color=INK, capsize=9
        ),
        _("Equal shares"): ax.axhline(1 / len(result.rules.seating.sides), color=EXACT, ls="--"),
    }
    ax.set_xticks(places, list(chances), **PLAIN)
    ax.set_xlim(-0.6, len(chances) - 0.4)
    label_axes(ax, "", _("Wins"), capital(sample(result.games)))
    legend(ax, keys.items())
    return ax


def lengths(result: Simulation | Mapping[str, Simulation], *, ax: Axes | None = None) -> Axes:
    """A histogram of the number of throws in the finished games.

    Args:
        result: the result of `simulate`, or a dict of up to four by name.
        ax: the axes to draw on, or None for a new figure.
    """
    named = dict(result) if isinstance(result, Mapping) else {"": result}
    if not named or not all(isinstance(r, Simulation) and len(r.throws) for r in named.values()):
        raise CalculationError(_("Give a result of simulate, with at least one finished game."))
    check_size(_("simulations"), len(named), len(SERIES))
    throws = {name: simulation.throws for name, simulation in named.items()}
    width = 1 + int(max(np.quantile(values, 0.999) for values in throws.values())) // BINS
    edges = width * np.arange(BINS + 1)
    ax, keys = axes(ax, 8, 4.5), {}
    for (name, values), (colour, hatch) in zip(
        throws.items(), SERIES[1:] + SERIES[:1], strict=False
    ):
        shares = np.histogram(values, edges - 0.5)[0] / len(values)
        label = _("mean {mean}", mean=named[name].mean_throws)
        keys[f"{name} · {label}" if name else capital(label)] = ax.stairs(
            shares, edges, fill=True, fc=f"{colour}66", ec=colour, hatch=hatch, lw=2
        )
    ax.xaxis.set_major_formatter(FuncFormatter(lambda x, _n: format_number(x)))
    label_axes(ax, _("Throws in a game, in steps of {n}", n=width), _("Share of the games"))
    legend(ax, keys.items(), columns=1)
    return ax
