"""What a file would give, and the choices that the reader offers about it."""

from typing import Any, NamedTuple

from ..errors import TallyError
from ..i18n import _, later
from ..randomisers import Dice
from . import scoring
from .findings import Findings
from .questions import QuestionError, options_of
from .sources import Source
from .tally import Tally

_MOST_UNASKED = 12  # options, past which a menu that nobody needs is only in the way
_LABELS = {
    "sheet": later("Sheet"),
    "layout": later("The cells hold"),
    "columns": later("Columns to count"),
    "totals": later("The line that adds up the others is"),
    "thousands": later("In the numbers,"),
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
    given = {name: value for name, value in choices.items() if value is not None}
    source, found = Source(data, dice), Findings(dice, given)
    tally, problem, asked = None, "", {}
    try:
        tally = source.read(found)
    except QuestionError as question:
        problem, asked = question.cause, {question.argument: question.options}
    except TallyError as error:
        problem = str(error)
    if tally is not None and tally.dice != dice:
        tally, problem = None, _("Give each outcome from {n} its own count.", n=found.at_least)
    menus = {"sheet": found.sheets, "columns": found.columns, "counted": scoring.labels(dice)}
    offered = []
    for argument, label in _LABELS.items():
        chosen, several = found.taken.get(argument), argument == "columns"
        is_open = argument in asked or argument in given
        if not is_open and (chosen is None or len(menus.get(argument, ())) > _MOST_UNASKED):
            continue
        options, others = [], {} if argument == "sheet" else given
        for value, words in menus.get(argument, options_of(argument)).items():
            total = source.total(others | {argument: [value] if several else value})
            if not isinstance(total, TallyError):
                options.append(Option(value, words, total))
            elif is_open or (value in chosen if several else value == chosen):
                options.append(Option(value, words, None))  # choosing it shows why it fails
        if len(options) > 1 or (is_open and options):
            offered.append(
                Choice(
                    argument, _(label), tuple(options), chosen or [] if several else chosen, several
                )
            )
    return Preview(tally, problem, tuple(offered))
