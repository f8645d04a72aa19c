"""All the cells of a file or a sheet, and where the table stands among its titles and remarks."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import pairwise, zip_longest
from typing import NamedTuple

from ..errors import TallyError
from ..i18n import _, later
from . import limits
from .cells import BLANK, Cell, Place, read_cell
from .headings import Role
from .tables import Table

Lines = Iterable[tuple[int, Iterable[str]]]
_UNEVEN = later(
    "this row has {found} cells, not {width}. Part the cells with commas or tabs, and write 0 for "
    "none."
)


class Row(NamedTuple):
    number: int  # as the user's editor counts
    cells: list[Cell]

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell is not BLANK]

    @property
    def has_numbers(self) -> bool:
        cells = self.cells
        return any(c.is_number for c in cells) or sum(c.outcome is not None for c in cells) > 1


@dataclass
class Grid:
    rows: list[Row]  # those that hold anything
    is_loose: bool = False  # only spaces part the cells, so none is blank
    is_hidden: bool = False
    cut_row: int | None = None
    fault: TallyError | None = None  # a row too short or too long for a table of counts
    erased: list[str] = field(default_factory=list)  # a note on each thing that was out of sight

    @classmethod
    def of(cls, lines: Lines, thousands: str | None) -> "Grid":
        read = cache(lambda text: read_cell(text, thousands))
        rows, size = [], 0
        for number, texts in lines:
            cells = list(map(read, texts))
            size += len(cells) or 1
            limits.check(limits.CELLS, size)
            while cells and cells[-1] is BLANK:
                cells.pop()
            if cells:
                rows.append(Row(number, cells))
        return cls(rows)

    def erase(self, areas: Iterable[tuple[range, range]]) -> None:
        for rows, columns in areas:
            top, end = (bisect_left(self.rows, (n,)) for n in (rows.start, rows.stop))
            places = []
            for number, cells in self.rows[top:end]:
                for column in columns[: max(0, len(cells) + 1 - columns.start)]:
                    places += [(number, column)] * (cells[column - 1] is not BLANK)
                    cells[column - 1] = BLANK
            if places:
                self.erased.append(
                    _(
                        "Left out: hidden cells, from row {row}, column {n}.",
                        row=places[0][0],
                        n=places[0][1],
                    )
                )
        if self.erased:
            self.rows = [row for row in self.rows if row.filled]

    @cached_property
    def parts(self) -> tuple[Table, list[Row]]:
        """The table, and the rows above and below it."""
        rows = self.rows
        numeric = [n for n, row in enumerate(rows) if row.has_numbers] or [
            n for n, row in enumerate(rows) if not row.filled[0].is_word
        ]
        if not numeric:
            raise TallyError(_("There are no numbers to read."))
        usual, last = rows[numeric[len(numeric) // 2]], numeric[-1]
        first = next(n for n in numeric if not _is_title(rows[n], usual))
        while first and all(cell.is_number for cell in rows[first - 1].filled):
            first -= 1  # an outcome whose count is blank
        while last > first + 1 and self._is_remark(rows[last], rows[last - 1], usual):
            last -= 1
        above, body = rows[:first], rows[first : last + 1]
        if above and self._is_heading(above[-1], body[0]):
            body.insert(0, above.pop())
        if above and len(above[-1].filled) > 1 and above[-1].number + 1 == body[0].number:
            body[0] = _under(above[-1], body[0])
        return self._table(body), above + rows[last + 1 :]

    def _is_remark(self, row: Row, before: Row, usual: Row) -> bool:
        """Under a table, a label with one number is a remark if anything sets it apart."""
        label, *rest = row.filled
        numbers = [cell for cell in rest if cell.is_number]
        is_usual = usual.filled[0].is_word and len(usual.filled) < 4
        if not label.is_word or len(numbers) > 1 or label.role in (Role.GROUP, Role.TOTAL):
            return False
        if not numbers or (self.is_loose and rest[-1].is_word):
            return True
        is_apart = before.filled[0].is_summary or before.number + 1 < row.number
        return not is_usual and (is_apart or numbers[0].whole is None or label.role is not None)

    def _is_heading(self, row: Row, first: Row) -> bool:
        if row.has_numbers:
            return False
        if self.is_loose:  # R writes nothing above its row names
            return len(first.cells) - len(row.cells) in (0, first.cells[0].text in ("0", "1"))
        columns = [n for n, cell in enumerate(first.cells) if cell.text]
        columns = columns[1:] or columns
        covered = sum(n < len(row.cells) and row.cells[n] is not BLANK for n in columns)
        is_worded = len(row.filled) > 1 and any(cell.role for cell in row.cells)
        return 2 * covered > len(columns) or (is_worded and first.cells[0].is_number)

    def _table(self, rows: list[Row]) -> Table:
        widths = [len(row.cells) for row in rows]
        limits.check(limits.CELLS, max(widths) * len(rows))
        if self.is_loose and set(widths[1:]) == {widths[0] + 1}:
            if rows[0].cells[0].is_word != rows[-1].cells[0].is_word:  # names have no heading
                rows[0], widths[0] = Row(rows[0].number, [BLANK, *rows[0].cells]), widths[1]
        for number, cells in rows if self.is_loose else rows[-1:]:
            is_short_total = cells[0].is_summary and len(cells) < widths[0]
            is_checked = self.is_loose or number == self.cut_row
            if (
                is_checked
                and len(cells) not in (1, widths[0])
                and not (is_short_total or self.fault)
            ):
                cause = _(_UNEVEN, found=len(cells), width=widths[0])
                self.fault = Place(number, min(len(cells), widths[0]) + 1, cells[0].text).error(
                    cause
                )
        columns = zip_longest(*(row.cells for row in rows), fillvalue=BLANK)
        used = {n: cells for n, cells in enumerate(columns, 1) if cells.count(BLANK) < len(cells)}
        return Table(list(used.values()), list(used), [row.number for row in rows])


def _is_title(row: Row, usual: Row) -> bool:
    """Such as "Class, 5": it opens with words, has no run of numbers, and is shaped otherwise."""
    cells, others = row.filled, usual.filled
    if not cells[0].is_word or any(not (a.is_word or b.is_word) for a, b in pairwise(cells)):
        return False
    return not others[0].is_word or len(cells) < len(others) - 1 + (len(cells) == 2)


def _under(upper: Row, lower: Row) -> Row:
    """Two rows of headings as one: "Expected" above "Count" is no count."""
    pairs = zip_longest(upper.cells, lower.cells, fillvalue=BLANK)
    cells = [a if a.is_summary and (b is BLANK or b.role is Role.COUNT) else b for a, b in pairs]
    return lower if lower.cells[0].is_number else Row(lower.number, cells)
