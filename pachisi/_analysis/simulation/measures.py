"""A simulated figure, which never shows without its sample size and its error."""

from dataclasses import dataclass
from math import inf, nan, sqrt

from pachisi._support.i18n import _, plural
from pachisi._support.intervals import Z, student, wilson
from pachisi._support.numerals import format_number
from pachisi._support.reports import Finding

from ..solver.duels import Array


@dataclass(frozen=True)
class Measure(Finding):
    """A `value` from so many `games`, with its standard `error` and its 95% `interval`."""

    value: float
    error: float
    interval: tuple[float, float]
    games: int
    is_chance: bool

    @classmethod
    def of_chance(cls, successes: int, games: int) -> "Measure":
        error = sqrt(game_variance(successes, games) / games)
        return cls(successes / games, error, wilson(successes, games), games, True)

    @classmethod
    def of_mean(cls, values: Array) -> "Measure":
        n = len(values)
        mean = float(values.mean()) if n else nan
        if n < 2:
            return cls(mean, inf, (0, inf), n, False)
        error = float(values.std(ddof=1)) / sqrt(n)
        margin = student(n - 1) * error
        return cls(mean, error, (max(0, mean - margin), mean + margin), n, False)

    def cells(self) -> tuple[str, str]:
        # The value and the interval, with one digit more than the error leaves certain.
        if self.error == inf:
            return format_number(self.value) if self.games else "–", _("too few games")
        margin = Z * self.error * (100 if self.is_chance else 1)
        decimals = 0 if margin >= 5 else 1 if margin >= 0.5 else 2
        value, low, high = (
            format_number(x, decimals, percent=self.is_chance) for x in (self.value, *self.interval)
        )
        return value, _("{low} to {high}", low=low, high=high)

    def __float__(self) -> float:
        return self.value

    def __str__(self) -> str:
        value, interval = self.cells()
        return _(
            "{value} (95% interval: {interval}; {sample})",
            value=value,
            interval=interval,
            sample=sample(self.games),
        )


def game_variance(successes: int, games: int) -> float:
    """One game's variance. Two more wins and losses keep it from 0 in a small sample."""
    share = (successes + 2) / (games + 4)
    return share * (1 - share)


def sample(games: int) -> str:
    return plural(
        "{games} simulated game", "{games} simulated games", games, games=format_number(games)
    )
