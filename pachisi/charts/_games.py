"""Whole games: who wins, how long they last, and how one of them was won."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.ticker import FuncFormatter, MaxNLocator

from pachisi._analysis.simulation.measures import sample
from pachisi._analysis.simulation.simulating import Simulation
from pachisi._analysis.simulation.tournaments import Tournament
from pachisi._analysis.solver.review import review
from pachisi._drawing.bars import EXACT, OBSERVED
from pachisi._drawing.markup import INK
from pachisi._game.engine.game import Game
from pachisi._game.rules.names import player_name
from pachisi._support.i18n import _, capital
from pachisi._support.numerals import format_number
from pachisi.errors import CalculationError

from ._style import PLAIN, SERIES, axes, check_size, label_axes, legend

BINS = 50
CHOICE = "#d55e00"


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
    legend(ax, keys)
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
    legend(ax, keys, columns=1)
    return ax


def luck(game: Game, *, ax: Axes | None = None) -> Axes:
    """Red's winning chance through a duel, split into the effects of the throws and the choices.

    Args:
        game: a game of two players that is small enough for `solve`.
        ax: the axes to draw on, or None for a new figure.
    """
    if not isinstance(game, Game) or not game.history:
        raise CalculationError(_("Give a game in which a move has been played."))
    steps = review(game)
    red, ax = player_name(game.rules.colours[0]), axes(ax, 8, 4.5)

    def points(change: float) -> str:
        number = format_number(100 * change, 1)
        return f"+{number}" if round(1000 * change) > 0 else number.replace("-", "−")

    throws = [[(n, step.before), (n + 1, step.thrown)] for n, step in enumerate(steps)]
    keys: dict[str, object] = {
        _(
            "The throws: {change} points", change=points(sum(s.thrown - s.before for s in steps))
        ): ax.add_collection(LineCollection(throws, color=EXACT, lw=2))
    }
    for player, marker in zip(game.rules.colours, "v^", strict=True):
        slips = [(n, s) for n, s in enumerate(steps, 1) if s.player == player and s.is_slip]
        at = [n for n, _step in slips]
        starts = [step.thrown for _n, step in slips]
        ends = [step.after for _n, step in slips]
        ax.vlines(at, starts, ends, CHOICE, lw=3)
        label = _(
            "Choices by {player}: {change} points",
            player=player_name(player),
            change=points(sum(ends) - sum(starts)),
        )
        keys[label] = ax.scatter(
            at, ends, 70, CHOICE, marker=marker, edgecolor=INK, zorder=3, clip_on=False
        )
    ax.set(xlim=(0, len(steps) + 0.5), ylim=(0, 1.01))
    ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    label_axes(
        ax, _("Throws"), "", _("Winning chance of {player}, with best play from there", player=red)
    )
    legend(ax, keys, columns=1)
    return ax
