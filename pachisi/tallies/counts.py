"""Reading a table of counts, either way up, and checking its totals and frequencies."""

import re
from collections.abc import Iterable
from fractions import Fraction
from itertools import accumulate

from ..arguments import shown
from ..errors import TallyError
from ..i18n import _, later
from ..numerals import format_number
from . import limits, scoring
from .cells import BLANK, Cell, Place, as_count, read_cell
from .findings import Findings
from .headings import AT_LEAST, Role, folded
from .layouts import NO_COINCIDENCE, outcome_line, sign_across
from .questions import options_of
from .tables import Line, Table, is_numbering

_SUMS = (Role.TOTAL, Role.COUNT, Role.TRIAL)  # over a column, "Throws" is each group's total
_NO_OUTCOMES = later("A table needs its outcomes along one side, and counts beside them.")
_NO_COUNTS = later(
    "There are no counts here. Frequencies alone do not say how many throws were made."
)


def read_counts(table: Table, by_rows: bool, found: Findings) -> None:
    limits.check(limits.GROUPS if by_rows else limits.OUTCOMES, len(table.across) - 5)
    limits.check(limits.OUTCOMES if by_rows else limits.GROUPS, len(table.cells) - 4)
    if by_rows:
        if "\\" not in table.top.title.text and not sign_across(table, found):
            table = _under_outcomes(table, found)
        names = next((x for x in table.lines if x.title.heads(Role.GROUP)), table.lines[0])
        table = found.narrowed(table, names)
    if table.top.title.outcome is not None:
        table = table.titled()
    _Counts(table, table.lines[0] if by_rows else outcome_line(table), found).read()


