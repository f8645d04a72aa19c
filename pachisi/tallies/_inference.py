"""What a tally says about its dice: an estimate, and a test of fit."""

from dataclasses import dataclass
from math import comb, sqrt

import sympy

from pachisi._game.dice import Dice, Lots
from pachisi._support.i18n import _
from pachisi._support.intervals import wilson
from pachisi._support.numerals import format_number
from pachisi._support.reports import Finding
from pachisi.errors import TallyError
from pachisi.exact._weights import Exact, as_sympy

LEVEL = 0.05
ENOUGH_EXPECTED = 20  # of every outcome, for the chi-square curve to stand in for the true law
REPLAYS = 20_000


@dataclass(frozen=True)
class Estimate(Finding):
    """A frequency `p`, with its 95% `interval`. `ruleset` and `Lots` take it as their `p`."""

    successes: int
    trials: int
    is_simulated: bool = False

    @property
    def p(self) -> Exact:
        return sympy.Rational(self.successes, self.trials)

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.successes, self.trials)

    def as_integer_ratio(self) -> tuple[int, int]:
        return self.successes, self.trials

    def __str__(self) -> str:
        low, high = self.interval
        decimals = 3 + (high - low < 0.01)
        return _simulated(self.is_simulated) + _(
            "The estimate is {p}, from {successes} out of {trials}. The 95% interval runs from "
            "{low} to {high}: about 19 such intervals in 20 hold the true chance.",
            p=format_number(self.p, decimals),
            successes=format_number(self.successes),
            trials=format_number(self.trials),
            low=format_number(low, decimals),
            high=format_number(high, decimals),
        )


def estimate_p(counts: dict[int, int], dice: Dice, is_simulated: bool = False) -> Estimate:
    lots = _telling_lots(dice)
    faces = sum(k * counts[score] for k, score in enumerate(lots.table))
    return Estimate(faces, lots.number * sum(counts.values()), is_simulated)


def _telling_lots(dice: Dice) -> Lots:
    if not isinstance(dice, Lots) or len(dice.scores) < len(dice.table):
        raise TallyError(
            _(
                "To estimate p, each score must tell how many lots showed their counted face. For "
                "the chance of one outcome, name it: estimate(6)."
            )
        )
    return dice


@dataclass(frozen=True)
class Fit(Finding):
    """Pearson's test. Where a count is expected to be small, `replays` samples give `p_value`."""

    chi_square: Exact
    degrees_of_freedom: int
    p_value: float
    replays: int
    throws: int
    is_simulated: bool = False

    @property
    def error(self) -> float:
        """The standard error of a simulated p-value; 0 for the others."""
        return sqrt(self.p_value * (1 - self.p_value) / self.replays) if self.replays else 0.0

    def __str__(self) -> str:
        return _simulated(self.is_simulated) + f"{self._verdict()} {self._method()}"

    def _verdict(self) -> str:
        if self.p_value < 0.001:
            often = _("less than once in {n} times", n=format_number(1000))
        else:
            share = format_number(self.p_value, int(self.p_value < 0.1), percent=True)
            often = _("about {share} of the time", share=share)
        fact = _(
            "If the law were true, {n} throws would stray from it this much or more {often}.",
            n=format_number(self.throws),
            often=often,
        )
        if abs(self.p_value - LEVEL) < 2 * self.error:
            verdict = _("That is too near the usual 5% threshold to call. Throw more.")
        elif self.p_value > LEVEL:
            verdict = _(
                "So these throws are compatible with the law. That does not prove it: a small "
                "bias could hide in this many throws."
            )
        else:
            verdict = _(
                "So, at the usual 5% threshold, these throws are evidence against the law. That "
                "does not say how large the difference is, nor what causes it."
            )
        return f"{fact} {verdict}"

    def _method(self) -> str:
        statistic, freedom = format_number(self.chi_square, 3), self.degrees_of_freedom
        if not self.replays:
            return _("(Chi-square {x}; degrees of freedom: {n}.)", x=statistic, n=freedom)
        return _(
            "(Chi-square {x}. As some expected counts are small, it was compared with {n} "
            "simulated samples: p-value {p}, standard error {error}.)",
            x=statistic,
            n=format_number(self.replays),
            p=format_number(self.p_value, 5 if self.error < 1e-4 else 4),
            error=format_number(self.error, 5 if self.error < 1e-4 else 4),
        )


def fit(counts: dict[int, int], dice: Dice, estimated: bool, is_simulated: bool) -> Fit:
    n = sum(counts.values())
    if estimated:
        dice = _telling_lots(dice).with_bias(estimate_p(counts, dice))
    freedom = len(dice.law) - 1 - bool(estimated)
    if freedom < 1:
        raise TallyError(_("With so few possible outcomes there is nothing to test."))
    expected = {score: n * as_sympy(chance) for score, chance in dice.law}
    chi_square = sum((counts[score] - mean) ** 2 / mean for score, mean in expected.items())
    if min(expected.values()) >= ENOUGH_EXPECTED:
        from mpmath import gammainc

        tail = float(gammainc(freedom / 2, float(chi_square) / 2, regularized=True))
        return Fit(chi_square, freedom, tail, 0, n, is_simulated)
    tail = _simulated_tail(dice, n, float(chi_square), estimated)
    return Fit(chi_square, freedom, tail, REPLAYS, n, is_simulated)


def _simulated_tail(dice: Dice, n: int, chi_square: float, estimated: bool) -> float:
    import numpy as np

    law = dice.outcomes() if estimated else dice.law
    chances = np.array([float(chance) for _score, chance in law])
    random = np.random.RandomState(0)  # the one stream that numpy promises never to change
    as_far = 0
    for _batch in range(REPLAYS // 1000):
        samples, expected = random.multinomial(n, chances, 1000), n * chances
        if estimated:  # each sample is held against its own estimate, as the tally was
            k, lots = np.arange(len(chances)), len(chances) - 1
            p = (samples / (n * lots) @ k)[:, None].clip(0, 1)
            ways = np.array([float(comb(lots, i)) for i in range(lots + 1)])
            expected = n * ways * p**k * (1 - p) ** (lots - k)
        distances = ((samples - expected) ** 2 / np.maximum(expected, 1e-300)).sum(axis=1)
        as_far += int((distances >= chi_square * (1 - 1e-9)).sum())
    return (as_far + 1) / (REPLAYS + 1)  # counting the tally itself keeps the test valid


def _simulated(is_simulated: bool) -> str:
    return _("Simulated throws.") + " " if is_simulated else ""
