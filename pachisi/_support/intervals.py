"""How far chance carries a count or an estimate. Every interval is at 95%."""

from bisect import bisect_left
from itertools import accumulate
from math import exp, lgamma, log, sqrt
from statistics import NormalDist

TAIL = 0.025
Z = NormalDist().inv_cdf(1 - TAIL)


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's interval for a chance, which stays sound near 0 and 1."""
    if not trials:
        return 0.0, 1.0
    middle = successes + Z**2 / 2
    reach = Z * sqrt(successes * (trials - successes) / trials + Z**2 / 4)
    low, high = ((middle + sign * reach) / (trials + Z**2) for sign in (-1, 1))
    return low if successes else 0.0, high if successes < trials else 1.0


def usual_range(chance: float, trials: int) -> tuple[float, float]:
    """The frequencies between which the binomial law keeps at least 95% of samples."""
    if not 0 < chance < 1:
        return chance, chance
    mean = trials * chance
    reach = 8 * sqrt(mean * (1 - chance)) + 10
    counts = range(max(0, int(mean - reach)), min(trials, int(mean + reach)) + 1)

    def weight(k: int) -> float:
        ways = lgamma(trials + 1) - lgamma(k + 1) - lgamma(trials - k + 1)
        return exp(ways + k * log(chance) + (trials - k) * log(1 - chance))

    below = list(accumulate(map(weight, counts)))
    low, high = (counts[bisect_left(below, level * below[-1])] for level in (TAIL, 1 - TAIL))
    return low / trials, high / trials


def student(freedom: int) -> float:
    """What takes the place of Z when a mean's error is itself estimated from few values."""
    if freedom > 1000:
        return Z + (Z**3 + Z) / (4 * freedom)
    from mpmath import betainc, findroot

    def excess(t: float) -> float:
        return float(betainc(freedom / 2, 0.5, 0, freedom / (freedom + t * t), True)) - 2 * TAIL

    return float(findroot(excess, (Z, 13), solver="bisect", tol=1e-12, verify=False))
