"""A file or a paste, which can be read again and again with other choices."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, partial
from typing import Any

from ..arguments import choice, shown
from ..errors import TallyError
from ..i18n import _
from ..randomisers import Dice
from . import limits, scoring
from .counts import read_counts
from .findings import Findings
from .grids import Grid
from .layouts import likely_layouts
from .questions import QuestionError, options_of
from .results import read_results
from .tally import Tally
from .texts import text_grid
from .workbooks import workbook_grids

_MOST_NOTES = 20


class Source:
    def __init__(self, data: bytes | str, dice: Dice | None) -> None:
        self.dice, self._grids = dice, cache(partial(_grids, data))

    def read(self, found: Findings) -> Tally:
        for name in {"layout", "thousands"} & found.given.keys():
            choice(found.given[name], name, options_of(name), TallyError)
        if self.dice:
            scoring.meanings(self.dice, found.given.get("counted"))
        elif "counted" in found.given:
            cause = _("counted needs to know what was thrown: give dice='darion', for instance.")
            raise TallyError(cause)
        grid = self._sheet(found)
        table, around = grid.parts
        found.left_out += grid.erased
        for row in around:
            found.leave_out(True, row.number, row.cells)
        layouts = options_of("layout")
        likely = ["raw"] if "layout" in found.given else likely_layouts(table, found)
        cause = _("No heading says what these numbers are.")
        layout = found.choose("layout", {name: layouts[name] for name in likely}, cause)
        if layout == "raw":
            read_results(table, found)
        elif grid.fault:
            raise grid.fault
        else:
            read_counts(table, layout == "rows", found)

        left_out, more = found.left_out[:_MOST_NOTES], len(found.left_out) - _MOST_NOTES
        left_out += [_("And {n} more like these.", n=more)] * (more > 0)
        notes = (
            _("Read as {layout}.", layout=layouts[layout]),
            *left_out,
            *dict.fromkeys(found.notes),
        )
        tally = Tally(named(found.groups))
        tally = tally._with(notes=notes, _left_out=tuple(left_out), _at_least=found.at_least)
        if found.at_least not in (None, max(tally.counts, default=None)):
            raise TallyError(_("Only the last class can be {n} or more.", n=found.at_least))
        if self.dice is None:
            return tally
        counted = found.taken.get("counted")
        counted = scoring.settle(self.dice, counted, tally.counts, found.places, found.heading)
        found.taken["counted"] = counted
        return tally._scored(self.dice, counted)

    def _sheet(self, found: Findings) -> Grid:
        grids = self._grids(found.given.get("thousands"))
        used = [name for name, grid in grids.items() if any(row.has_numbers for row in grid.rows)]
        found.sheets = {name: name for name in used if not grids[name].is_hidden}
        if list(grids) == [""]:
            return grids[""]
        if "sheet" not in found.given:
            hidden = (name for name in used if name not in found.sheets)
            found.left_out += [_("Left out: hidden sheet {name}.", name=shown(n)) for n in hidden]
            if not found.sheets:
                raise TallyError(" ".join([_("There are no numbers to read."), *found.left_out]))
        options = dict.fromkeys(found.sheets or grids, "")
        name = found.choose("sheet", options, _("Several sheets hold numbers."))
        if not isinstance(name, str) or name not in grids:
            raise QuestionError(
                _("There is no sheet called {name}.", name=shown(name)), "sheet", options
            )
        return grids[name]

    def total(self, given: Mapping[str, Any]) -> int | TallyError | None:
        """How many throws these choices give, why they fail, or None if that hangs on others."""
        try:
            return self.read(Findings(self.dice, given)).total
        except QuestionError as question:
            if question.argument in given:
                return TallyError(question.cause)
            totals = [self.total({**given, question.argument: v}) for v in question.options]
            sound = {total for total in totals if not isinstance(total, TallyError)}
            return None if len(sound) > 1 else next(iter(sound or totals))
        except TallyError as error:
            return error


def _grids(data: bytes | str, thousands: str | None) -> dict[str, Grid]:
    limits.check(limits.SIZE, len(data) / 10**6)
    if isinstance(data, str):
        return {"": text_grid(data, thousands)}
    if data.startswith(b"PK\x03\x04"):
        return workbook_grids(data, thousands)
    from bs4 import UnicodeDammit

    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup
    return {"": text_grid(text or "", thousands)}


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
