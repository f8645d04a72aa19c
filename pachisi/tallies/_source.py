"""From a file's bytes to each group's counts."""

from collections import Counter
from functools import cache, partial

from pachisi._game.dice import Dice
from pachisi._support.arguments import choice, shown
from pachisi._support.i18n import _
from pachisi.errors import TallyError

from . import _limits as limits
from . import _scoring as scoring
from ._counts import read_counts
from ._findings import Findings
from ._grids import Grid
from ._headings import AT_LEAST
from ._layouts import likely_layouts
from ._questions import VALUES, Choices, OpenChoiceError, worded
from ._results import read_results
from ._texts import text_grid
from ._workbooks import workbook_grids

Groups = dict[str, dict[int, int]]


class Source:
    """A file or a paste, cut into cells once, to be read with one choice or another."""

    def __init__(self, data: bytes | str, dice: Dice | None) -> None:
        self.dice, self._grids = dice, cache(partial(_grids, data))

    def count(self, given: Choices) -> int:
        groups = self.read(Findings(self.dice, given))
        return sum(sum(counts.values()) for counts in groups.values())

    def read(self, found: Findings) -> Groups:
        """The counts as written. `found` gathers how they were read."""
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
        found.left_out[:0] = grid.erased
        self._settle_outcomes(found)
        return named(found.groups)

    def _settle_outcomes(self, found: Findings) -> None:
        """Whether the last outcome is "3+", and whether they are scores or numbers of faces."""
        pooled: Counter[int] = Counter()
        for _name, counts in found.groups:
            pooled.update(counts)
        for least in (cell.outcome for cell in found.headings if AT_LEAST.fullmatch(cell.text)):
            if least != max(pooled) or scoring.labels(self.dice):
                raise TallyError(_("Give each outcome from {n} its own count.", n=least))
            found.at_least = least
        if self.dice:
            counted, heading = found.taken.get("counted"), " ".join(c.text for c in found.headings)
            written = dict(sorted(pooled.items()))
            found.taken["counted"] = scoring.settle(
                self.dice, counted, written, found.places, heading
            )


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


def named(groups: list[tuple[str, dict[int, int]]]) -> Groups:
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
