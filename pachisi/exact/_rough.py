"""A hitting time's chances in floats, for what needs no more: samples, and long laws on screen."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from pachisi._support.i18n import _
from pachisi._support.progress import tracked

from . import _limits as limits
from ._chain import Chain, State

NEGLIGIBLE = 1e-16
MAX_WORK = 5 * 10**7  # counts × transitions


def chances(chain: Chain, states: Sequence[State], start: State, goal: State) -> Iterator[float]:
    """The chance of each count from 0, until all that is still on its way is negligible.

    `states` are those that can reach the goal: what leaves them never arrives.
    """
    rank = {state: n for n, state in enumerate([*states, goal])}
    total, end = chain.weights.total, len(states)
    edges = [
        [(rank[e.target], e.cost, e.weight / total) for e in chain.edges[state] if e.target in rank]
        for state in states
    ]
    most = MAX_WORK // (50 + sum(map(len, edges)))
    # A state that is hardly ever left would reach the limit only after many seconds.
    stays = (sum(c for to, cost, c in leaving if to == n) for n, leaving in enumerate(edges))
    if max(stays, default=0) ** most > NEGLIGIBLE:
        limits.check(_("the value asked for"), most + 1, most)
    coming: dict[int, list[float]] = defaultdict(lambda: [0.0] * (end + 1))  # by count, by state
    if start in rank:
        coming[0][rank[start]] = 1.0
    for k in tracked(count()):
        if k > most:
            limits.check(_("the value asked for"), k, most)
        here = coming[k]
        floor = NEGLIGIBLE * sum(here)
        while sum(here[:end]) > floor:  # a step that counts for nothing stays in this layer
            for n, leaving in enumerate(edges):
                mass, here[n] = here[n], 0.0
                if mass:
                    for target, cost, chance in leaving:
                        coming[k + cost][target] += mass * chance
        yield coming.pop(k)[end]
        if sum(map(sum, coming.values())) < NEGLIGIBLE:
            return
