"""A Markov chain driven by throws, in which each step also adds to a count."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Set
from math import isqrt
from typing import Any, NamedTuple, TypeAlias

from pachisi._game.rules.turn import NEW_TURN, Turn
from pachisi._support.graphs import leading_to, reachable
from pachisi._support.i18n import _

from . import _limits as limits
from ._linear import Equations
from ._weights import Exact, Weight, Weights, ratio

State: TypeAlias = Any  # any hashable value
Step = Callable[[State, int], tuple[State, int]]  # from a state and a score, to a state and a cost


class PieceState(NamedTuple):
    """A lone piece just before a throw."""

    place: int
    turn: Turn = NEW_TURN

    def __str__(self) -> str:
        return str(self.place) + "'" * self.turn.sixes


class Edge(NamedTuple):
    target: State
    cost: int
    weight: Weight


class Chain:
    """The states that follow from those given. One of `ends`, once reached, is never left."""

    def __init__(
        self, weights: Weights[int], states: Iterable[State], step: Step, ends: Container[State]
    ) -> None:
        self.weights = weights
        self.edges: dict[State, list[Edge]] = {}
        waiting = list(states)
        for state in waiting:
            if state in self.edges or state in ends:
                continue
            merged: dict[tuple[State, int], Weight] = defaultdict(int)
            for score, weight in weights.of.items():
                merged[step(state, score)] += weight
            self.edges[state] = [Edge(*key, weight) for key, weight in merged.items()]
            waiting += (target for target, _cost in merged)

    def reachable(self, start: State) -> set[State]:
        return reachable([start], lambda state: (e.target for e in self.edges.get(state, ())))

    def leading_to(self, goals: Set[State], start: State) -> list[State]:
        """The states on some way from the start to a goal, the goals left out."""
        links = ((s, edge.target) for s in self.reachable(start) for edge in self.edges.get(s, ()))
        found = leading_to(goals, links) - goals
        return [state for state in self.edges if state in found]

    def equations(self, states: Iterable[State], *, costless: bool = False) -> Equations:
        """The first-step equations among these states; with `costless`, of steps that cost 0."""
        rows: dict[State, dict[State, Weight]] = {state: defaultdict(int) for state in states}
        for state, row in rows.items():
            for target, cost, weight in self.edges[state]:
                if not (costless and cost):
                    row[target] += weight
        return Equations(rows, self.weights.total)

    def arrivals(self, goals: Set[State], start: State) -> tuple[dict[State, Weight], Weight]:
        """The chance of ever standing on a goal, from each state, over one denominator."""
        states = self.leading_to(goals, start)
        equations = self.equations(states)
        direct = {s: sum(e.weight for e in self.edges[s] if e.target in goals) for s in states}
        certain = equations.denominator
        return equations.solve(direct) | dict.fromkeys(goals, certain), certain

    def chance_of(self, goals: Set[State], start: State) -> Exact:
        chances, denominator = self.arrivals(goals, start)
        return ratio(chances.get(start, 0), denominator)

    def next_from(self, state: State) -> dict[State, Exact]:
        """The states that one throw leads to, in order, with their chances."""
        return {e.target: ratio(e.weight, self.weights.total) for e in sorted(self._from(state))}

    def _from(self, state: State) -> list[Edge]:
        return self.edges.get(state) or [Edge(state, 0, self.weights.total)]

    def check_steps(self, steps: int, extra_growth: int = 0) -> None:
        """Refuse to follow the chain further than can be done in seconds."""
        growth, symbolic = self.weights.growth, self.weights.is_symbolic
        if symbolic:
            growth = (growth + extra_growth) ** 2
        transitions = sum(map(len, self.edges.values()))
        most = isqrt(limits.MAX_WORK[symbolic] // max(1, transitions * growth))
        limits.check(_("the value asked for"), steps, min(most, limits.MAX_STEPS), symbolic)

    def after(self, steps: int, start: State) -> dict[State, Exact]:
        """The chance of each state after so many steps."""
        self.check_steps(steps)
        here = {start: self.weights.one}
        for _step in range(steps):
            there: dict[State, Weight] = defaultdict(int)
            for state, mass in here.items():
                for target, _cost, weight in self._from(state):
                    there[target] += mass * weight
            here = there
        return {state: ratio(mass, self.weights.total**steps) for state, mass in here.items()}
