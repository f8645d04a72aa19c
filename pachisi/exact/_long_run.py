"""Where a chain ends, and where it spends its time in the long run."""

from collections import defaultdict

from ._chain import Chain, State
from ._weights import Weight


def absorption(chain: Chain, start: State) -> tuple[dict[State, Weight], Weight]:
    """The chance of each way to leave the transient states, over one denominator.

    It leads to an end, or to the state by which a closed class is entered.
    """
    reached = chain.reachable(start) - chain.recurrent
    transient = dict.fromkeys(state for state in chain.edges if state in reached)
    exits = {e.target for state in transient for e in chain.edges[state]} - transient.keys()
    if len(exits) <= 1:
        return dict.fromkeys(exits or [start], chain.weights.one), chain.weights.one
    # One solve counts the visits to every state, however many ends there are.
    equations = chain.equations(transient, transposed=True)
    chances: dict[State, Weight] = defaultdict(int)
    for state, visits in equations.solve({start: 1}).items():
        for target, _cost, weight in chain.edges[state]:
            if target in exits:
                chances[target] += visits * weight
    return chances, equations.denominator


def long_run(chain: Chain, start: State) -> dict[State, tuple[Weight, Weight]]:
    """The mean share of its time that the chain spends in each state, as a quotient.

    This limit exists for every finite chain, periodic or not, and is a stationary law.
    """
    entered, denominator = absorption(chain, start)
    shares = {end: (mass, denominator) for end, mass in entered.items() if end not in chain.edges}
    for group in chain.closed_classes:
        if mass := sum(entered.get(state, 0) for state in group):
            visits = _visits_in_a_cycle(chain, group)
            length = sum(visits.values())
            shares |= {state: (mass * n, denominator * length) for state, n in visits.items()}
    return shares


def _visits_in_a_cycle(chain: Chain, group: list[State]) -> dict[State, Weight]:
    """In proportion to the mean visits to each state between two visits to the first."""
    first, *others = group
    equations = chain.equations(others, transposed=True)
    visits = equations.solve({edge.target: edge.weight for edge in chain.edges[first]})
    return {first: equations.denominator} | visits
