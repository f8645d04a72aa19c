"""Which layouts a table's headings and shape allow."""

from collections.abc import Sequence
from enum import IntEnum

from .cells import Cell
from .findings import Findings
from .headings import Role, role_of
from .tables import Line, Table, is_numbering

NO_COINCIDENCE = 4  # so many different numbers in order were put in order by someone
_FEW_GROUPS = 10  # more rows of counts would show one that no throw can be
_NAMES_ITS_SIDE = {Role.GROUP: "rows", Role.OUTCOME: "columns"}
_COUNTS = (Role.COUNT, Role.FREQUENCY)
_LABELS = (Role.GROUP, Role.INDEX, Role.OTHER, Role.CLASS)


class Sign(IntEnum):
    """How plainly a row or a column lists the outcomes."""

    NONE = 0
    FAINT = 1  # it is for the user to say
    FAIR = 2  # enough, unless the other numbers could be throws
    CLEAR = 3


def likely_layouts(table: Table, found: Findings) -> list[str]:
    top, corner = table.top, table.top.title
    if len(table.across) == 1:
        is_heading = corner.heads(*_NAMES_ITS_SIDE) and _in_order(top.outcomes)
        return ["rows" if is_heading or corner.role is Role.COUNT else "raw"]
    named = _NAMES_ITS_SIDE.get(role_of(corner.text.partition("\\")[0]) or Role.CLASS)
    if named and "\\" in corner.text:  # "Group \ Score" names both ways
        return [named]
    axes = {"rows": top, "columns": outcome_line(table)}
    if not corner.is_number and top.is_numeric and all(_differ(x.outcomes) for x in axes.values()):
        likely = [name for name, axis in axes.items() if not _counts_off(axis.outcomes, found)]
        if named:
            return [named] if named in likely else list(axes)
        if len(likely) == 1 and found.dice and _are_all(axes[likely[0]].outcomes, found):
            return likely
    signs = {
        "rows": sign_across(table, found),
        "columns": _sign_down(table, axes["columns"], found),
    }
    best = [name for name, sign in signs.items() if sign is max(signs.values())]
    sign = signs[best[0]]
    if sign is Sign.CLEAR or (sign is Sign.FAIR and not _could_be_throws(table, best[0], found)):
        return best
    # With no outcomes above them, as many numbers as there are outcomes may be their counts.
    size = sum(cell.is_number for cell in top.cells)
    fits = size in map(len, found.meanings.values()) if found.dice else corner.is_word and size < 17
    if fits and (len(table.across) <= _FEW_GROUPS or not _could_be_throws(table, "raw", found)):
        signs["rows"] = Sign.FAINT
    return [*filter(signs.get, signs), "raw"]


def outcome_line(table: Table) -> Line:
    """The column that holds the outcomes, if any does."""
    if table.top.outcomes:
        return table.lines[0]
    if titled := [x for x in table.lines if x.title.heads(Role.OUTCOME) and x.is_numeric]:
        return titled[0]
    first, *others = [
        x for x in table.lines if x.is_numeric and x.role not in _LABELS
    ] or table.lines
    if first.role in _COUNTS and not any(line.role is Role.COUNT for line in others):
        return next((x for x in table.lines if x.role is Role.INDEX), first)  # as in "No., Count"
    has_row_names = is_numbering(first.outcomes) and [x.role in _COUNTS for x in others] == [0, 1]
    return others[0] if has_row_names and not first.title.text else first


def sign_across(table: Table, found: Findings) -> Sign:
    top, corner = table.top, table.top.title
    if not top.outcomes or (corner.role is Role.GROUP and not corner.heads(Role.GROUP)):
        return Sign.NONE
    if table.lines[0].mostly(lambda cell: cell.role is Role.OUTCOME and cell.outcome is not None):
        return Sign.NONE
    is_headed = any(cell.heads(Role.GROUP) for cell in top.cells)
    if is_headed and not is_numbering(top.outcomes):
        return Sign.CLEAR
    is_headed |= not corner.text or (corner.is_word and _are_all(top.outcomes, found))
    return _sign(top, table.lines[0].cells, is_headed, found)


