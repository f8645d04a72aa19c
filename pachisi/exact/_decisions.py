"""The best chance of success in a game of throws and choices, from its state 0."""

from fractions import Fraction

import sympy
from sympy.polys.matrices import DomainMatrix
from sympy.utilities.iterables import strongly_connected_components

from pachisi._game.engine.pursuit import Choices

from ._weights import Exact, as_sympy

MAX_LOOP = 1_000
FORESIGHT = 25  # throws looked ahead for a first plan, which is then nearly always the best


def best_within(states: list[Choices], total: int, throws: int) -> tuple[Exact, Exact]:
    """The best chance within so many throws, and the most that it could be with no such limit."""
    low, high = (_values(states, total, throws, beyond)[0] for beyond in (0, 1))
    return sympy.Rational(low, total**throws), sympy.Rational(high, total**throws)


def _values(states: list[Choices], total: int, throws: int, beyond: int) -> list[int]:
    """Over total**throws, if being still in play after the last throw is worth `beyond`."""
    known = max((max(ways) for state in states for _, ways in state.onwards), default=0) + 1
    values = [beyond] * max(known, len(states))
    for throw in range(throws):
        scale, worth = total**throw, values.__getitem__
        values = [
            success * scale + sum(weight * max(map(worth, ways)) for weight, ways in onwards)
            for success, onwards in states
        ] + [beyond * scale * total] * (known - len(states))
    return values


def best_chance(states: list[Choices], total: int) -> Exact | None:
    """The best chance with no limit on throws, or None if too many states lead to each other."""
    links = {(i, j) for i, state in enumerate(states) for _, ways in state.onwards for j in ways}
    groups = strongly_connected_components((range(len(states)), sorted(links)))
    largest = max(map(len, groups))
    if largest > MAX_LOOP:
        return None
    hints = _values(states, total, FORESIGHT if largest > 1 else 0, 0)
    values: dict[int, Fraction] = {}
    for group in groups:  # those that lead nowhere else come first
        _improve(group, states, total, hints, values)
    return as_sympy(values[0])


def _improve(
    group: list[int],
    states: list[Choices],
    total: int,
    hints: list[int],
    values: dict[int, Fraction],
) -> None:
    """Policy iteration: value a plan exactly, change what can be bettered, until nothing can."""
    plan = {i: [max(ways, key=hints.__getitem__) for _, ways in states[i].onwards] for i in group}
    settled = False
    while not settled:
        links = sorted({(i, j) for i in group for j in plan[i] if j in plan})
        for loop in strongly_connected_components((group, links)):
            _evaluate_plan(loop, states, total, plan, values)
        settled = True
        for i in group:
            for n, (_weight, ways) in enumerate(states[i].onwards):
                best = max(ways, key=values.__getitem__)
                if values[best] > values[plan[i][n]]:
                    plan[i][n], settled = best, False


def _evaluate_plan(
    loop: list[int],
    states: list[Choices],
    total: int,
    plan: dict[int, list[int]],
    values: dict[int, Fraction],
) -> None:
    """Solve the first-step equations of states that lead to each other under the plan."""
    column = {state: n for n, state in enumerate(loop)}
    right = len(loop)
    rows = []
    for i in loop:
        row = {column[i]: Fraction(total), right: Fraction(states[i].success)}
        for (weight, _ways), j in zip(states[i].onwards, plan[i], strict=True):
            if j in column:
                row[column[j]] = row.get(column[j], Fraction(0)) - weight
            else:
                row[right] += weight * values[j]
        rows.append(row)
    if right == 1:
        values[loop[0]] = rows[0][1] / rows[0][0]
        return
    entries = {
        n: {k: sympy.QQ(v.numerator, v.denominator) for k, v in row.items() if v}
        for n, row in enumerate(rows)
    }
    solved, pivots = DomainMatrix(entries, (right, right + 1), sympy.QQ).rref()
    assert tuple(pivots) == tuple(range(right))  # some score always ends the turn
    for state, n in column.items():
        value = solved[n, right].element
        values[state] = Fraction(int(value.numerator), int(value.denominator))
