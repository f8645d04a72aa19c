"""What a file would give, and the choices that the reader offers about it."""

from typing import Any, NamedTuple

from ..errors import TallyError
from ..i18n import _, later
from ..randomisers import Dice
from .findings import Findings
from .questions import VALUES, answers, worded
from .reading import Source
from .tally import Tally

_MOST_UNASKED = 12  # options, past which a menu that nobody needs is only in the way
_LABELS = {
    "sheet": later("Sheet"),
    "layout": later("The cells hold"),
    "columns": later("Columns to count"),
    "totals": later("The line that adds up the others is"),
    "thousands": later("In the numbers"),
    "counted": later("The outcomes are"),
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
        tally, problem, asked = source.read(found), "", ""
    except TallyError as error:
        tally, problem, asked = None, str(error), getattr(error, "argument", "")
    if tally is not None and tally.dice != dice:  # the grid has no column for "3+"
        tally, problem = None, _("Give each outcome from {n} its own count.", n=tally._at_least)
    offered = []
    for argument, label in _LABELS.items():
        chosen, several = found.taken.get(argument), argument == "columns"
        menu = found.menus.get(argument, worded(*VALUES.get(argument, [True, False])))
        is_open = argument in (asked, *found.given)
        ticked = (chosen if isinstance(chosen, list) else []) if several else [chosen]
        options, others = [], {} if argument == "sheet" else found.given
        for value in menu if is_open or (chosen is not None and len(menu) <= _MOST_UNASKED) else ():
            tried = answers(source.count, others | {argument: value})
            totals = {total for _choices, total in tried if isinstance(total, int)}
            if totals or is_open or value in ticked:
                options.append(
                    Option(value, menu[value], min(totals) if len(totals) == 1 else None)
                )
        if len(options) + is_open > 1:
            offered.append(
                Choice(argument, _(label), tuple(options), ticked if several else chosen, several)
            )
    return Preview(tally, problem, tuple(offered))
