"""Solving first-step equations, total·x[i] − Σ weight[i][j]·x[j] = right[i], without fractions.

States are taken from the goal backwards, so most need one substitution. Only states that lead
to each other are solved together, by elimination.
"""

from collections.abc import Mapping
from functools import cached_property
from math import gcd, lcm, prod
from typing import Any, NamedTuple

from sympy.utilities.iterables import strongly_connected_components

from pachisi._support.progress import tracked

from ._elimination import Elimination, Matrix
from ._weights import Weight

Rows = Mapping[Any, Mapping[Any, Weight]]  # by state, then by the state that it leads to


class _Block(NamedTuple):
    """States that lead to each other, or one state on its own."""

    onwards: Matrix  # for each of its states, the weights of the steps to earlier blocks
    determinant: Weight
    elimination: Elimination | None


class Equations:
    """Every state of `rows` must be able to leave them. Targets outside them count as 0.

    With `transposed`, x[j] is summed over the steps into j, as visits are, not those out of it.
    """

    def __init__(self, rows: Rows, total: Weight, *, transposed: bool = False) -> None:
        self._states, self._total, self._transposed = list(rows), total, transposed
        self._is_numeric = isinstance(total, int)
        rank = {state: i for i, state in enumerate(rows)}
        self._matrix: Matrix = {i: {} for i in rank.values()}
        # Each row is put in lowest terms, as the total is common to the whole chain.
        self._divisors: list[int] = []
        for i, row in enumerate(rows.values()):
            line = {rank[target]: -weight for target, weight in row.items() if target in rank}
            line[i] = total + line.get(i, 0)
            divisor = gcd(*line.values()) if self._is_numeric else 1
            self._divisors.append(divisor)
            for j, entry in line.items():
                down, across = (j, i) if transposed else (i, j)
                self._matrix[down][across] = entry if divisor == 1 else entry // divisor
        self._common = lcm(*self._divisors)
        links = [(i, j) for i, row in self._matrix.items() for j in row]
        self._groups = strongly_connected_components((list(self._matrix), links))
        self.group_of = {self._states[i]: n for n, group in enumerate(self._groups) for i in group}

    @cached_property
    def _blocks(self) -> list[_Block]:
        return [self._block(group) for group in tracked(self._groups)]

    def _block(self, group: list[int]) -> _Block:
        within: Matrix = {i: {} for i in sorted(group)}
        onwards: Matrix = {i: {} for i in within}
        for i in within:
            for j, entry in self._matrix[i].items():
                if j in within:
                    within[i][j] = entry
                else:
                    onwards[i][j] = -entry
        if len(group) == 1:
            return _Block(onwards, within[i][i], None)
        elimination = Elimination(within)
        return _Block(onwards, elimination.determinant, elimination)

    @cached_property
    def denominator(self) -> Weight:
        """A denominator for every unknown, whatever the right-hand side."""
        if not self._is_numeric:
            return prod((block.determinant for block in self._blocks), start=self._total**0)
        # A block needs only the determinants of those that it leads to.
        needed: dict[int, int] = {}
        whole = 1
        for onwards, determinant, _elimination in tracked(self._blocks):
            own = determinant * _lcm({needed[j] for row in onwards.values() for j in row})
            needed |= dict.fromkeys(onwards, own)
            whole = _lcm({whole, own})
        return whole * self._common

    def solve(self, right: Mapping[Any, Weight]) -> dict[Any, Weight]:
        """Each unknown, multiplied by `denominator`."""
        known = self._scaled(right, self.denominator)
        assert known is not None
        return known

    def solve_cheaply(self, right: Mapping[Any, Weight]) -> tuple[dict[Any, Weight], Weight]:
        """The unknowns and a denominator for them, which is often far shorter than the general one.

        It pays when the right-hand side is itself made of solutions.
        """
        if not self._is_numeric or self._transposed:
            return self.solve(right), self.denominator
        scale = lcm(self._common, self._total)
        while (known := self._scaled(right, scale)) is None:
            determinants = lcm(*{block.determinant for block in self._blocks})
            scale = lcm(scale, gcd(self.denominator, scale**2 * determinants))
        return known, scale

    def _scaled(self, right: Mapping[Any, Weight], scale: Weight) -> dict[Any, Weight] | None:
        """Each unknown multiplied by the scale, or None if that leaves a fraction."""
        states, divisors = self._states, self._divisors
        scales = {d: scale // (self._common if self._transposed else d) for d in set(divisors)}
        known: dict[int, Weight] = {}
        for onwards, determinant, elimination in tracked(self._blocks):
            column = {}
            for i, row in onwards.items():
                column[i] = scales[divisors[i]] * right.get(states[i], 0)
                for j, weight in row.items():
                    column[i] += weight * known[j]
            for i, top in (elimination.solve(column) if elimination else column).items():
                known[i], rest = (top, 0) if determinant == 1 else divmod(top, determinant)
                if rest:
                    return None
        if self._transposed:
            return {states[i]: x * (self._common // divisors[i]) for i, x in known.items()}
        return {states[i]: x for i, x in known.items()}


def _lcm(numbers: set[int]) -> int:
    """Quick when the largest is a multiple of the others, as it is along a track."""
    common = max(numbers, default=1)
    for number in numbers:
        if common % number:
            common = lcm(common, number)
    return common
