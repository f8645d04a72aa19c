"""Reading a table of counts, either way up, and checking its totals and frequencies."""

import re
from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction

from ..arguments import shown
from ..errors import TallyError
from ..i18n import _, later
from ..numerals import format_number
from . import limits, scoring
from .cells import BLANK, Cell, Place, as_count, read_cell
from .findings import Findings
from .headings import AT_LEAST, Role, folded
from .layouts import Sign, outcome_line, sign_across
from .questions import options_of
from .tables import Line, Table, is_numbering, outcomes_in

_SUMS = (Role.TOTAL, Role.COUNT, Role.TRIAL)  # over a column, "Throws" is each group's total
_NO_OUTCOMES = later("A table needs its outcomes along one side, and counts beside them.")
_NO_COUNTS = later("There are no counts here. Frequencies alone do not say how many throws were made.")
_UNEVEN = later("this row has {found} cells, not {width}. Part the cells with commas or tabs, and write 0 for none.")


def read_counts(table: Table, by_rows: bool, found: Findings) -> None:
    limits.check(limits.GROUPS if by_rows else limits.OUTCOMES, len(table.across) - 5)
    limits.check(limits.OUTCOMES if by_rows else limits.GROUPS, len(table.cells) - 4)
    if table.uneven:
        row, cells, width = table.uneven
        raise Place(row, min(cells, width) + 1).error(_(_UNEVEN, found=cells, width=width))
    if by_rows:
        if sign_across(table, found) < Sign.FAIR:
            table = _under_outcomes(table, found)
        names = next((x for x in table.lines if x.title.heads(Role.GROUP)), table.lines[0])
        table = found.narrowed(table, names).turned
    head = table.lines[0] if by_rows else outcome_line(table)
    if head.title.outcome is not None:
        table = table.titled()
        head = next(line for line in table.lines if line.number == head.number)
    _Counts(table, head, found).read()


def _under_outcomes(table: Table, found: Findings) -> Table:
    """Rows of counts with no heading follow the order of the dice."""
    corner, size = table.top[0], len(outcomes_in(table.top))
    fitting = [name for name, known in found.meanings.items() if len(known) == size]
    if not (found.dice and fitting) or corner.role is Role.TRIAL:
        if corner.is_word and corner.role is not Role.TRIAL:
            raise TallyError(_(_NO_OUTCOMES))
        return table
    counted = fitting[0]
    if labels := scoring.labels(found.dice):
        counted = found.choose("counted", labels, fitting, _("No heading gives the outcomes."))
        found.given = {**found.given, "counted": counted}
    outcomes = list(map(str, found.meanings[counted]))
    found.notes.append(_("The columns were taken to be {outcomes}.", outcomes=", ".join(outcomes)))
    return table.titled([BLANK] * corner.is_word + list(map(read_cell, outcomes)))


