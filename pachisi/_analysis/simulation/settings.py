"""Checking what `simulate`, `tournament` and `coach` are asked for."""

import warnings
from collections.abc import Iterable

from pachisi._support.arguments import count, fraction, shown
from pachisi._support.i18n import _
from pachisi._support.numerals import format_number
from pachisi.errors import CalculationError

from .matches import UNFINISHED, Played

MAX_GAMES = MAX_THROWS = 100_000_000
USUAL_MAX_THROWS = 100_000


def checked_games(games: object) -> int:
    if isinstance(games, float) and games.is_integer():  # as in 1e6
        games = int(games)
    return count(games, "games", 1, MAX_GAMES, CalculationError)


def checked_max_throws(max_throws: object) -> int:
    return count(max_throws, "max_throws", 1, MAX_THROWS, CalculationError)


def checked_seconds(seconds: object) -> float | None:
    if seconds is None:
        return None
    number = fraction(seconds)
    if number is None or not 0 < number < 10**9:
        message = _("seconds must be a positive number, not {value}.", value=shown(seconds))
        raise CalculationError(message)
    return float(number)


def warn_of_unfinished(results: Iterable[Played], max_throws: int) -> None:
    if n := sum(int((played.winner == UNFINISHED).sum()) for played in results):
        message = _(
            "Games still unfinished after {most} throws: {n}. Nobody wins them, and they are "
            "left out of the means. Raise max_throws, or change the rules.",
            most=format_number(max_throws),
            n=format_number(n),
        )
        warnings.warn(message, stacklevel=3)
