"""The working for a chain's mean length: its first-step equations, and their solution."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sympy import oo

from pachisi._support.i18n import _

from ._chain import Chain, State
from ._hitting_time import HittingTime
from ._typesetting import (
    GAP,
    MOST_LINES,
    Working,
    added,
    equals,
    factor,
    formula,
    is_readable,
    shortened,
    working,
)
from ._weights import Exact

# No character of these means anything to LaTeX, so a user's text cannot become markup.
_PLAIN = re.compile(r"(?:[^\W_]|[ ,.()'/+∅-]){1,16}")


class Wording(NamedTuple):
    names: dict[State, str]  # in LaTeX
    unknowns: str
    first_step: str
    never: str


def subscripts(labels: Sequence[str]) -> list[str] | None:
    """The states' labels in LaTeX, if all are short and plain."""
    if not all(map(_PLAIN.fullmatch, labels)):
        return None
    return [x if re.fullmatch(r"-?[0-9]+", x) else rf"\text{{{x}}}" for x in labels]


def first_steps(
    chain: Chain, order: Sequence[State], start: State, throws: HittingTime, wording: Wording
) -> Working:
    never = throws[oo]
    if never != 0:
        return working((wording.never, [rf"P(T = \infty) &{equals(never)}"]))
    reached, rank = chain.reachable(start), {state: i for i, state in enumerate(order)}
    states = [state for state in reversed(order) if state in reached and state in chain.edges]

    def m(state: State) -> str:
        return f"m_{{{wording.names[state]}}}"

    def onwards(state: State) -> dict[State, Exact]:
        return dict(sorted(chain.next_from(state).items(), key=lambda step: rank[step[0]]))

    def equation(state: State) -> str:
        terms = (rf"{factor(chance)} \, {m(target)}" for target, chance in onwards(state).items())
        return f"{m(state)} &= 1 + {added(terms)}"

    def solution(state: State) -> str:
        steps, substituted = onwards(state), ""
        # The lines above give the means of the later states only.
        is_forward = all(rank[s] >= rank[state] or s not in chain.edges for s in steps)
        if is_forward and len(states) < MOST_LINES:
            substituted = _substituted(state, steps, throws)
        return f"{m(state)} &{substituted}{equals(throws.mean_from(state))}"

    ends = [state for state in order if state not in chain.edges]
    equations, solutions = shortened(states, GAP, equation), shortened(states, GAP, solution)
    return working(
        (wording.unknowns, shortened(ends, GAP, lambda end: f"{m(end)} &= 0")),
        (wording.first_step, equations),
        (_("Solve these equations, from the finish backwards."), solutions),
    )


def _substituted(state: State, steps: dict[State, Exact], throws: HittingTime) -> str:
    """A state's equation with the known means put in, if they are easy to read."""
    stay = steps.pop(state, 0)
    means = {target: throws.mean_from(target) for target in steps}
    if not all(mean.is_Rational and is_readable(mean) for mean in means.values()):
        return ""
    top = "1 + " + added(rf"{factor(c)} \times {formula(means[k])}" for k, c in steps.items())
    return rf"= \frac{{{top}}}{{1 - {factor(stay)}}} " if stay else f"= {top} "
