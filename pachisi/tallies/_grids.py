"""All the cells of a file or a sheet, and where the table stands among its titles and remarks."""

from collections.abc import Iterable
from functools import cache, cached_property
from itertools import islice, pairwise, zip_longest
from typing import NamedTuple

from pachisi._support.i18n import N_, _
from pachisi.errors import TallyError

from . import _limits as limits
from ._cells import BLANK, Cell, Place, read_cell
from ._headings import Role
from ._tables import Line, Table

Lines = Iterable[tuple[int, Iterable[str]]]
_CUT_SHORT = N_("this row has {found} cells, not {width}. Was the file cut short?")
_UNEVEN = N_(
    "this row has {found} cells, not {width}, and spaces do not show which is which. Use commas or "
    "tabs, and write 0 for none."
)


class Row(NamedTuple):
    number: int  # as the user's editor counts
    cells: list[Cell]

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell is not BLANK]

    @property
    def has_numbers(self) -> bool:
        return any(c.is_number for c in self.cells) or sum(not c.is_word for c in self.filled) > 1


class Grid:
    is_loose = False  # only spaces part the cells, so none is blank
    is_hidden = False
    cut_row: int | None = None

    def __init__(self, lines: Lines, thousands: str | None) -> None:
        read, size = cache(lambda text: read_cell(text, thousands)), 0
        self.rows: list[Row] = []  # those that hold anything
        self.erased: list[str] = []  # a note on each thing that was out of sight
        for number, texts in lines:
            cells = list(map(read, texts))
            limits.check(limits.CELLS, size := size + (len(cells) or 1))
            while cells and cells[-1] is BLANK:
                cells.pop()
            if cells:
                self.rows.append(Row(number, cells))

    @cached_property
    def parts(self) -> tuple[list[Row], list[Row]]:
        """The rows of the table, and those above and below it."""
        rows = self.rows
        numeric = list(islice((n for n, row in enumerate(rows) if row.has_numbers), 200))
        if not (numeric := numeric or [n for n, x in enumerate(rows) if not x.filled[0].is_word]):
            raise TallyError(" ".join([_("There are no numbers to read."), *self.erased]))
        usual, last = rows[numeric[len(numeric) // 2]], len(rows) - 1
        first = next(n for n in numeric if not _is_title(rows[n], usual))
        while first and not any(cell.is_word for cell in rows[first - 1].cells):
            first -= 1  # an outcome whose count is blank
        while last > first and self._is_remark(rows[last], rows[last - 1], usual):
            last -= 1
        above, body = rows[:first], rows[first : last + 1]
        if above and self._is_heading(above[-1], body[0]):
            number, cells = above.pop()
            body.insert(0, Row(number, [cell.as_title() for cell in cells]))
        if above and len(above[-1].filled) > 1 and not body[0].cells[0].is_number:
            pairs = zip_longest(above[-1].cells, body[0].cells, fillvalue=BLANK)
            # "Expected" above "Count" is no count.
            cells = [a if a.is_summary and b.role is Role.COUNT else b for a, b in pairs]
            body[0] = Row(body[0].number, cells)
        is_named = body[0].cells[0].is_word != body[-1].cells[0].is_word
        if self.is_loose and is_named and len(body[0].cells) + 1 == len(body[1].cells):
            body[0] = Row(body[0].number, [BLANK, *body[0].cells])  # names have no heading
        return body, above + rows[last + 1 :]

    def _is_remark(self, row: Row, before: Row, usual: Row) -> bool:
        """Under a table, a label with one number is a remark if anything sets it apart."""
        label, numbers = row.filled[0], [cell for cell in row.cells if cell.is_number]
        if not label.is_word or len(numbers) != 1 or label.role in (Role.GROUP, Role.TOTAL):
            return all(cell.is_word for cell in row.filled)
        is_apart = before.filled[0].is_summary or before.number + 1 < row.number
        is_odd = is_apart or numbers[0].whole is None or label.heads(*Role)
        is_usual = usual.filled[0].is_word and len(usual.filled) < 4
        return (is_odd and not is_usual) or (self.is_loose and row.cells[-1].is_word)

    def _is_heading(self, row: Row, first: Row) -> bool:
        if self.is_loose:  # R writes nothing above its row names
            fits = len(first.cells) - len(row.cells) in (0, first.cells[0].text in ("0", "1"))
        else:
            is_worded = any(cell.role for cell in row.cells[1:]) and first.cells[0].is_number
            columns = [n for n, cell in enumerate(first.cells) if cell.text]
            headed = {n for n, cell in enumerate(row.cells) if cell.text}
            fits = is_worded or headed.issuperset(columns[1:] or columns)
        return fits and not row.has_numbers

    @cached_property
    def table(self) -> Table:
        rows = self.parts[0]
        limits.check(limits.CELLS, max(len(row.cells) for row in rows) * len(rows))
        columns = enumerate(zip_longest(*(row.cells for row in rows), fillvalue=BLANK), 1)
        lines = [Line(n, cells) for n, cells in columns if cells.count(BLANK) < len(cells)]
        return Table(lines, [row.number for row in rows])

    def check_widths(self) -> None:
        """A short row of counts ends in zeros, unless it was cut or only spaces part its cells."""
        width = len(self.parts[0][0].cells)
        for row in self.parts[0]:
            (label, *rest), found = row.filled, len(row.cells)
            may_be_short = label.is_summary or (label.is_word and not rest)
            is_even = found == width or (may_be_short and found < width)
            if not is_even and (self.is_loose or row.number == self.cut_row):
                cause = _UNEVEN if self.is_loose else _CUT_SHORT
                place = Place(row.number, min(found, width) + 1, label.text)
                raise place.error(_(cause, found=found, width=width))


def _is_title(row: Row, usual: Row) -> bool:
    """Such as "Class, 5": it opens with words, has no run of numbers, and is shaped otherwise."""
    cells, others = row.filled, usual.filled
    if not cells[0].is_word or any(not (a.is_word or b.is_word) for a, b in pairwise(cells)):
        return False
    if len(cells) == len(others) and (len(cells) > 2 or cells[0].heads(Role.OUTCOME, Role.DIE)):
        return False
    return not others[0].is_word or len(cells) < len(others) - 1 + (len(cells) == 2)
