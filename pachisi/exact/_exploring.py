"""Finding a chain's states by calling a user's step function, and checking what it returns."""

from collections.abc import Callable, Mapping
from sys import getsizeof
from typing import Any, NamedTuple

import sympy

from pachisi._support.arguments import shown
from pachisi._support.i18n import _
from pachisi._support.progress import tracked
from pachisi.errors import CalculationError

from . import _limits as limits
from ._chain import Chain, Edge, State
from ._distribution import Distribution
from ._outcomes import as_outcome
from ._weights import Exact, Weights, tidy

StepFunction = Callable[[Any], Mapping[Any, object] | None]


def as_state(value: object) -> State:
    """A state in the form that a law gives to its outcomes."""
    if type(value) in (int, str):
        return value
    if isinstance(value, Distribution):
        raise CalculationError(
            _("A state cannot be a law. To start at random, add a state whose step is that law.")
        )
    try:
        hash(value)
    except TypeError:
        message = _(
            "{value} cannot be a state. Use a number, a text or a tuple.", value=shown(value)
        )
        raise CalculationError(message) from None
    return as_outcome(value)


def explored(start: State, step: StepFunction) -> tuple[Chain, list[State]]:
    """The chain that follows from the start, and all its states in the order met."""
    laws, met = _Laws(), {start: None}
    states, rows, memory, largest = [start], {}, 0, 0
    for state in tracked(states, limits.MAX_STATES):
        if (law := _called(step, state)) is None:
            continue
        rows[state] = row = laws.read(law, state)
        for target, _chance in row:
            if target not in met:
                met[target] = None
                states.append(target)
                used = _bytes(target)
                memory, largest = memory + used, max(largest, used)
        too_heavy = memory > limits.MAX_CHAIN_BYTES or largest > limits.MAX_STATE_BYTES
        if len(states) > limits.MAX_STATES or too_heavy or laws.are_too_many:
            raise limits.too_many_states(len(states), laws.is_symbolic)

    weights = Weights(enumerate(laws.chances or [sympy.S.One]))
    if weights.is_symbolic:  # their common denominator may have a higher degree than any of them
        limits.check_states(len(rows), weights)
    edges = {state: _edges(row, weights) for state, row in rows.items()}
    return Chain.of(weights, edges), states


def _called(step: StepFunction, state: State) -> Mapping[Any, object] | None:
    try:
        law = step(state)
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        message = _("step({state}) failed with {cause}", state=shown(state), cause=cause)
        raise CalculationError(message) from error
    if law is None:
        return None
    if not isinstance(law, Mapping):
        message = _(
            "step({state}) returned {value}. It must return a law, a dict from each next state to "
            "its chance, or None at an end.",
            state=shown(state),
            value=shown(law),
        )
        raise CalculationError(message)
    return law


def _bytes(state: State) -> int:
    if isinstance(state, sympy.Rational):
        return getsizeof(state.p) + getsizeof(state.q)
    if isinstance(state, tuple):
        return getsizeof(state) + sum(map(getsizeof, state))
    return getsizeof(state)


def _edges(row: list[tuple[State, int]], weights: Weights[int]) -> list[Edge]:
    merged: dict[State, Any] = {}  # 0.1 and Fraction(1, 10) are two keys, but one state
    for target, chance in row:
        merged[target] = merged.get(target, 0) + weights.of[chance]
    return [Edge(target, 1, weight) for target, weight in merged.items()]


class _Law(NamedTuple):
    numbers: list[int | None]  # of its chances, in order; None for a chance of 0
    is_symbolic: bool
    growth: int  # what it adds to a result: bits, or degrees of p


class _Laws:
    """The laws of the steps. Most states repeat the same chances, which are checked only once."""

    def __init__(self) -> None:
        self.chances: dict[Exact, int] = {}  # each with its number
        self._known: dict[object, _Law] = {}
        self._transitions = 0
        self._size = {False: 0, True: 0}  # by whether p is a symbol

    @property
    def is_symbolic(self) -> bool:
        return self._size[True] > 0

    @property
    def are_too_many(self) -> bool:
        too_long = any(self._size[kind] > most for kind, most in limits.MAX_SIZE.items())
        return too_long or self._transitions > limits.MAX_TRANSITIONS

    def read(self, law: Mapping[Any, object], state: State) -> list[tuple[State, int]]:
        """Each state that can come next, with the number of its chance."""
        try:
            numbers, is_symbolic, growth = self._checked(law)
            pairs = zip(law, numbers, strict=True)
            row = [(as_state(target), number) for target, number in pairs if number is not None]
        except CalculationError as error:
            message = _("In step({state}): {cause}", state=shown(state), cause=error)
            raise CalculationError(message) from None
        self._transitions += len(row)
        self._size[is_symbolic] += growth
        return row

    def _checked(self, law: Mapping[Any, object]) -> _Law:
        if not getattr(law, "is_finite", True):
            raise CalculationError(_("The next state has infinitely many possible values."))
        given = tuple(law.values())
        key = given, tuple(map(type, given))  # True equals 1, but is not a chance
        try:
            known = self._known.get(key)
        except TypeError:  # not hashable, so not chances
            return self._numbered(given)
        if known is None:
            self._known[key] = known = self._numbered(given)
        return known

    def _numbered(self, given: tuple[object, ...]) -> _Law:
        law = Distribution(dict(enumerate(given)))
        chances = [tidy(law[i]) for i in range(len(given))]
        weights = Weights(enumerate(chances))
        numbers = [
            self.chances.setdefault(c, len(self.chances)) if c != 0 else None for c in chances
        ]
        return _Law(numbers, weights.is_symbolic, weights.growth)
