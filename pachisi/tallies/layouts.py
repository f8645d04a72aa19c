"""Which layouts a table's headings and shape allow."""

from enum import IntEnum
from itertools import pairwise

from .findings import Findings
from .headings import SUMMARIES, Role, role_of
from .tables import Line, Table, is_numbering, is_orderly, outcomes_in

_NAMES_ITS_SIDE = {Role.GROUP: "rows", Role.OUTCOME: "columns"}
_COUNTS = (Role.COUNT, Role.FREQUENCY)
_LABELS = (Role.GROUP, Role.INDEX, Role.OTHER)
_NO_COINCIDENCE = 4  # so many different numbers in order were put in order by someone
_MOST_USUAL_OUTCOMES = 16


class Sign(IntEnum):
    """How plainly a table holds counts."""

    NONE = 0
    FAINT = 1  # it is for the user to say
    FAIR = 2  # enough, unless the numbers could be throws as well
    CLEAR = 3


def likely_layouts(table: Table, found: Findings) -> list[str]:
    corner, across = table.top[0], outcomes_in(table.top)
    if len(table.across) == 1:
        is_heading = corner.heads(*_NAMES_ITS_SIDE) and _in_order(across)
        return ["rows" if is_heading or corner.role is Role.COUNT else "raw"]
    if len(table.cells) == 1:
        return ["raw"]
    first, backslash, _second = corner.text.partition("\\")
    named = _NAMES_ITS_SIDE.get(role_of(first) or Role.CLASS)
    if named and backslash:  # "Group \ Score" names both ways
        return [named]
    signs = {"rows": sign_across(table, found), "columns": _sign_down(table, found)}
    if min(signs.values()) >= Sign.FAIR and table.top[1].is_number and not corner.is_number:
        axes = {"rows": across, "columns": table.lines[0].outcomes}
        likely = [name for name, axis in axes.items() if not _counts_off(axis, found)]
        if named in likely:
            return [named]
        return likely if len(likely) == 1 and found.dice and not named else list(axes)
    best = max(signs.values())
    if best is Sign.CLEAR or (best is Sign.FAIR and not _could_be_throws(table, found)):
        return [name for name, sign in signs.items() if sign is best]
    return [*filter(signs.get, signs), "raw"]


def sign_across(table: Table, found: Findings) -> Sign:
    """Whether the first row lists the outcomes or, faintly, is a first group with none above it."""
    top, corner, numbers = table.top, table.top[0], outcomes_in(table.top)
    worded = [cell for cell in top if cell.outcome is not None and not cell.is_number]
    if len(worded) > 1 and _differ(numbers):
        sign = Sign.CLEAR if all(cell.role for cell in worded) else Sign.FAIR
    elif not any(cell.is_number for cell in top) or worded[:1] == [corner]:
        return Sign.NONE
    elif any(cell.heads(Role.GROUP) for cell in top) or (
        _differ(numbers) and corner.heads(Role.OUTCOME, Role.DIE)
    ):
        sign = Sign.CLEAR
    elif _lists_outcomes(table, found):
        is_labelled = not corner.is_number and len(numbers) >= _NO_COINCIDENCE
        sign = Sign.CLEAR if is_labelled and _are_all(numbers, found) else Sign.FAIR
    elif found.dice:
        return Sign(any(len(numbers) == len(outcomes) for outcomes in found.meanings.values()))
    else:
        return Sign(corner.is_word and len(numbers) <= _MOST_USUAL_OUTCOMES)
    if corner.role is Role.TRIAL and is_numbering(numbers):
        return _sign_of_trials(table, corner.text, numbers, found)
    may_number_throws = _counts_off(numbers, found) and (found.dice or worded or len(numbers) > 6)
    return min(sign, Sign.FAIR) if may_number_throws and not corner.heads(Role.OUTCOME) else sign


def _lists_outcomes(table: Table, found: Findings) -> bool:
    """Whether a first row of numbers has the look of outcomes, where no heading says so."""
    corner, numbers = table.top[0], outcomes_in(table.top)
    if not _differ(numbers) or corner.role is Role.GROUP:
        return False
    if not corner.text or (is_numbering(numbers) and len(numbers) > 1 + corner.is_number):
        return True
    if found.dice and not found.possible.issuperset(numbers):
        return False
    in_table_order = any(numbers == list(known.values()) for known in found.meanings.values())
    is_pair_of_rows = corner.is_number and len(table.across) == 2
    return _in_order(numbers) or in_table_order or is_pair_of_rows


