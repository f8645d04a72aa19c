"""Reading the result of each throw, from a line, a column or a block."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import accumulate, pairwise

from ..arguments import shown
from ..errors import TallyError
from ..i18n import _
from . import limits
from .cells import BLANK, Cell, Place, as_count
from .findings import Findings
from .headings import Role
from .tables import Line, Table, is_numbering

_THROWS = (Role.OUTCOME, Role.DIE, Role.TRIAL)
_LONG_RUN = 5  # digits, too many for a slip of the finger or a class's count


def read_results(table: Table, found: Findings) -> None:
    """Names beside the rows, or else above the columns, make groups."""
    top, corner = table.top, table.top.title
    is_ranks = is_numbering(top.outcomes) and len(table.across) > 1
    if is_ranks and corner.heads(Role.TRIAL, Role.INDEX):
        table = found.narrowed(table, table.lines[0])
    elif any(cell.is_number for cell in top.cells):
        is_heading = (
            not corner.text or corner.heads(Role.GROUP) or top.outcomes[-1:] > [max(found.possible)]
        )
        if is_ranks and is_heading:
            found.leave_out(True, top.number, top.cells)
        else:
            table = table.titled()
    table, totals = _without_summaries(table, found)
    lines = _throws(table, found)
    labels = [line for line in table.lines if line not in lines and line.body]
    first = [x for x in labels[:1] if x is table.lines[0] and not (x.is_numeric or x.role)]
    names = next(iter([x for x in labels if x.title.heads(Role.GROUP)] + first), None)
    for line in labels:
        if line is not names:
            found.leave_out(
                table.is_turned, line.number, [line.title] if line.title.text else line.cells
            )
    found.heading = " ".join(line.title.text for line in lines)
    _count(table, lines, names, found)
    for row in totals:
        _check_total(row, table, found)


def _without_summaries(table: Table, found: Findings) -> tuple[Table, list[Line]]:
    """Without the rows of means, of totals, and of the headings again. Then the rows of totals."""
    side = table.lines[0]
    labels = {c for c in side.body if c.is_summary or c.heads(Role.INDEX) or c is side.title}
    if not labels:
        return table, []
    kept, totals = [0], []
    for n, label in enumerate(side.cells[1:], 1):
        if label not in labels:
            kept.append(n)
        elif label.role is Role.TOTAL and "columns" not in found.given:
            totals.append(Line(table.across[n], [line[n] for line in table.cells]))
        else:
            found.leave_out(not table.is_turned, table.across[n], (line[n] for line in table.cells))
    cells = [[line[n] for n in kept] for line in table.cells]
    return replace(table, cells=cells, across=[table.across[n] for n in kept]), totals


def _throws(table: Table, found: Findings) -> list[Line]:
    """The lines whose heading says that they hold throws or, failing that, whose shape does."""
    numeric = [line for line in table.lines if line.is_numeric]
    lines = [
        x
        for x in numeric
        if x.role in (*_THROWS, None) or not (x.title.heads(*Role) or x.title.is_summary)
    ]
    lines = lines or [x for x in numeric if x.role is Role.COUNT]
    if len(lines) > 1:  # alone, even 1, 2, 3 can only be throws
        lines = [x for x in lines if not _is_ranks(x, table, found)]
    if (sums := _sums(table, numeric, lines)) and found.dice:
        lines = [sums] if len(found.dice.parts) > 1 else [x for x in lines if x is not sums]
    fitting = [
        x for x in lines if x.mostly(lambda c: c.whole in found.possible or _is_run(c, found))
    ]
    headed = [x for x in lines if x.role in _THROWS]
    # "Die 1" and "Die 2" are two throws, but "Mouths" and "Score" may be one throw written twice.
    kinds: dict[str, list[Line]] = defaultdict(list)
    for line in sorted(headed, key=lambda x: _THROWS.index(x.role)):
        kinds[
            re.sub(r"\d+\w*|\b\w$|first|second|premier|deuxième|\W", "", line.title.text.lower())
        ].append(line)
    if headed:
        sure, *others = kinds.values()
        others += [[x] for x in fitting if x not in headed]
    else:
        is_titled = any(line.title.text for line in lines)
        sure = (fitting if is_titled else lines) or lines
        sure = [x for x in sure if len(lines) == 1 or not (_is_orderly(x, table) or x is sums)]
        others = [[x] for x in lines if x not in sure and is_titled]
        others += [lines] * (len(sure) < len(lines))
    if headed and others:
        others.append(sure + [x for x in fitting if x not in sure])
    if chosen := found.choose_lines(table, sure, *others):
        return chosen
    raise TallyError(_("No column holds throws. Head one with Result, for instance."))


def _is_ranks(line: Line, table: Table, found: Findings) -> bool:
    """Whether it numbers the rows, in one run or group by group, and is headed as if it did."""
    if line.title.heads(Role.TRIAL):
        return _counts_on(line.outcomes) and len(set(line.outcomes)) > 1
    is_row_names = not line.title.text and table.top.cells[-1].is_word
    return is_numbering(line.outcomes) and (
        is_row_names or len(line.outcomes) > max(found.possible)
    )


def _counts_on(numbers: list[int]) -> bool:
    return all(b in (a + 1, numbers[0]) for a, b in pairwise(numbers))


def _is_orderly(line: Line, table: Table) -> bool:
    """Whether, like identifiers, its numbers are in more order than chance would leave."""
    numbers = line.outcomes
    if line is table.lines[0] and len(numbers) > 2 and is_numbering(numbers):
        return True
    is_long = len(numbers) >= 10 or (len(numbers) >= 6 and bool(line.title.text))
    return is_long and (_counts_on(numbers) or all(a <= b for a, b in pairwise(numbers)))


def _sums(table: Table, numeric: list[Line], lines: list[Line]) -> Line | None:
    """The line that adds up the dice beside it, if any does."""
    for line in [x for x in numeric if x.role is Role.TOTAL][:1] + lines[-1:] + lines[:1]:
        dice = [x.cells[1:] for x in lines if x is not line]
        rows = zip(line.cells[1:], *dice, strict=True)
        if len(dice) > 1 and (line.title.text or len(table.across) > 3):
            if all(total.whole == sum(cell.whole or 0 for cell in cells) for total, *cells in rows):
                return line
    return None if lines else next((x for x in numeric if x.role is Role.TOTAL), None)


def _is_run(cell: Cell, found: Findings) -> bool:
    return (
        cell.text.isdecimal()
        and len(cell.text) >= _LONG_RUN + 3 * (not found.dice)
        and cell.whole not in found.possible
    )


def _count(table: Table, lines: list[Line], names: Line | None, found: Findings) -> None:
    groups: dict[str, Counter[int]] = defaultdict(Counter)
    beside = (
        list(accumulate((c.text for c in names.cells[1:]), lambda a, b: b or a)) if names else []
    )
    groups.update((name, Counter()) for name in beside)
    is_unspaced = any(line.mostly(lambda cell: _is_run(cell, found)) for line in lines)
    for line in lines:
        results = {cell: _results(cell, line, table, is_unspaced, found) for cell in line.body}
        above = line.title.text if line.title.is_word and line.role not in _THROWS else ""
        counts = {(above, cell): n for cell, n in line.body.items()}
        for (name, cell), n in (
            Counter(zip(beside, line.cells[1:], strict=True)) if names else counts
        ).items():
            for result in results.get(cell, ()):
                groups[name][result] += n
    found.groups = [(name, counts) for name, counts in groups.items() if counts]


def _results(cell: Cell, line: Line, table: Table, is_unspaced: bool, found: Findings) -> list[int]:
    if cell.outcome in found.places and not is_unspaced and cell.outcome is not None:
        return [cell.outcome]
    place = table.place(line, line.cells.index(cell, 1))
    if is_unspaced and cell.text.isdecimal():
        longer = [n for n in found.possible if n > 9 and str(n) in cell.text]
        if longer and found.given.get("counted") != "faces":
            raise place.error(
                _("{n} may be one throw or two. Put spaces between the throws.", n=longer[0])
            )
        results = list(map(int, cell.text))
    else:
        results = [
            cell.outcome
            if cell.role is Role.OUTCOME and cell.outcome is not None
            else as_count(cell, place)
        ]
    found.places = dict.fromkeys(results, place) | found.places
    limits.check(limits.OUTCOMES, len(found.places))
    return results


def _check_total(row: Line, table: Table, found: Findings) -> None:
    """Under results, a total may be how many there are or what they add up to."""
    pooled = sum((Counter(counts) for _name, counts in found.groups), Counter())
    overall = [pooled.total(), sum(result * n for result, n in pooled.items())]
    for cell, line in zip(row.cells, table.lines, strict=True):
        above = [cell.whole for cell in line.cells[1:] if cell.whole is not None]
        if cell.is_number and cell.whole not in (*overall, len(above), sum(above)):
            cause = _("{stated} is neither the number of results nor their sum.", stated=cell.text)
            raise (
                table.place(line, 0)
                ._replace(**{"column" if table.is_turned else "row": row.number})
                .error(cause)
            )
    found.checked(row.title)
