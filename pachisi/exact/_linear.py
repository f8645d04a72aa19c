"""Solving first-step equations, total·x[i] − Σ weight[i][j]·x[j] = right[i], without fractions.

States are taken from the goal backwards, so most need one substitution. Only states that lead
to each other are solved together, by Bareiss's elimination, in which every division is exact.
"""

from collections.abc import Mapping
from math import prod
from typing import Any

from sympy.utilities.iterables import strongly_connected_components

from pachisi._support.i18n import _

from . import _limits as limits
from ._weights import Weight

Rows = Mapping[Any, Mapping[Any, Weight]]  # by state, then by the state that it leads to


class Equations:
    """Every state of `rows` must be able to leave them. Targets outside them count as 0."""

    def __init__(self, rows: Rows, total: Weight) -> None:
        self._rows = rows
        links = [(state, target) for state in rows for target in rows[state] if target in rows]
        groups = strongly_connected_components((list(rows), links))
        symbolic = not isinstance(total, int)
        largest = max(map(len, groups), default=0)
        limits.check(_("squares in a loop"), largest, limits.MAX_LOOP[symbolic], symbolic)
        self._blocks = [(group, _eliminated(group, rows, total)) for group in groups]
        self.group_of = {state: n for n, group in enumerate(groups) for state in group}
        self.denominator: Weight = prod((m[-1][-1] for _, m in self._blocks), start=total**0)

    def solve(self, right: Mapping[Any, Weight]) -> dict[Any, Weight]:
        """Each unknown, multiplied by `denominator`."""
        known: dict[Any, Weight] = {}
        for group, matrix in self._blocks:
            column = [
                sum(
                    (weight * known[j] for j, weight in self._rows[i].items() if j in known),
                    start=self.denominator * right.get(i, 0),
                )
                for i in group
            ]
            n = len(group)
            for k in range(n - 1):
                for i in range(k + 1, n):
                    step = matrix[k][k] * column[i] - matrix[i][k] * column[k]
                    column[i] = _divided(step, matrix[k - 1][k - 1]) if k else step
            for i in reversed(range(n)):
                rest = sum(matrix[i][j] * known[group[j]] for j in range(i + 1, n))
                known[group[i]] = _divided(column[i] - rest, matrix[i][i])
        return known


def _eliminated(group: list[Any], rows: Rows, total: Weight) -> list[list[Weight]]:
    """The group's matrix made triangular, with the multipliers kept below the diagonal.

    No pivot is zero, as every state can leave. The last is the determinant.
    """
    matrix = [[total * int(i == j) - rows[i].get(j, 0) for j in group] for i in group]
    for k, pivot_row in enumerate(matrix):
        for row in matrix[k + 1 :]:
            for j in range(k + 1, len(group)):
                step = pivot_row[k] * row[j] - row[k] * pivot_row[j]
                row[j] = _divided(step, matrix[k - 1][k - 1]) if k else step
    return matrix


def _divided(top: Weight, bottom: Weight) -> Weight:
    return top if bottom == 1 else top // bottom
