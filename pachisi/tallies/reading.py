"""From a file or a paste to a tally, or to a question with the total of each answer."""

import os
from collections.abc import Iterable
from typing import Any

from .. import files
from ..errors import TallyError
from ..i18n import _
from ..numerals import some_throws
from ..randomisers import Dice
from ..rules.rulesets import Ruleset, as_dice
from . import limits
from .findings import Findings
from .questions import QuestionError
from .sources import Source
from .sources import named as named
from .tally import Tally

Thrown = Ruleset | Dice | str | None


def read_tally(
    path: str | os.PathLike[str],
    dice: Thrown = None,
    *,
    counted: str | None = None,
    layout: str | None = None,
    totals: bool | None = None,
    thousands: str | None = None,
    columns: Iterable[str | int] | str | int | None = None,
    sheet: str | None = None,
) -> Tally:
    """Read counts or raw results from a CSV, TSV, text, xlsx or ods file.

    `sheet` names a workbook's sheet. The other arguments are those of `parse_tally`.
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
    columns: Iterable[str | int] | str | int | None = None,
) -> Tally:
    """Read counts or raw results from text, such as cells pasted from a spreadsheet.

    `dice` is what was thrown, or its game; impossible outcomes are then refused. The rest are
    needed only when an error asks for one: `counted` is "scores" or "faces", `layout` is "rows",
    "columns" or "raw", `totals` says whether a row that adds up the others is their total,
    `thousands` is "," or ".", and `columns` lists those to count, by heading or by number from 1.

    >>> parse_tally("Group;1;2;3;Total\\nA;4;;2;6\\nB;1;3;2;6").counts
    {1: 5, 2: 3, 3: 4}
    """
    if not isinstance(text, str):
        raise TallyError(_("parse_tally takes text. For a file, use read_tally."))
    choices = {"counted": counted, "layout": layout, "totals": totals, "thousands": thousands}
    return read_bytes(text, dice, columns=columns, **choices)


def read_bytes(data: bytes | str, dice: Thrown, **choices: Any) -> Tally:
    source = Source(data, None if dice is None else as_dice(dice))
    given = {name: value for name, value in choices.items() if value is not None}
    try:
        return source.read(Findings(source.dice, given))
    except QuestionError as question:
        raise _advice(question, source, given) from None


def _advice(question: QuestionError, source: Source, given: dict[str, Any]) -> TallyError:
    """Each answer is tried, so that none is advised that would fail."""
    options, faults = {}, []
    for value, words in question.options.items():
        total = source.total(given | {question.argument: value})
        if isinstance(total, TallyError):
            faults.append(
                _("Not read as {reading}: {fault}", reading=words or repr(value), fault=total)
            )
        else:
            options[value] = ", ".join(filter(None, [words, total and some_throws(total)]))
    advice = (
        QuestionError(question.cause, question.argument, options) if options else question.cause
    )
    return TallyError(
        " ".join([str(advice), *faults[: 3 * (question.argument != "columns" or not options)]])
    )
