"""A table as a list of lines, which are its columns or, once it is turned, its rows."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from .cells import BLANK, Cell, Place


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


@dataclass(frozen=True)
class Table:
    cells: Sequence[Sequence[Cell]]  # line by line
    numbers: Sequence[int]  # of the lines, as the user's editor counts
    across: Sequence[int]  # and of the positions along them
    is_turned: bool = False

    @cached_property
    def lines(self) -> list[Line]:
        return list(map(Line, self.numbers, self.cells))

    @cached_property
    def top(self) -> Line:
        return Line(self.across[0], [cells[0] for cells in self.cells])

    def turned(self) -> "Table":
        return Table(list(zip(*self.cells, strict=True)), self.across, self.numbers, True)

    def titled(self, titles: Iterable[Cell] = ()) -> "Table":
        """With titles, blank unless given, ahead of what were the first cells."""
        given = iter(titles)
        cells = [(next(given, BLANK), *line) for line in self.cells]
        return replace(self, cells=cells, across=[self.across[0], *self.across])

    def keeping(self, lines: Sequence[Line]) -> "Table":
        return replace(self, cells=[x.cells for x in lines], numbers=[x.number for x in lines])

    def place(self, line: Line, position: int, name: str = "", across: str = "") -> Place:
        if self.is_turned:
            return Place(line.number, self.across[position], name, across)
        return Place(self.across[position], line.number, across, name)


def is_numbering(numbers: Sequence[int]) -> bool:
    """Whether they count 1, 2, 3 and so on, or the same from 0."""
    return (
        len(numbers) > 1 and numbers[0] in (0, 1) and all(b == a + 1 for a, b in pairwise(numbers))
    )