class _Counts:
    """The head is the line of outcomes. Each other line is a group, a check on them, or neither."""

    def __init__(self, table: Table, head: Line, found: Findings) -> None:
        self.table, self.head, self.found = table, head, found
        self.lines = [line for line in table.lines if line is not head]
        self.outcomes = {
            n: as_count(cell, table.place(head, n)) if cell.outcome is None else cell.outcome
            for n, cell in enumerate(head.cells)
            if n and cell.text and not cell.is_word
        }
        if not self.outcomes or not self.lines:
            raise TallyError(_(_NO_OUTCOMES))

    def place(self, line: Line, position: int) -> Place:
        return self.table.place(line, position, line.title.text, self.head.cells[position].text)

    def cells(self, line: Line) -> list[Cell]:
        return [line.cells[n] for n in self.outcomes]

    def counts(self, line: Line) -> list[int]:
        return [as_count(line.cells[n], self.place(line, n)) for n in self.outcomes]

    def read(self) -> None:
        roles = {line: self._role(line) for line in self.lines}
        groups = self._groups(roles)
        counts = {line: self.counts(line) for line in groups}
        self._record(counts)
        pooled, recent = _added(counts.values()), []
        for line, role in roles.items():
            if line in groups:
                recent.append(counts[line])
            elif role is Role.TOTAL and "columns" not in self.found.given:
                counts[line], recent = self._check_totals(line, pooled, _added(recent)), []
            elif role is Role.FREQUENCY and "columns" not in self.found.given:
                self._check_frequencies(line, [pooled, *recent[-1:]])
            else:
                self.found.leave_out(self.table.is_turned, line.number, [line.title.text])
        for position in range(1, len(self.head.cells)):
            if position not in self.outcomes:
                self._check_margin(position, counts, sum(pooled))

    def _role(self, line: Line) -> Role | None:
        """TOTAL, FREQUENCY or COUNT if its title says so, OTHER for no counts, None for a name."""
        title, values = line.title, [cell.whole for cell in self.cells(line)]
        outcomes = list(self.outcomes.values())
        if title.text == self.head.title.text != "" and values != outcomes:
            raise self.place(line, 0).error(_("a second table starts here. Read one at a time."))
        are_marks = all(set(cell.text) <= set("|/lI卌 ") for cell in self.cells(line))
        if (title.role and not line.body) or (title.role is Role.COUNT and are_marks):
            return Role.OTHER
        if title.role in (Role.TOTAL, Role.FREQUENCY) or title.heads(Role.CLASS):
            return Role.FREQUENCY if title.role is Role.FREQUENCY else Role.TOTAL
        scores = self.found.meanings.get("faces", {})
        is_heading = (
            (title.text == self.head.title.text and values == outcomes)
            or (title.heads(Role.OUTCOME) and len(self.lines) > 1 and len(set(values)) == len(values))
            or dict(zip(outcomes, values, strict=True)) == scores
            or dict(zip(values, outcomes, strict=True)) == scores
        )
        are_labels = not self.table.is_turned and (
            title.heads(Role.GROUP, Role.DIE) or not any(cell.is_number for cell in line.body)
        )
        if is_heading or title.role in (Role.OTHER, Role.INDEX) or (are_labels and line.body):
            return Role.OTHER
        return Role.COUNT if title.role is Role.COUNT or self._are_counts(line) else None

    def _groups(self, roles: dict[Line, Role | None]) -> list[Line]:
        lines, last = self.lines, self.lines[-1]
        if roles[last] is Role.TOTAL and not any(x.title is last.title for x in lines[:-1]):
            if all(x.body for x in lines) and self._adds_up(last, lines[:-1]):
                return self.found.choose_lines(self.table, lines, lines[:-1], [])  # however named
        groups = [line for line in lines if roles[line] in (None, Role.COUNT)]
        for line in groups[-1:] + groups[:1] if Role.TOTAL not in roles.values() else ():
            others = [other for other in groups if other is not line]
            if len(others) > 1 and self._adds_up(line, others) and self._is_total(line, others):
                groups, roles[line] = others, Role.TOTAL
                break
        sure, doubtful = groups, []
        if headed := [line for line in groups if roles[line] is Role.COUNT]:
            # Past "Expected" come more models; before it, a name may be another group.
            models = [x.number for x in lines if x.role is Role.OTHER and x.number > headed[0].number]
            others = [x for x in groups if x not in headed and not (models and x.number > models[0])]
            doubtful = [x for x in others if x.role is not Role.GROUP and self._are_whole(x)]
            sure = [x for x in groups if x in headed or (x in others and x.role is Role.GROUP)]
        elif len(groups) > 1:
            doubtful = [line for line in groups if not line.role and self._is_odd(line)]
            sure = [line for line in groups if line not in doubtful]
        # The only counts may be called "Total".
        only = [x for x in lines if roles[x] is Role.TOTAL or self._is_english_frequency(x)][:1]
        if chosen := self.found.choose_lines(self.table, lines, sure if groups else only, doubtful):
            return chosen
        raise TallyError(_(_NO_COUNTS))
