"""What a file would give, and the choices that the reader offers about it."""

from typing import Any, NamedTuple

from pachisi._game.dice import Dice
from pachisi._support.i18n import N_, _
from pachisi.errors import TallyError

from ._findings import Findings
from ._questions import VALUES, answers, worded
from ._reading import as_tally
from ._source import Source
from ._tally import Tally

_MOST_UNASKED = 12  # options, past which a menu that nobody needs is only in the way
_LABELS = {
    "sheet": N_("Sheet"),
    "layout": N_("The cells hold"),
    "columns": N_("Columns to count"),
    "totals": N_("The line that adds up the others is"),
    "thousands": N_("In the numbers"),
    "counted": N_("The outcomes are"),
}


class Option(NamedTuple):
    value: object
    label: str
    total: int | None  # of throws, were this option chosen


class Choice(NamedTuple):
    argument: str
    label: str
    options: tuple[Option, ...]
    chosen: object
    several: bool = False


class Preview(NamedTuple):
    tally: Tally | None
    problem: str
    choices: tuple[Choice, ...]


def preview(data: bytes, dice: Dice, **choices: Any) -> Preview:
    source, found = Source(data, dice), Findings(dice, choices)
    try:
        tally, problem, asked = as_tally(source.read(found), found), "", ""
    except TallyError as error:
        tally, problem, asked = None, str(error), getattr(error, "argument", "")
    if tally is not None and tally.dice != dice:  # the grid has no column for "3+"
        problem, tally = _("Give each outcome from {n} its own count.", n=tally._at_least), None
    offered = (_choice(argument, argument == asked, source, found) for argument in _LABELS)
    return Preview(tally, problem, tuple(filter(None, offered)))


def _choice(argument: str, is_asked: bool, source: Source, found: Findings) -> Choice | None:
    """An option that would fail is offered only while the choice is open, to show why it does."""
    taken, several = found.taken.get(argument), argument == "columns"
    menu = found.menus.get(argument, worded(*VALUES.get(argument, [True, False])))
    is_open = is_asked or argument in found.given
    is_bare_block = several and taken == list(range(1, len(menu) + 1))
    if not is_open and (taken is None or is_bare_block or len(menu) > _MOST_UNASKED):
        return None
    ticked = taken if isinstance(taken, list) else [] if several else [taken]
    options, others = [], {} if argument == "sheet" else found.given
    for value, label in menu.items():
        tried = answers(source.count, others | {argument: value})
        totals = {total for _choices, total in tried if isinstance(total, int)}
        if totals or is_open or value in ticked:
            options.append(Option(value, label, min(totals) if len(totals) == 1 else None))
    if len(options) < (1 if is_open else 2):
        return None
    chosen = ticked if several else taken
    return Choice(argument, _(_LABELS[argument]), tuple(options), chosen, several)
