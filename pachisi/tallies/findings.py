"""One reading of a file: what its user chose, and what was found."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..arguments import choice, shown, whole
from ..errors import TallyError
from ..i18n import _
from ..randomisers import Dice
from . import scoring
from .cells import Place
from .questions import Question
from .tables import Line, Table

_USUAL_RESULTS = {*range(7), 10, 12, 25}  # what the games here score


@dataclass
class Findings:
    dice: Dice | None
    given: Mapping[str, Any]
    # For each argument that matters: its options in words, and the one taken.
    menus: dict[str, tuple[Mapping[Any, str], object]] = field(default_factory=dict)
    groups: list[tuple[str, dict[int, int]]] = field(default_factory=list)
    places: dict[int, Place] = field(default_factory=dict)  # where each outcome first stands
    heading: str = ""  # of the outcomes
    at_least: int | None = None
    notes: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    @cached_property
    def meanings(self) -> dict[str, Mapping[int, int]]:
        return scoring.meanings(self.dice, self.given.get("counted")) if self.dice else {}

    @cached_property
    def possible(self) -> set[int]:
        """What may be written down for one throw."""
        return {n for table in self.meanings.values() for n in table} or _USUAL_RESULTS

    def choose(self, argument: str, options: Mapping[Any, str], likely: list[Any], cause: str) -> Any:
        """What the user chose, or else the one likely value, or else a question."""
        value = self.given.get(argument, likely[0] if len(likely) == 1 else None)
        self.menus[argument] = options, value
        if value is None:
            raise Question(cause, argument, {value: options[value] for value in likely})
        return value

    def choose_lines(
        self, table: Table, lines: list[Line], sure: list[Line], doubtful: list[Line]
    ) -> list[Line]:
        """Those of the lines to count. Only a column can be chosen by an argument."""
        if table.is_turned:
            for line in doubtful:
                cause = _("this row may not hold throws. Delete it, or call it Group 1, say.")
                raise table.place(line, 0, line.title.text).error(cause)
            return sure
        titles = [line.title.text for line in lines]
        keys = {
            line: title if titles.count(title) == 1 and title else line.number
            for line, title in zip(lines, titles, strict=True)
        }
        options = {keys[x]: x.title.text or _("Column {n}", n=x.number) for x in lines if x.is_numeric}
        self.menus["columns"] = options, None
        if "columns" in self.given:
            sure = [line for line in self.columns(table) if line in keys]
        elif doubtful:
            readings = sure, doubtful, [line for line in lines if line in sure + doubtful]
            cause = _("It is not clear which columns to count.")
            raise Question(cause, "columns", {tuple(map(keys.get, r)): "" for r in readings if r})
        self.menus["columns"] = options, [keys[line] for line in sure]
        return sure

    def columns(self, table: Table) -> list[Line]:
        """Those that the user named, by their headings or their numbers."""
        given, chosen = self.given["columns"], []
        for name in given if isinstance(given, list | tuple | range | set) else [given]:
            key = whole(name) or " ".join(str(name).casefold().split())
            found = [x for x in table.lines if key in (x.number, x.title.text.casefold())]
            if not found:
                known: Any = [x.title.text if x.title.is_word else str(x.number) for x in table.lines[:30]]
                choice(name, "columns", known, TallyError)
            chosen += found
        if not chosen:
            raise TallyError(_("Choose at least one column."))
        return [line for line in table.lines if line in chosen]

    def leave_out(self, is_row: bool, number: int, texts: Sequence[str]) -> None:
        text = shown(" ".join(filter(None, texts)))
        if is_row:
            self.left_out.append(_("Left out: row {n}, {text}.", n=number, text=text))
        else:
            self.left_out.append(_("Left out: column {n}, {text}.", n=number, text=text))

    def checked(self, name: str) -> None:
        self.left_out.append(_("Checked, and not counted again: {name}.", name=shown(name or _("Total"))))
