"""Learn probability by playing Pachisi, Petits chevaux and Darion in Jupyter."""

from importlib import import_module
from typing import TYPE_CHECKING

from . import errors
from .engine.game import Game
from .i18n import language
from .numerals import format_number
from .randomisers import Die, Lots, dice
from .rules.rulesets import ruleset

if TYPE_CHECKING:
    from . import charts, exact, explore, history, tallies
    from .drawing.pictures import draw
    from .simulation.coaching import coach
    from .simulation.simulating import simulate
    from .simulation.tournaments import tournament
    from .solver.solving import solve
    from .strategy.bots import weighted
    from .strategy.roster import choose
    from .tallies.reading import parse_tally, read_tally
    from .ui.lesson import lesson
    from .widgets import play

__all__ = [
    "Die",
    "Game",
    "Lots",
    "charts",
    "choose",
    "coach",
    "dice",
    "draw",
    "errors",
    "exact",
    "explore",
    "format_number",
    "history",
    "language",
    "lesson",
    "parse_tally",
    "play",
    "read_tally",
    "ruleset",
    "simulate",
    "solve",
    "tallies",
    "tournament",
    "weighted",
]

_LOADED_ON_USE = {
    "choose": ".strategy.roster",
    "coach": ".simulation.coaching",
    "draw": ".drawing.pictures",
    "lesson": ".ui.lesson",
    "parse_tally": ".tallies.reading",
    "play": ".widgets",
    "read_tally": ".tallies.reading",
    "simulate": ".simulation.simulating",
    "solve": ".solver.solving",
    "tournament": ".simulation.tournaments",
    "weighted": ".strategy.bots",
}


def __getattr__(name: str) -> object:
    if name in ("charts", "exact", "explore", "history", "tallies"):
        return import_module(f".{name}", __name__)
    if name not in _LOADED_ON_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LOADED_ON_USE[name], __name__), name)


def __dir__() -> list[str]:
    return __all__