def _under_outcomes(table: Table, found: Findings) -> Table:
    """Rows of counts with no heading follow the order of the dice."""
    corner, size = table.top.title, len(table.top.outcomes)
    if corner.heads(Role.GROUP, Role.TRIAL, Role.INDEX, Role.CLASS):
        return table
    words = scoring.labels(found.dice) or {"scores": ""}
    fitting = {name: words[name] for name in words if len(found.meanings.get(name, ())) == size}
    if not (fitting and size):
        raise TallyError(_(_NO_OUTCOMES))
    counted = found.choose("counted", fitting, _("No heading gives the outcomes."))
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
        self.values = {x: [x.cells[n].whole or 0 for n in self.outcomes] for x in self.lines}

    def place(self, line: Line, position: int) -> Place:
        return self.table.place(line, position, line.title.text, self.head.cells[position].text)

    def added(self, lines: Iterable[Line]) -> list[int]:
        return [sum(column) for column in zip(*map(self.values.__getitem__, lines), strict=True)]

    def read(self) -> None:
        roles = {line: self._role(line) for line in self.lines}
        groups = self._groups(roles)
        self._record(groups)
        is_whole = "columns" not in self.found.given  # a part need not match the totals
        pooled, recent = self.added(groups), []
        sums = {line: sum(self.values[line]) for line in groups}
        for line, role in roles.items():
            if line in groups:
                recent.append(line)
            elif role is Role.TOTAL and is_whole:  # of the whole table, or of the last groups
                sums[line], recent = self._check(line, role, pooled, self.added(recent)), []
            elif role is Role.FREQUENCY and is_whole:
                self._check(line, role, pooled, self.added(recent[-1:]))
            else:
                self.found.leave_out(self.table.is_turned, line.number, [line.title])
        for position in range(1, len(self.head.cells)):
            if position not in self.outcomes:
                self._check_margin(position, sums, sum(pooled))

    def _role(self, line: Line) -> Role | None:
        """What the line holds: OTHER if it is no counts, and None if its title is only a name."""
        title, outcomes, values = line.title, list(self.outcomes.values()), self.values[line]
        if title.text and title.text == self.head.title.text and values != outcomes:
            raise self.place(line, 0).error(_("a second table starts here. Read one at a time."))
        scores = self.found.meanings.get("faces") if scoring.labels(self.found.dice) else {}
        pairs = dict(zip(outcomes, values, strict=True)), dict(zip(values, outcomes, strict=True))
        is_label = title.heads(Role.GROUP, Role.DIE, Role.INDEX)
        if scores in pairs or (values == outcomes and (is_label or title is self.head.title)):
            return Role.OTHER  # the outcomes again
        if title.role in (Role.TOTAL, Role.FREQUENCY, Role.OTHER) and line.body:
            return title.role
        if title.heads(Role.CLASS):
            return Role.TOTAL
        is_wordy = bool(line.body) and not any(cell.is_number for cell in line.body)
        if (title.role and not line.body) or (
            is_wordy and (title.role or not self.table.is_turned)
        ):
            return Role.OTHER  # never filled in, tally marks or remarks
        if is_label and not self.table.is_turned:
            return Role.OTHER
        return title.role if title.role is Role.COUNT or title.heads(Role.OUTCOME) else None

    def _groups(self, roles: dict[Line, Role | None]) -> list[Line]:
        *above, last = self.lines
        if roles[last] is Role.TOTAL and self.added(above) == self.values[last]:
            is_saved = "\\" in self.head.title.text  # then they are groups whatever their names
            if is_saved and all(line.title is not last.title for line in above):
                return self.found.choose_lines(self.table, above)
        groups = [line for line in self.lines if roles[line] in (None, Role.COUNT)]
        for line in groups[-1:] + groups[:1] if Role.TOTAL not in roles.values() else ():
            others = [other for other in groups if other is not line]
            if self._is_total(line, others):
                groups, roles[line] = others, Role.TOTAL
                break
        # Beside "Count" or "Observed", a mere name does not say that a line holds counts too.
        headed = [x for x in groups if roles[x] or self._is_english_frequency(x)]
        headed += [x for x in self.lines if not headed and self._is_english_frequency(x)]
        if headed:
            sure = [x for x in self.lines if x in headed or (x in groups and x.role is Role.GROUP)]
        else:
            sure = [line for line in groups if not self._seems_derived(line, groups)]
        others = [x for x in groups if x not in sure and x.mostly(lambda c: c.whole is not None)]
        only = [x for x in self.lines if roles[x] in (Role.TOTAL, Role.OUTCOME)][:1]
        readings = [sure + others, others] if others else []
        if chosen := self.found.choose_lines(
            self.table, sure if sure or others else only, *readings
        ):
            return [line for line in chosen if line is not self.head]
        raise TallyError(_(_NO_COUNTS))

    def _is_total(self, line: Line, others: list[Line]) -> bool:
        if len(others) < 2 or not any(self.values[line]) or self.added(others) != self.values[line]:
            return False
        cause = _("these counts are the sums of all the others.")
        is_unnamed = not line.title.text and any(other.title.text for other in others)
        likely = (
            {True: ""}
            if is_unnamed or line.role in (Role.COUNT, Role.CLASS)
            else options_of("totals")
        )
        return bool(self.found.choose("totals", likely, str(self.place(line, 0).error(cause))))

    def _is_english_frequency(self, line: Line) -> bool:
        """In English, "Frequency" may be a count."""
        name, cells = folded(line.title.text), [line.cells[n] for n in self.outcomes]
        if not re.fullmatch("freq[^%]*", name) or any(c.text and c.whole is None for c in cells):
            return False
        is_percentage = abs(sum(self.values[line]) - 100) <= len(cells) // 2
        return not (
            is_percentage
            and ("frequence" in name or any(not x.role and x.is_numeric for x in self.lines))
        )

    def _seems_derived(self, line: Line, groups: list[Line]) -> bool:
        """Whether a line that no heading vouches for has the shape of ranks or of a calculation."""
        values, others = self.values[line], [other for other in groups if other is not line]
        is_vouched = Role.GROUP in (line.role, self.head.role)
        if is_vouched or not others or len(values) < NO_COINCIDENCE:
            return False
        pooled = self.added(others)
        is_model = len(set(values)) == 1 < len(set(pooled)) and abs(
            sum(values) - sum(pooled)
        ) < len(values)
        products = [n * outcome for n, outcome in zip(pooled, self.outcomes.values(), strict=True)]
        is_ranks = is_numbering(values) and not self.table.is_turned
        return (
            is_model or is_ranks or (any(values) and values in (list(accumulate(pooled)), products))
        )

    def _record(self, groups: list[Line]) -> None:
        """A column of names may share out a column of counts among groups."""
        names = next((x for x in self.lines if x.title.heads(Role.GROUP) and x not in groups), None)
        for line in groups:
            counts: dict[str, dict[int, int]] = {}
            name = line.title.text
            for n, outcome in self.outcomes.items():
                place = self.found.places.setdefault(outcome, self.table.place(self.head, n))
                name = names.cells[n].text or name if names and not self.table.is_turned else name
                if outcome in counts.setdefault(name, {}):
                    place = self.table.place(self.head, n)
                    raise place.error(_("the outcome {n} is there twice.", n=outcome))
                counts[name][outcome] = as_count(line.cells[n], self.place(line, n))
                if AT_LEAST.fullmatch(self.head.cells[n].text):
                    self.found.at_least = outcome
            self.found.groups += counts.items()
        self.found.heading = " ".join(cell.text for cell in self.head.cells)

    def _check(self, line: Line, role: Role, *candidates: list[int]) -> int:
        """Hold a line of totals or frequencies against each set of counts that it may be about."""
        faults = []
        for counts in filter(None, candidates):
            pairs = zip(self.outcomes, counts, strict=True)
            wrong = [
                f for n, count in pairs if (f := self._fault(line, n, role, count, sum(counts)))
            ]
            if not wrong:
                self.found.checked(line.title)
                return sum(counts)
            faults += wrong
        raise faults[0] if faults else TallyError(_(_NO_COUNTS))

    def _fault(
        self, line: Line, position: int, role: Role | None, n: int, total: int
    ) -> TallyError | None:
        cell, place = line.cells[position], self.place(line, position)
        if not cell.text or cell.text.startswith(("=", "#")) or cell.whole == n:
            return None
        if role is not Role.FREQUENCY:
            as_count(cell, place)
            return place.error(
                _("the counts add up to {total}, not {stated}.", total=n, stated=cell.text)
            )
        share, is_percent = Fraction(n, total or 1), "%" in cell.text
        meant = [share] if is_percent else [share, 100 * share]
        if cell.value is not None and any(
            abs(cell.value - x) < max(cell.unit, 1e-9) for x in meant
        ):
            return None
        cause, right = (
            later("{n} out of {total} is {share}, not {stated}."),
            format_number(share, percent=is_percent),
        )
        return place.error(_(cause, n=n, total=total, share=right, stated=cell.text))

    def _check_margin(self, position: int, sums: dict[Line, int], grand: int) -> None:
        """Beside the outcomes stand totals, frequencies or remarks, but never more counts."""
        title = self.head.cells[position]
        cells: list[Cell] = [line.cells[position] for line in sums]
        is_ranks = position < min(self.outcomes) and cells[0].whole in (0, 1)
        is_unexplained = any(cell.is_number for cell in cells) and not (title.role or is_ranks)
        if title.role in (*_SUMS, Role.FREQUENCY) or (is_unexplained and not title.text):
            for line, n in sums.items():
                if fault := self._fault(line, position, title.role, n, grand):
                    cause = _("this number has no outcome, and it is not the total.")
                    raise fault if title.text else self.place(line, position).error(cause)
            return self.found.checked(title)
        # Counts under "1 or 2" must not be dropped like a column of ages.
        is_among = min(self.outcomes) < position < max(self.outcomes) or not self.table.is_turned
        if is_unexplained and (is_among or re.search(r"\d|^other|^autre", folded(title.text))):
            cause = _(
                "{text} is not an outcome. Write it as a whole number.", text=shown(title.text)
            )
            raise self.table.place(self.head, position).error(cause)
        return self.found.leave_out(not self.table.is_turned, self.table.across[position], [title])
