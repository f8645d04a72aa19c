"""One reading of a file: what its user chose, and what was found."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from pachisi._game.dice import Dice
from pachisi._support.arguments import shown, whole
from pachisi._support.i18n import _

from . import _scoring as scoring
from ._cells import Cell, Place
from ._questions import Choices, OpenChoiceError
from ._tables import Line, Table

_USUAL_RESULTS = {*range(7), 10, 12, 25}  # what the games here score


class Findings:
    def __init__(self, dice: Dice | None, choices: Choices) -> None:
        given = {name: value for name, value in choices.items() if value is not None}
        self.dice, self.given, self.taken = dice, given, dict(given)
        self.meanings = scoring.meanings(dice, None) if dice else {}
        self.possible = {n for table in self.meanings.values() for n in table} or _USUAL_RESULTS
        self.menus: dict[str, Mapping[Any, str]] = {"counted": scoring.labels(dice)}
        self.groups: list[tuple[str, dict[int, int]]] = []
        self.places: dict[int, Place] = {}  # where each outcome first stands
        self.headings: list[Cell] = []  # of the outcomes
        self.at_least: int | None = None  # 3, if the last outcome is "3+"
        self.notes: list[str] = []
        self.left_out: list[str] = []

    def choose(self, argument: str, likely: Mapping[Any, str], cause: str) -> Any:
        """What the user chose, or else the only likely value, or else a question."""
        if argument not in self.taken and len(likely) != 1:
            raise OpenChoiceError(cause, argument, likely)
        return self.taken.setdefault(argument, next(iter(likely), None))

    def choose_lines(self, table: Table, sure: list[Line], doubtful: list[Line]) -> list[Line]:
        """The lines to count: those that the user chose, or the sure ones if none is in doubt."""
        if table.is_turned and doubtful:  # no argument chooses rows
            cause = _("this row may not hold throws. Delete it, or call it Group 1, say.")
            raise table.place(doubtful[0], 0, doubtful[0].title.text).error(cause)
        if table.is_turned:
            return sure
        titles = Counter(cell.text for cell in table.top.cells if cell.text and not cell.is_number)
        keys = {x: x.title.text if titles[x.title.text] == 1 else x.number for x in table.lines}
        numeric = [key for line, key in keys.items() if line.is_numeric]
        self.menus["columns"] = {k: _("Column {n}", n=k) if whole(k) else str(k) for k in numeric}
        both = sorted(sure + doubtful, key=lambda line: line.number)
        readings = sure, *([line] for line in doubtful[:5]), both
        likely = {tuple(keys[line] for line in lines): "" for lines in readings if lines}
        if "columns" in self.given:
            sure = self._named(table, likely)
        elif doubtful:
            raise OpenChoiceError(_("It is not clear which columns to count."), "columns", likely)
        self.taken["columns"] = [keys[line] for line in sure]
        return sure

    def _named(self, table: Table, likely: Mapping[Any, str]) -> list[Line]:
        given, chosen = self.given["columns"], set()
        for name in given if isinstance(given, list | tuple | range) else [given]:
            key = whole(name) or " ".join(str(name).casefold().split())
            lines = {x for x in table.lines if key in (x.number, x.title.text.casefold())}
            if not lines:
                cause = _("There is no column {name}.", name=shown(name))
                raise OpenChoiceError(cause, "columns", likely)
            chosen |= lines
        if not chosen:
            raise OpenChoiceError(_("No column is chosen."), "columns", likely)
        return [line for line in table.lines if line in chosen]

    def turn(self, table: Table, names: Line) -> Table:
        """Make each row a line led by its name, with only those columns that were chosen."""
        lines = table.lines
        if "columns" in self.given:
            lines = self.choose_lines(table, lines, [])
            for line in (x for x in table.lines if x is not names and x not in lines):
                self.leave_out(False, line.number, [line.title])
        return table.turned([names, *(line for line in lines if line is not names)])

    def leave_out(self, is_row: bool, number: int, cells: Iterable[Cell]) -> None:
        text = shown(" ".join(islice((cell.text for cell in cells if cell.text), 12)))
        if is_row:
            self.left_out.append(_("Left out: row {n}, {text}.", n=number, text=text))
        else:
            self.left_out.append(_("Left out: column {n}, {text}.", n=number, text=text))

    def checked(self, title: Cell) -> None:
        name = shown(title.text or _("Total"))
        self.notes.append(_("Checked, and not counted again: {name}.", name=name))
