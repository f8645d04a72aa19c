"""Which layouts a table allows. Counts need a list of outcomes, across the top or down a side."""

from .findings import Findings
from .headings import Role, role_of
from .tables import Line, Table

_NO_COINCIDENCE = 4  # so many different numbers in order were put in order by someone
_FEW_GROUPS = 10  # more rows of counts would show one that no throw can be
_NAMES_ITS_SIDE = {Role.GROUP: "rows", Role.OUTCOME: "columns"}
_COUNTS = (Role.COUNT, Role.FREQUENCY)
_LABELS = (Role.GROUP, Role.INDEX, Role.OTHER, Role.CLASS)


def likely_layouts(table: Table, found: Findings) -> list[str]:
    top, side, corner = table.top, outcome_line(table), table.top.title
    named = _NAMES_ITS_SIDE.get(role_of(corner.text.partition("\\")[0]))  # type: ignore
    if named and "\\" in corner.text:  # "Group \ Score" names both ways
        return [named]
    others = [x for x in table.lines if x is not side and x.role not in _LABELS]
    has_counts = any(x.role in _COUNTS and not x.is_numbering for x in others)
    if has_counts and not (
        top.outcomes or (side.role is Role.TRIAL and _may_be_ranks(side, found))
    ):
        return ["columns"]
    axes = {"rows": top} if has_outcome_row(table, found) else {}
    has_ranks = any(x.title.heads(Role.TRIAL) and x.is_numbering for x in others)
    if any(line.is_numeric for line in others) and not has_ranks:
        if _lists_outcomes(side, found):
            axes["columns"] = side
        elif side.title.heads(Role.OUTCOME) and not axes and (side.is_orderly or _differ(side)):
            return ["columns", "raw"]
    if len(axes) == 2:  # numbers both ways, of which one may only number the groups
        likely = [name for name, axis in axes.items() if not _may_be_ranks(axis, found)]
        if named in likely or (len(likely) == 1 and found.dice and not named):
            axes = {name: axes[name] for name in ([named] if named else likely)}
    if len(table.across) == 1 and corner.role not in (Role.COUNT, *_NAMES_ITS_SIDE):
        return ["raw"]
    is_headed = any(_is_headed(axis, axis is top, found) for axis in axes.values())
    if is_headed or (axes and not _could_be_throws(table, list(axes.values()), found)):
        return list(axes)
    # With no outcomes above them, as many numbers as there are outcomes may be their counts.
    size = sum(cell.is_number for cell in top.cells)
    fits = size in map(len, found.meanings.values()) if found.dice else corner.is_word and size > 1
    is_short = len(table.across) <= _FEW_GROUPS or not _could_be_throws(table, [], found)
    may_be_rows = fits and is_short and not corner.heads(*Role)
    return list(dict.fromkeys([*axes, *["rows"] * may_be_rows, "raw"]))


def outcome_line(table: Table) -> Line:
    """The column that holds the outcomes, if any does."""
    numeric = [line for line in table.lines if line.is_numeric]
    titled = [line for line in table.lines if line.title.heads(Role.OUTCOME)]
    plain = [line for line in numeric if line.role not in (*_LABELS, *_COUNTS)]
    if len(plain) == 2 and plain[0].is_numbering and not plain[0].title.text:
        plain = plain[any(line.role in _COUNTS for line in numeric) :]  # after R's row names
    return table.lines[0] if table.top.outcomes else (titled + plain + numeric + table.lines)[0]


def has_outcome_row(table: Table, found: Findings) -> bool:
    top = table.top
    if top.outcomes and not top.is_numbering and any(c.heads(*_NAMES_ITS_SIDE) for c in top.cells):
        return True
    is_named = top.role is Role.GROUP and not top.title.heads(Role.GROUP)  # as "Group A" is
    return not is_named and _lists_outcomes(top, found)


def _lists_outcomes(axis: Line, found: Findings) -> bool:
    numbers, is_headed = axis.outcomes, axis.title.heads(Role.OUTCOME)
    if not _differ(axis) or (found.dice and not is_headed and len({*numbers} - found.possible) > 1):
        return False
    if axis.role in (Role.TRIAL, Role.INDEX):  # a "roll" is also what the die shows
        return axis.title.text.lower() == "roll" and not _may_be_ranks(axis, found)
    is_sorted = sorted(numbers) in (numbers, numbers[::-1])
    in_order = is_sorted and (is_headed or len(numbers) >= _NO_COINCIDENCE)
    as_scored = any(numbers == list(scores.values()) for scores in found.meanings.values())
    return in_order or as_scored or axis.is_numbering or _is_worded(axis) or not axis.title.text


def _differ(axis: Line) -> bool:
    return len(set(axis.outcomes)) == len(axis.outcomes) > 1


def _is_headed(axis: Line, is_top: bool, found: Findings) -> bool:
    """Whether words say that a line with the shape of outcomes does hold them."""
    if axis.title.heads(Role.OUTCOME, Role.DIE):
        return True
    is_vouched = _is_worded(axis) or (is_top and any(not c.is_number for c in axis.cells))
    return is_vouched and not (_may_be_ranks(axis, found) and (found.dice or axis.outcomes[6:]))


def _is_worded(axis: Line) -> bool:
    return axis.mostly(lambda cell: cell.role is Role.OUTCOME and not cell.is_word)


def _may_be_ranks(axis: Line, found: Findings) -> bool:
    """Whether it counts 1, 2, 3 and so on, and the dice's outcomes do not."""
    sizes = [len(known) - (0 in known) for known in found.meanings.values()] or [6]
    return axis.is_numbering and axis.outcomes[0] == 1 and len(axis.outcomes) not in sizes


def _could_be_throws(table: Table, axes: list[Line], found: Findings) -> bool:
    """Whether every number is a possible result, apart from those that may number the throws."""
    ranks = [axis for axis in axes if axis.is_numbering]
    lines = [x for x in table.lines if not (x in ranks or x.title.is_summary or x.role in _LABELS)]
    end = next((n for n, cell in enumerate(table.lines[0].cells) if cell.is_summary), None)
    cells = {cell for line in lines for cell in line.cells[table.top in ranks : end]}
    return all(cell.whole in found.possible for cell in cells if cell.is_number)
