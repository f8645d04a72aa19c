"""Bareiss's elimination on a sparse matrix of weights. Every division in it is exact.

A row is touched only when it has an entry under the pivot, and remembers the pivot that it last
met. Pivots are taken on the diagonal, where first-step equations never have a zero.
"""

from collections import defaultdict
from collections.abc import Mapping
from math import comb
from typing import Any, NamedTuple

from pachisi._support.i18n import _
from pachisi._support.progress import tracked

from . import _limits as limits
from ._weights import Weight

Matrix = dict[int, dict[int, Weight]]  # by row, then by column; zeros are left out


class _Stage(NamedTuple):
    """What one pivot did, to be done again to each right-hand side."""

    unknown: int
    pivot: Weight
    others: dict[int, Weight]  # the rest of its row
    met: Weight  # the pivot that its row last met
    cleared: list[tuple[int, Weight, Weight]]  # a row, its entry under the pivot, and what it met


class Elimination:
    """The equations of states that all lead to each other, made triangular."""

    def __init__(self, matrix: Matrix) -> None:
        plan = _plan(matrix)
        rows = {i: dict(row) for i, row in matrix.items()}
        met: dict[int, Weight] = dict.fromkeys(rows, 1)
        self._stages: list[_Stage] = []
        self.determinant: Weight = 1
        work = [stage_work for _k, _below, stage_work in plan]
        for k, below, _work in tracked(plan, work=work):
            others, last = rows.pop(k), self.determinant
            if met[k] != last:
                others = {j: entry * last // met[k] for j, entry in others.items()}
            self.determinant = pivot = others.pop(k)
            cleared = [(i, rows[i].pop(k), met[i]) for i in below]
            for i, under, divisor in cleared:
                row = rows[i]
                rows[i] = {
                    j: (pivot * row.pop(j, 0) - under * entry) // divisor
                    for j, entry in others.items()
                }
                for j, entry in row.items():
                    rows[i][j] = pivot * entry // divisor
                met[i] = pivot
            self._stages.append(_Stage(k, pivot, others, met[k], cleared))

    def solve(self, right: Mapping[int, Weight]) -> dict[int, Weight]:
        """Each unknown, multiplied by the determinant."""
        column, last = dict(right), 1
        for k, pivot, _others, met, cleared in tracked(self._stages):
            if met != last:
                column[k] = column[k] * last // met
            for i, under, divisor in cleared:
                column[i] = (pivot * column[i] - under * column[k]) // divisor
            last = pivot
        known: dict[int, Weight] = {}
        for k, pivot, others, _met, _cleared in tracked(self._stages[::-1]):
            rest = sum(entry * known[j] for j, entry in others.items())
            known[k] = (self.determinant * column[k] - rest) // pivot
        return known


def _plan(matrix: Matrix) -> list[tuple[int, set[int], int]]:
    """Each pivot in turn, with the rows that it clears and the work that this takes.

    Markowitz's rule takes first the pivots that fill in the fewest zeros. The plan costs little,
    so a job that is too large is refused before any of it is done.
    """
    entry = next(iter(next(iter(matrix.values())).values()))
    symbolic = not isinstance(entry, int)
    limits.check(_("states in a loop"), len(matrix), limits.MAX_LOOP)
    across = {i: set(row) - {i} for i, row in matrix.items()}
    down = defaultdict(set)
    for i, row in across.items():
        for j in row:
            down[j].add(i)
    plan, length, total = [], 0, 0
    while across:
        k = min(across, key=lambda i: len(across[i]) * len(down[i]))
        others, below = across.pop(k), down.pop(k, set())
        for i in below:
            across[i] |= others
            across[i] -= {i, k}
        for j in others:
            down[j] |= below
            down[j] -= {j, k}
        length += max(map(_length, matrix[k].values()))
        work = (1 + sum(len(across[i]) + 1 for i in below)) * _work(entry, length)
        total += work
        if total > limits.MAX_ELIMINATION and len(matrix) > limits.SMALL_LOOP[symbolic]:
            raise limits.too_tangled(len(matrix), symbolic)
        plan.append((k, below, work))
    return plan


def _length(weight: Weight) -> int:
    """Bits, or the degree in all the symbols together."""
    return weight.bit_length() if isinstance(weight, int) else max(map(sum, weight), default=0)


def _work(like: Any, length: int) -> int:
    """Roughly the microseconds that it takes to update one entry of this length."""
    if isinstance(like, int):
        return 1 + (length // 600) ** 2
    return 10 + 3 * comb(length + like.ring.ngens, length) ** 2
