"""A table as a list of lines, which are its columns or, once it is turned, its rows."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from .cells import BLANK, Cell, Place
from .headings import Role


class Line:
    """A line's first cell is its title, and the others are its body."""

    def __init__(self, number: int, cells: Sequence[Cell]) -> None:
        self.number, self.cells, self.title, self.role = number, cells, cells[0], cells[0].role
        self.body = Counter(cells[1:])
        del self.body[BLANK]
        self.is_numeric = 2 * sum(n for c, n in self.body.items() if not c.is_word) >= max(1, self.body.total())

    @cached_property
    def outcomes(self) -> list[int]:
        return outcomes_in(self.cells[1:])


@dataclass(frozen=True)
class Table:
    cells: Sequence[Sequence[Cell]]  # line by line
    numbers: Sequence[int]  # of the lines, as the user's editor counts
    across: Sequence[int]  # and of the positions along them
    is_turned: bool = False
    uneven: tuple[int, int, int] | None = None  # a row, how many cells it has, and how many it needs

    @cached_property
    def lines(self) -> list[Line]:
        return list(map(Line, self.numbers, self.cells))

    @cached_property
    def top(self) -> list[Cell]:
        return [cells[0] for cells in self.cells]

    @cached_property
    def turned(self) -> "Table":
        cells = list(zip(*self.cells, strict=True))
        return Table(cells, self.across, self.numbers, not self.is_turned)

    def titled(self, titles: Iterable[Cell] = ()) -> "Table":
        """With titles, blank unless given, ahead of what were the first cells."""
        given = iter(titles)
        cells = [(next(given, BLANK), *line) for line in self.cells]
        return replace(self, cells=cells, across=[self.across[0], *self.across])

    def keeping(self, lines: Sequence[Line]) -> "Table":
        return replace(self, cells=[x.cells for x in lines], numbers=[x.number for x in lines])

    def without(self, positions: Collection[int]) -> "Table":
        kept = [n for n in range(len(self.across)) if n not in positions]
        cells = [[line[n] for n in kept] for line in self.cells]
        return replace(self, cells=cells, across=[self.across[n] for n in kept])

    def headed(self, *roles: Role | None) -> list[Line]:
        return [line for line in self.lines if line.role in roles]

    def place(self, line: Line, position: int, name: str = "", across: str = "") -> Place:
        if self.is_turned:
            return Place(line.number, self.across[position], name, across)
        return Place(self.across[position], line.number, across, name)


def outcomes_in(cells: Iterable[Cell]) -> list[int]:
    return [cell.outcome for cell in cells if cell.outcome is not None]


def is_numbering(numbers: list[int]) -> bool:
    """Whether they count 1, 2, 3 and so on, or the same from 0."""
    return numbers[:1] in ([0], [1]) and all(b == a + 1 for a, b in pairwise(numbers))


def is_orderly(numbers: list[int]) -> bool:
    """Whether, like identifiers, they never go down, or else count off and start again."""
    restarts = all(b in (a + 1, numbers[0]) for a, b in pairwise(numbers))
    return restarts or all(a <= b for a, b in pairwise(numbers))
