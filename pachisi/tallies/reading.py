"""From a file or a paste to a tally."""

import os
from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from .. import files
from ..arguments import choice, shown
from ..errors import TallyError
from ..i18n import _
from ..randomisers import Dice
from ..rules.rulesets import Ruleset, as_dice
from . import limits, scoring
from .counts import read_counts
from .findings import Findings
from .grids import Grid
from .headings import AT_LEAST
from .layouts import likely_layouts
from .questions import VALUES, Choices, OpenChoiceError, advice, worded
from .results import read_results
from .tally import Tally
from .texts import text_grid
from .workbooks import workbook_grids

Thrown = Ruleset | Dice | str | None
_MOST_NOTES = 20


def read_tally(
    path: str | os.PathLike[str],
    dice: Thrown = None,
    *,
    counted: str | None = None,
    layout: str | None = None,
    totals: bool | None = None,
    thousands: str | None = None,
    columns: Sequence[str | int] | str | int | None = None,
    sheet: str | None = None,
) -> Tally:
    """Read counts or raw results from a CSV, TSV, text, xlsx or ods file.

    Args:
        path: The file.
        dice, counted, layout, totals, thousands, columns: As for `parse_tally`.
        sheet: The name of a workbook's sheet.
    """
    data = files.read(path, limits.MAX_MEGABYTES * 10**6 + 1, TallyError)
    choices = {"counted": counted, "layout": layout, "totals": totals, "thousands": thousands}
    return read_bytes(data, dice, sheet=sheet, columns=columns, **choices)


def parse_tally(
    text: str,
    dice: Thrown = None,
    *,
    counted: str | None = None,
    layout: str | None = None,
    totals: bool | None = None,
    thousands: str | None = None,
    columns: Sequence[str | int] | str | int | None = None,
) -> Tally:
    """Read counts or raw results from text, such as cells pasted from a spreadsheet.

    The arguments after `dice` are needed only when an error asks for one.

    Args:
        text: The cells.
        dice: What was thrown, or its game. Impossible outcomes are then refused.
        counted: "scores", or "faces" for numbers of counted faces.
        layout: "rows" (a group in each), "columns" (a group in each) or "raw" (single throws).
        totals: Whether a row that adds up the others is their total.
        thousands: "," or ".".
        columns: Those to count, by heading or by number from 1.

    >>> parse_tally("Group;1;2;3;Total\\nA;4;;2;6\\nB;1;3;2;6").counts
    {1: 5, 2: 3, 3: 4}
    """
    if not isinstance(text, str):
        raise TallyError(_("parse_tally takes text. For a file, use read_tally."))
    choices = {"counted": counted, "layout": layout, "totals": totals, "thousands": thousands}
    return read_bytes(text, dice, columns=columns, **choices)


def read_bytes(data: bytes | str, dice: Thrown, **choices: Any) -> Tally:
    source = Source(data, None if dice is None else as_dice(dice))
    found = Findings(source.dice, choices)
    try:
        return source.read(found)
    except OpenChoiceError as doubt:
        raise advice(doubt, source.count, found.given) from None


class Source:
    """A file or a paste, cut into cells once, to be read with one choice or another."""

    def __init__(self, data: bytes | str, dice: Dice | None) -> None:
        self.dice, self._grids = dice, cache(partial(_grids, data))

    def count(self, given: Choices) -> int:
        return self.read(Findings(self.dice, given)).total

    def read(self, found: Findings) -> Tally:
        for name in {"layout", "thousands"} & found.given.keys():
            choice(found.given[name], name, VALUES[name], TallyError)
        if "counted" in found.given and not self.dice:
            cause = _("counted needs to know what was thrown: give dice='darion', for instance.")
            raise TallyError(cause)
        grid = _sheet(self._grids(found.given.get("thousands")), found)
        for row in grid.parts[1]:
            found.leave_out(True, row.number, row.cells)
        likely = worded(*likely_layouts(grid.table, found))
        layout = found.choose("layout", likely, _("No heading says what these numbers are."))
        if layout == "raw":
            read_results(grid.table, found)
        else:
            grid.check_widths()
            read_counts(grid.table, layout == "rows", found)

        left_out = grid.erased + found.left_out
        if len(left_out) > _MOST_NOTES:
            left_out[_MOST_NOTES:] = [_("And {n} more like these.", n=len(left_out) - _MOST_NOTES)]
        how = _("Read as {layout}.", layout=worded(layout)[layout])
        notes = how, *left_out, *dict.fromkeys(found.notes)
        tally = Tally(named(found.groups))._with(notes=notes, _left_out=tuple(left_out))
        for least in (cell.outcome for cell in found.headings if AT_LEAST.fullmatch(cell.text)):
            if least != max(tally.counts):
                raise TallyError(_("Give each outcome from {n} its own count.", n=least))
            tally._at_least = least
        if self.dice is None:
            return tally
        counted, heading = found.taken.get("counted"), " ".join(c.text for c in found.headings)
        counted = scoring.settle(self.dice, counted, tally.counts, found.places, heading)
        found.taken["counted"] = counted
        return tally._scored(self.dice, counted)


def _grids(data: bytes | str, thousands: str | None) -> dict[str, Grid]:
    limits.check(limits.SIZE, len(data) / 10**6)
    if isinstance(data, str):
        return {"": text_grid(data, thousands)}
    if data.startswith(b"PK\x03\x04"):
        return workbook_grids(data, thousands)
    from bs4 import UnicodeDammit

    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup
    return {"": text_grid(text or "", thousands)}


def _sheet(grids: dict[str, Grid], found: Findings) -> Grid:
    used = [name for name, grid in grids.items() if any(row.has_numbers for row in grid.rows)]
    seen = [name for name in used if not grids[name].is_hidden]
    found.menus["sheet"] = {name: name for name in seen or used}
    if "" in grids or not used:
        return next(iter(grids.values()), Grid([], None))
    name = found.taken["sheet"] = found.given.get("sheet", seen[0] if len(seen) == 1 else None)
    if not isinstance(name, str) or name not in grids:
        cause = _("Several sheets hold numbers.") if seen else _("Only hidden sheets hold numbers.")
        cause = cause if name is None else _("There is no sheet called {name}.", name=shown(name))
        raise OpenChoiceError(cause, "sheet", dict.fromkeys(seen or used, ""))
    hidden = (other for other in used if other not in (*seen, name))
    found.left_out += [_("Left out: hidden sheet {name}.", name=shown(n)) for n in hidden]
    return grids[name]


def named(groups: list[tuple[str, dict[int, int]]]) -> dict[str, dict[int, int]]:
    """Every group under a name of its own: unnamed ones are numbered, and so are namesakes."""
    taken = {name for name, _counts in groups}
    seen: Counter[str] = Counter()
    result = {}
    for rank, (given, counts) in enumerate(groups, 1):
        name = base = given or _("Group {n}", n=rank)
        while name in result or (name != given and name in taken):
            seen[base] += 1
            name = f"{base} ({seen[base] + 1})"
        result[name] = counts
    return result
