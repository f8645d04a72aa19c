"""One reading of a file: what its user chose, and what was found."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from ..arguments import shown, whole
from ..errors import TallyError
from ..i18n import _
from ..randomisers import Dice
from . import scoring
from .cells import Cell, Place
from .questions import QuestionError
from .tables import Line, Table

_USUAL_RESULTS = {*range(7), 10, 12, 25}  # what the games here score


class Findings:
    def __init__(self, dice: Dice | None, given: Mapping[str, Any]) -> None:
        self.dice, self.given = dice, given
        self.meanings = scoring.meanings(dice, None) if dice else {}
        self.possible = {n for table in self.meanings.values() for n in table} or _USUAL_RESULTS
        self.taken = dict(given)  # the value of each argument that mattered
        self.sheets: dict[Any, str] = {}
        self.columns: dict[Any, str] = {}
        self.groups: list[tuple[str, dict[int, int]]] = []
        self.places: dict[int, Place] = {}  # where each outcome first stands
        self.heading = ""  # of the outcomes
        self.at_least: int | None = None
        self.notes: list[str] = []
        self.left_out: list[str] = []

    def choose(self, argument: str, likely: Mapping[Any, str], cause: str) -> Any:
        """What the user chose, or else the only likely value, or else a question."""
        if argument not in self.taken and len(likely) > 1:
            raise QuestionError(cause, argument, likely)
        return self.taken.setdefault(argument, next(iter(likely)))

    def choose_lines(self, table: Table, sure: list[Line], *others: list[Line]) -> list[Line]:
        """The lines to count: those chosen, or the sure ones if there is no other reading."""
        readings = [lines for lines in (sure, *others) if lines]
        if table.is_turned:  # no argument chooses rows
            for line in (line for lines in others for line in lines if line not in sure):
                cause = _("this row may not hold throws. Delete it, or call it Group 1, say.")
                raise table.place(line, 0, line.title.text).error(cause)
            return sure
        titles = Counter(
            x.title.text for x in table.lines if x.title.text and x.title.value is None
        )
        keys = {x: x.title.text if titles[x.title.text] == 1 else x.number for x in table.lines}
        self.columns = {
            key: key if isinstance(key, str) else _("Column {n}", n=key)
            for line, key in keys.items()
            if line.is_numeric
        }
        if "columns" in self.given:
            sure = self._named(table)
        elif any(others):
            options = {tuple(keys[x] for x in keys if x in lines): "" for lines in readings}
            raise QuestionError(_("It is not clear which columns to count."), "columns", options)
        self.taken["columns"] = [keys[line] for line in sure]
        return sure

    def _named(self, table: Table) -> list[Line]:
        given, chosen = self.given["columns"], set()
        for name in given if isinstance(given, Iterable) and type(given) is not str else [given]:
            key = whole(name) or " ".join(str(name).casefold().split())
            lines = [x for x in table.lines if key in (x.number, x.title.text.casefold())]
            if not lines and self.columns:
                cause = _("There is no column {name}.", name=shown(name))
                raise QuestionError(
                    cause, "columns", {(key,): "" for key in islice(self.columns, 20)}
                )
            chosen.update(lines)
        if not chosen:
            raise TallyError(_("Choose at least one column."))
        return [line for line in table.lines if line in chosen]

    def narrowed(self, table: Table, names: Line) -> Table:
        """Turned, so that each row is a line led by its name, with only the chosen columns."""
        lines = self.choose_lines(table, table.lines) if "columns" in self.given else table.lines
        for line in table.lines if len(lines) < len(table.lines) else ():
            if line is not names and line not in lines:
                self.leave_out(False, line.number, [line.title])
        return table.keeping([names, *(line for line in lines if line is not names)]).turned()

    def leave_out(self, is_row: bool, number: int, cells: Iterable[Cell]) -> None:
        text = shown(" ".join(islice((cell.text for cell in cells if cell.text), 12)))
        row = _("Left out: row {n}, {text}.", n=number, text=text)
        self.left_out.append(
            row if is_row else _("Left out: column {n}, {text}.", n=number, text=text)
        )

    def checked(self, title: Cell) -> None:
        name = shown(title.text or _("Total"))
        self.notes.append(_("Checked, and not counted again: {name}.", name=name))
