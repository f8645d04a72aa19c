"""A table as a list of lines, which are its columns or, once it is turned, its rows."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from ._cells import BLANK, Cell, Place
from ._headings import Role


class Line:
    """A line's first cell is its title, and the others are its body."""

    def __init__(self, number: int, cells: Sequence[Cell]) -> None:
        self.number, self.cells, self.title, self.role = number, cells, cells[0], cells[0].role
        self.body = Counter(cells[1:])
        del self.body[BLANK]
        self.is_numeric = self.mostly(lambda cell: not cell.is_word)

    def mostly(self, test: Callable[[Cell], object]) -> bool:
        return 2 * sum(n for cell, n in self.body.items() if test(cell)) >= self.body.total() > 0

    @cached_property
    def outcomes(self) -> list[int]:
        return [cell.outcome for cell in self.cells if cell.outcome is not None]

    @cached_property
    def is_numbering(self) -> bool:
        """Whether it counts 1, 2, 3 and so on, or the same from 0."""
        starts = self.outcomes[:2] in ([0, 1], [1, 2])
        return starts and all(b == a + 1 for a, b in pairwise(self.outcomes))

    @property
    def all_differ(self) -> bool:
        return len(set(self.outcomes)) == len(self.outcomes) > 1

    @property
    def is_orderly(self) -> bool:
        """Whether, like identifiers, it never goes down, or else counts off and starts again."""
        restarts = all(b in (a + 1, self.outcomes[0]) for a, b in pairwise(self.outcomes))
        return restarts or all(a <= b for a, b in pairwise(self.outcomes))


@dataclass(frozen=True)
class Table:
    lines: list[Line]
    across: Sequence[int]  # the number of each position along them, as the user's editor counts
    is_turned: bool = False

    @cached_property
    def top(self) -> Line:
        return Line(self.across[0], [line.title for line in self.lines])

    def headed(self, *roles: Role) -> list[Line]:
        return [line for line in self.lines if line.title.heads(*roles)]

    def has_row_names(self, line: Line) -> bool:
        """R and pandas number the rows in a first column, which alone has no heading."""
        return not line.title.text and self.lines[-1].title.is_word and line.is_numbering

    def turned(self, lines: list[Line]) -> "Table":
        rows = zip(*(line.cells for line in lines), strict=True)
        return Table(list(map(Line, self.across, rows)), [line.number for line in lines], True)

    def titled(self, titles: Sequence[Cell] = ()) -> "Table":
        """With titles, blank unless given, ahead of what were the first cells."""
        pairs = zip(self.lines, [*titles, *[BLANK] * len(self.lines)], strict=False)
        lines = [Line(line.number, (title, *line.cells)) for line, title in pairs]
        return replace(self, lines=lines, across=[self.across[0], *self.across])

    def place(self, line: Line, position: int, name: str = "", across: str = "") -> Place:
        if self.is_turned:
            return Place(line.number, self.across[position], name, across)
        return Place(self.across[position], line.number, across, name)


def alike(lines: list[Line]) -> list[Line]:
    """Those titled as the first is. "Die 2" is like "Die 1", but "Score" may repeat "Mouths"."""
    stems = [re.sub(r"\d+\w*|\b\w$|first|second|\W", "", x.title.text.lower()) for x in lines]
    return [line for line, stem in zip(lines, stems, strict=True) if stem == stems[0]]