def _sign_down(table: Table, side: Line, found: Findings) -> Sign:
    others = [x for x in table.lines if x is not side and x.is_numeric and x.role not in _LABELS]
    ranks = [x for x in table.lines if x is not side and is_numbering(x.outcomes)]
    titles = [x.title for x in others if x not in ranks]
    if not others and not any(line.role in _COUNTS for line in table.lines if line is not side):
        return Sign.NONE
    if any(x.title.heads(Role.TRIAL) for x in ranks) or side.role is Role.GROUP:
        return Sign.NONE
    return _sign(side, [side.title, *titles], False, found)


def _sign(axis: Line, titles: Sequence[Cell], is_headed: bool, found: Findings) -> Sign:
    """A heading and a shape that agree are clear. `titles` are those of the lines beside it."""
    title, numbers = axis.title, axis.outcomes
    may_be_ranks = _counts_off(numbers, found) and bool(found.dice or len(numbers) > 6)
    is_trial = title.role in (Role.TRIAL, Role.INDEX)
    if any(cell.role in _COUNTS for cell in set(titles[1:])) and not title.is_number:
        if numbers == [] or _differ(numbers) or title.heads(Role.OUTCOME):
            return Sign.FAIR if is_trial and may_be_ranks else Sign.CLEAR
    if not _differ(numbers):
        return Sign.NONE
    is_named = title.heads(Role.OUTCOME, Role.DIE)
    if found.dice and len(set(numbers) - found.possible) > 1 and not is_named:
        return Sign.NONE
    if is_trial:  # throws are numbered 1, 2, 3, but a "roll" is also what the die shows
        return Sign(
            title.heads(Role.TRIAL) and _are_all(numbers, found) and "roll" in title.text.lower()
        )
    is_worded = sum(cell.role is Role.OUTCOME and not cell.is_word for cell in axis.cells) > 1
    is_list = _in_order(numbers) or is_numbering(numbers)
    is_list |= any(numbers == list(table.values()) for table in found.meanings.values())
    if is_named or is_worded or is_headed:
        if (
            is_list
            or numbers == sorted(numbers)
            or is_worded
            or (is_named and _are_all(numbers, found))
        ):
            return Sign.FAIR if may_be_ranks and not is_named else Sign.CLEAR
        return Sign.FAINT
    if is_list:
        is_long = not found.dice and is_numbering(numbers) and (may_be_ranks or len(numbers) > 13)
        return Sign.FAINT if is_long else Sign.FAIR
    return Sign.FAIR if len(titles) == 2 and title.is_number else Sign.NONE


def _could_be_throws(table: Table, layout: str, found: Findings) -> bool:
    """Whether every number is a possible result, apart from what may be the ranks of throws."""
    side = table.lines[0]
    lines = table.lines[
        layout == "columns" and (is_numbering(side.outcomes) or not side.title.is_number) :
    ]
    start = int(layout == "rows" and is_numbering(table.top.outcomes))
    end = next((n for n, cell in enumerate(side.cells) if n and cell.is_summary), None)
    cells = {
        c
        for x in lines
        if not (x.title.is_summary or x.role in _LABELS)
        for c in x.cells[start:end]
    }
    return all(cell.whole in found.possible for cell in cells if cell.is_number)


def _are_all(numbers: list[int], found: Findings) -> bool:
    """Whether they are all the outcomes of the dice, or all but one."""
    if not found.dice:
        return len(numbers) == 6 or (0 in numbers and _in_order(numbers))
    lists = map(set, found.meanings.values())
    return any(len(numbers) >= len(known) - 1 and known.issuperset(numbers) for known in lists)


def _counts_off(numbers: list[int], found: Findings) -> bool:
    return is_numbering(numbers) and numbers[0] == 1 and not _are_all(numbers, found)


def _differ(numbers: list[int]) -> bool:
    return len(set(numbers)) == len(numbers) > 1


def _in_order(numbers: list[int]) -> bool:
    is_long = len(numbers) >= NO_COINCIDENCE and _differ(numbers)
    return is_long and sorted(numbers) in (numbers, numbers[::-1])