def outcome_line(table: Table) -> Line:
    """The column that holds the outcomes, if any does."""
    if any(cell.is_number for cell in table.top):
        return table.lines[0]
    if titled := [line for line in table.lines if line.title.heads(Role.OUTCOME)]:
        return titled[0]
    numeric = [line for line in table.lines if line.is_numeric and line.role not in _LABELS]
    first, *others = numeric or table.lines
    if first.role in _COUNTS and not any(line.role in _COUNTS for line in others):
        return (table.headed(Role.INDEX) or [first])[0]  # as in "No., Count"
    if not first.title.text and len(others) > 1 and others[1].role in _COUNTS:
        return others[0] if is_numbering(first.outcomes) else first  # after R's row names
    return first


def _sign_down(table: Table, found: Findings) -> Sign:
    side = outcome_line(table)
    title, is_first = side.title, side is table.lines[0]
    numbers = outcomes_in(side.cells) if is_first and table.top[1].is_number else side.outcomes
    others = [x for x in table.lines if x is not side and x.is_numeric and x.role not in _LABELS]
    if any(x.title.heads(Role.TRIAL) and is_numbering(x.outcomes) for x in others):
        return Sign.NONE
    if any(x.role in _COUNTS and not is_numbering(x.outcomes) for x in others):
        return Sign.FAIR if title.role is Role.TRIAL and _counts_off(numbers, found) else Sign.CLEAR
    if title.heads(Role.OUTCOME):
        if not _differ(numbers):
            return Sign(bool(others) and len(numbers) >= _NO_COINCIDENCE and is_orderly(numbers))
        is_list = numbers == sorted(numbers) or _are_all(numbers, found)
        if (is_first and others and is_list) or ((is_first or others) and _in_order(numbers)):
            return Sign.CLEAR
        return Sign(bool(others))
    is_throw = title.role in (Role.DIE, Role.TRIAL) and not title.heads(Role.DIE, Role.TRIAL)
    if not others or not _differ(numbers) or is_throw:
        return Sign.NONE
    if is_numbering(numbers) and found.dice and len(set(numbers) - found.possible) > 1:
        return Sign.NONE
    if title.role is Role.TRIAL and is_numbering(numbers):
        return _sign_of_trials(table, title.text, numbers, found)
    if sum(cell.role is Role.OUTCOME for cell in side.body) > 1:  # "Face 1", "Two" or "3:"
        return Sign.FAIR if _counts_off(numbers, found) else Sign.CLEAR
    is_framed = table.top[1].is_number and not title.is_number
    has_total = any(cell.is_summary for cell in side.body) and is_numbering(numbers)
    if _in_order(numbers) or is_framed or has_total:
        return Sign.CLEAR if title.role is Role.DIE and _are_all(numbers, found) else Sign.FAIR
    return Sign.FAIR if len(table.cells) == 2 or is_numbering(numbers) else Sign.NONE


def _sign_of_trials(table: Table, title: str, numbers: list[int], found: Findings) -> Sign:
    """Throws are numbered 1, 2, 3, but a "roll" is also what the die shows."""
    is_roll = "roll" in title.casefold() and _are_all(numbers, found)
    return Sign(is_roll or not _could_be_throws(table, found))


def _could_be_throws(table: Table, found: Findings) -> bool:
    lines = [x for x in table.lines if x.role not in (*SUMMARIES, *_LABELS)]
    summaries = [n for n, cell in enumerate(table.cells[0]) if n and cell.is_summary]
    start = int(is_numbering(outcomes_in(table.top)))
    return all(
        cell.whole in found.possible
        for line in lines[is_numbering(outcomes_in(table.cells[0])) and table.lines[0] in lines :]
        for cell in set(line.cells[start : min(summaries, default=None)])
        if cell.is_number
    )


def _are_all(numbers: list[int], found: Findings) -> bool:
    """Whether they are all the outcomes of the dice, or all but one."""
    lists = [set(outcomes) for outcomes in found.meanings.values()]
    if not lists:
        return len(numbers) == 6 or (0 in numbers and _in_order(numbers))
    return any(known >= set(numbers) and len(numbers) >= len(known) - 1 for known in lists)


def _counts_off(numbers: list[int], found: Findings) -> bool:
    return is_numbering(numbers) and numbers[0] == 1 and not _are_all(numbers, found)


def _differ(numbers: list[int]) -> bool:
    return len(set(numbers)) == len(numbers) > 1


def _in_order(numbers: list[int]) -> bool:
    rises = {b > a if a != b else None for a, b in pairwise(numbers)}
    return len(numbers) >= _NO_COINCIDENCE and rises in ({True}, {False})
