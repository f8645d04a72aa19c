"""A Markov chain over any states, and the questions that it answers."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

import sympy
from sympy import oo

from pachisi._support.arguments import count, shown
from pachisi._support.i18n import N_, _
from pachisi._support.progress import tracked
from pachisi.errors import CalculationError

from . import _limits as limits
from ._chain import Chain, Mark, State
from ._distribution import Distribution
from ._exploring import StepFunction, as_state, explored
from ._factoring import Factoring
from ._first_steps import Wording, first_steps, subscripts
from ._hitting_time import HittingTime
from ._long_run import absorption, long_run
from ._outcomes import is_number
from ._typesetting import Working
from ._weights import Exact, Weight, ratio, tidy


class MarkovChain:
    """The result of `exact.chain`. A journey and a race are chains too."""

    # A subclass may keep more in a node of its graph than users see: `_state_of` hides the rest.
    _heading = N_("State")
    _chain: Chain
    nodes: list[State]

    def __init__(self, start: State, step: StepFunction) -> None:
        self.start, self._step = as_state(start), step
        self._chain, met = explored(self.start, step)
        in_order = all(map(is_number, met))
        self.nodes = sorted(met) if in_order else sorted(met, key=self.is_end)

    def is_end(self, node: State) -> bool:
        return node not in self._chain.edges

    def _state_of(self, node: State) -> State:
        return node

    def _nodes_of(self, state: object) -> set[State]:
        return {as_state(state)}

    def _from(self, start: Any) -> tuple["MarkovChain", State]:
        """The node to start on, and a chain that has it."""
        node = self.start if start is None else as_state(start)
        return (self if node in self._rank else MarkovChain(node, self._step)), node

    @cached_property
    def origin(self) -> State:
        """The node that it starts on."""
        return self._from(None)[1]

    @cached_property
    def _rank(self) -> dict[State, int]:
        return {node: i for i, node in enumerate(self.nodes)}

    @property
    def states(self) -> tuple[Any, ...]:
        """In the matrix's order: ascending if they are numbers, else as met, with the ends last."""
        return tuple(self.nodes)

    @property
    def labels(self) -> tuple[str, ...]:
        """A name for each state."""
        names = tuple(str(node).strip() or "∅" for node in self.nodes)
        return names if len(set(names)) == len(names) else tuple(map(repr, self.nodes))

    @property
    def marks(self) -> tuple[str, ...]:
        """What a picture writes on each state."""
        return self.labels

    @cached_property
    def matrix(self) -> sympy.ImmutableSparseMatrix:
        """Row i, column j is the chance that one throw leads from state i to state j."""
        rank, total = self._rank, self._chain.weights.total
        chances: dict[Weight, Exact] = {}  # few differ, and each may have to be factored
        entries = {(i, i): sympy.S.One for node, i in rank.items() if self.is_end(node)}
        for node, i in rank.items():
            for target, _cost, weight in self._chain.edges.get(node, ()):
                if weight not in chances:
                    chances[weight] = ratio(weight, total)
                entries[i, rank[target]] = chances[weight]
        return sympy.ImmutableSparseMatrix(len(rank), len(rank), entries)

    def _length(self, chain: Chain, name: str, has_working: bool = False) -> HittingTime:
        start = Mark.END if self.is_end(self.origin) else self.origin
        derive = (lambda: self.working) if has_working else None
        return HittingTime(chain.with_one_end(), start, Mark.END, name, derive)

    @cached_property
    def throws(self) -> HittingTime:
        """The law of the number of steps to an end. `throws[oo]` is the chance of never."""
        return self._length(self._chain, N_("Throws"), has_working=True)

    @cached_property
    def turns(self) -> HittingTime:
        """The law of the number of turns. Only a game's rules put several throws in one turn."""
        return self._length(self._chain, N_("Turns"))

    @cached_property
    def ends(self) -> Distribution:
        """The law of where it ends. `ends[oo]` is the chance of never ending."""
        entered, denominator = absorption(self._chain, self.origin)
        chances = self._by_state({n: mass for n, mass in entered.items() if self.is_end(n)})
        chances[oo] += sum(mass for node, mass in entered.items() if not self.is_end(node))
        return self._law((state, mass, denominator) for state, mass in chances.items())

    @cached_property
    def stationary(self) -> Distribution:
        """The long-run law: the mean share of the time spent in each state, from this start.

        An end, once reached, is kept for ever. A periodic chain has this law too, though `after`
        does not settle on it.
        """
        shares = long_run(self._chain, self.origin)
        return self._law((self._state_of(n), *shares[n]) for n in self.nodes if n in shares)

    def after(self, throws: int, start: Any = None) -> Distribution:
        """The law of the state after so many steps.

        Args:
            throws: How many steps are made.
            start: The state to start from, if not the chain's own.
        """
        throws = count(throws, "throws", 0, limits.MAX_STEPS, CalculationError)
        chain, origin = self._from(start)
        masses, denominator = chain._chain.after(throws, origin)
        return self._law((s, mass, denominator) for s, mass in chain._by_state(masses).items())

    def _by_state(self, masses: Mapping[State, Weight]) -> dict[State, Weight]:
        merged: dict[State, Weight] = defaultdict(int)
        for node in sorted(masses, key=lambda node: self._rank.get(node, -1)):
            merged[self._state_of(node)] += masses[node]
        return merged

    def _law(self, quotients: Iterable[tuple[State, Weight, Weight]]) -> Distribution:
        chances: dict[State, Exact] = {}
        factoring = Factoring(edge.weight for row in self._chain.edges.values() for edge in row)
        for state, top, bottom in tracked(list(quotients)):
            chance = factoring.ratio(top, bottom)
            chances[state] = tidy(chances[state] + chance) if state in chances else chance
        return Distribution._of(chances, name=self._heading)

    def lands_on(self, square: Any, start: Any = None) -> Exact:
        """The chance of ever being in a state. It is 1 for the state that it starts from.

        Args:
            square: The state; on a board, the square's progress number.
            start: The state to start from, if not the chain's own.
        """
        nodes, (chain, origin) = self._nodes_of(square), self._from(start)
        if len(nodes) == 1:
            return chain._chain.first_visit(nodes.pop(), origin)
        return chain._chain.chance_of(nodes, origin)

    def time_on(self, square: Any, start: Any = None) -> Exact:
        """The mean number of steps made from a state: 0 from an end, `oo` if it recurs for ever.

        Args:
            square: The state; on a board, the square's progress number.
            start: The state to start from, if not the chain's own.
        """
        nodes, (chain, origin) = self._nodes_of(square), self._from(start)
        return sympy.Add(*(chain._chain.visits(node, origin) for node in nodes))

    @property
    def working(self) -> Working:
        """The first-step equations for the mean number of steps, line by line."""
        return first_steps(self._chain, self.nodes, self.origin, self.throws, self._wording())

    def _wording(self) -> Wording:
        names = subscripts(self.labels)
        unknowns = _("Let m be the mean number of throws still needed, from each state.")
        if names is None:
            names = [str(rank) for rank in range(len(self.nodes))]
            unknowns += " " + _("The states are numbered from 0, in the order of the matrix.")
        return Wording(
            names=dict(zip(self.nodes, names, strict=True)),
            unknowns=unknowns,
            first_step=_("Count one throw, then what remains from the state that it leads to."),
            never=_("The chain may never end, so the mean number of throws is infinite."),
        )

    def __repr__(self) -> str:
        return f"<Chain from {shown(self.start)}, states: {len(self.nodes)}>"

    def _repr_html_(self) -> str:
        from pachisi._drawing.chains import chain_card

        return chain_card(self)


def chain(start: Any, step: StepFunction) -> MarkovChain:
    """A Markov chain of your own, whose states are all those that follow from the start.

    Args:
        start: The first state: a number, a text, a tuple, or any other hashable value.
        step: A function of a state. It returns the law of the next state, as a `Distribution` or
            a dict of chances, or None at an end. A dict keeps only the last of two equal keys:
            where two outcomes may lead to one state, use a law's `map`.

    >>> ruin = chain(1, lambda n: {n - 1: "1/2", n + 1: "1/2"} if 0 < n < 4 else None)
    >>> ruin.ends, ruin.throws.mean
    (Distribution({0: 3/4, 4: 1/4}), 3)
    """
    if not callable(step):
        message = _(
            "step must be a function that gives the law of the next state, not {value}. "
            "For a dict of laws, give its get method.",
            value=shown(step),
        )
        raise CalculationError(message)
    return MarkovChain(start, step)
