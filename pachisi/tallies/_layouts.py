"""Which layouts a table allows. Counts need a list of outcomes, across the top or down a side."""

from pachisi._game.dice import NAMED

from ._findings import Findings
from ._headings import LABELS, Role, role_of
from ._tables import Line, Table

_NO_COINCIDENCE = 4  # so many different numbers in order were put in order by someone
_FEW_GROUPS = 10  # more rows of counts would show one that no throw can be
_SIDES: dict[Role | None, str] = {Role.GROUP: "rows", Role.OUTCOME: "columns"}
_COUNTS = (Role.COUNT, Role.FREQUENCY)


def likely_layouts(table: Table, found: Findings) -> list[str]:
    top, side, corner = table.top, outcome_line(table), table.top.title
    if "\\" in corner.text and (named := _SIDES.get(role_of(corner.text.partition("\\")[0]))):
        return [named]  # "Group \ Score" names both ways
    others = [x for x in table.lines if x is not side and x.is_numeric and x.role not in LABELS]
    counts = [x.title.text.lower() for x in others if x.role in _COUNTS and not x.is_numbering]
    if counts and not top.outcomes:
        is_vague = _may_be_ranks(side, found) or counts[0] in ("number", "nombre")
        are_trials = side.role in (Role.TRIAL, Role.INDEX) and side.is_numbering and is_vague
        return ["columns", "raw"] if are_trials else ["columns"]
    is_table = others or corner.role in _SIDES
    axes = {"rows": top} if is_table and has_outcome_row(table, found) else {}
    if others and not any(x.title.heads(Role.TRIAL) and x.is_numbering for x in others):
        if _lists_outcomes(side, found):
            axes["columns"] = side
        elif side.title.heads(Role.OUTCOME) and not axes and (side.is_orderly or side.all_differ):
            return ["columns", "raw"]
    likely = {name: axis for name, axis in axes.items() if not _may_be_ranks(axis, found)}
    if corner.role is Role.GROUP and "rows" in likely:
        axes = {"rows": top}
    elif len(likely) == 1 and _SIDES.get(corner.role, found.dice and min(likely)) in likely:
        axes = likely  # the other only numbers the groups
    if any(_is_headed(axis, axis is side, found) for axis in axes.values()):
        return list(axes)
    ranks = [x for x in (top, side) if x.is_numbering and axes]
    could_be_throws = _could_be_throws(table, ranks, found)
    if axes and not could_be_throws:
        return list(axes)
    # With no outcomes above them, as many numbers as there are outcomes may be their counts.
    size = sum(cell.is_number for cell in top.cells)
    sizes = map(len, found.meanings.values()) if found.dice else range(2, 17 * corner.is_word)
    fits = size in sizes and (1 < len(table.across) <= _FEW_GROUPS or not could_be_throws)
    if (fits and not corner.heads(*Role)) or (size and corner.role is Role.COUNT):
        axes["rows"] = top
    return [*axes, "raw"]


def outcome_line(table: Table) -> Line:
    """The column that holds the outcomes, if any does."""
    numeric = [x for x in table.lines if x.is_numeric and x.role not in LABELS]
    counts = [line.role in _COUNTS for line in numeric]
    if counts == [False, False, True] and table.has_row_names(numeric[0]):
        del numeric[0]
    elif counts == [True]:
        numeric[:0] = table.headed(Role.INDEX)  # "No., Count"
    likely = [] if table.top.outcomes else table.headed(Role.OUTCOME) + numeric
    return (likely or table.lines)[0]


def has_outcome_row(table: Table, found: Findings) -> bool:
    top = table.top
    if any(cell.role is Role.GROUP for cell in top.cells) and not top.is_numbering:
        return bool(top.outcomes)
    return _lists_outcomes(top, found) or (top.title.heads(Role.OUTCOME) and top.all_differ)


def _lists_outcomes(axis: Line, found: Findings) -> bool:
    numbers, is_headed = axis.outcomes, axis.title.heads(Role.OUTCOME)
    is_foreign = len({*numbers} - found.possible) > 1 and (found.dice or min(numbers) > 25)
    if (is_foreign and not is_headed) or not axis.all_differ or axis.role is Role.NAME:
        return False
    if axis.role in (Role.TRIAL, Role.INDEX):  # a "roll" is also what the die shows
        return axis.title.text.lower() == "roll" and not _may_be_ranks(axis, found)
    is_sorted = sorted(numbers) in (numbers, numbers[::-1])
    in_order = is_sorted and (is_headed or len(numbers) >= _NO_COINCIDENCE)
    as_scored = tuple(numbers) in (getattr(d, "table", ()) for d in (found.dice, *NAMED.values()))
    return in_order or as_scored or axis.is_numbering or _is_worded(axis) or not axis.title.text


def _is_headed(axis: Line, is_side: bool, found: Findings) -> bool:
    """Whether words say that a line with the shape of outcomes does hold them."""
    if axis.title.heads(Role.OUTCOME, Role.DIE):
        return True
    has_margin = len(axis.outcomes) > 4 and not all(c.is_number for c in axis.cells[is_side:])
    is_framed = has_margin or any(cell.role is Role.GROUP for cell in axis.cells)
    may_be_ranks = _may_be_ranks(axis, found) and bool(found.dice or axis.outcomes[6:])
    has_gaps = len(axis.outcomes) > 6 and not axis.is_numbering
    return (is_framed or has_gaps or _is_worded(axis)) and not may_be_ranks


def _is_worded(axis: Line) -> bool:
    return axis.mostly(lambda cell: cell.role is Role.OUTCOME and not cell.is_word)


def _may_be_ranks(axis: Line, found: Findings) -> bool:
    """Whether it counts 1, 2, 3 and so on, and the dice's outcomes do not."""
    lists = [sorted(known)[:6] for known in found.meanings.values()] or [[1, 2, 3, 4, 5, 6]]
    return axis.is_numbering and axis.outcomes[0] == 1 and axis.outcomes not in lists


def _could_be_throws(table: Table, ranks: list[Line], found: Findings) -> bool:
    """Whether every number is a possible result, apart from those that may number the throws."""
    if not found.dice and any(axis.outcomes[-1] > 6 for axis in ranks):
        return True  # with dice unknown, so may any be
    lines = [x for x in table.lines if not (x in ranks or x.title.is_summary or x.role in LABELS)]
    end = next((n for n, cell in enumerate(table.lines[0].cells) if cell.is_summary), None)
    cells = {cell for line in lines for cell in line.cells[table.top in ranks : end]}
    return bool(cells) and all(cell.whole in found.possible for cell in cells if cell.is_number)
