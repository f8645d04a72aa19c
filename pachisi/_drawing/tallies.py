"""A tally as an HTML table, with what was read and what was left out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pachisi._support.i18n import _
from pachisi._support.numerals import format_number

from .html_tables import table

if TYPE_CHECKING:
    from pachisi.tallies._tally import Tally

MOST_ROWS = 10


def tally_table(tally: Tally) -> str:
    counts, total = tally.counts, tally.total
    groups = list(tally.groups.items()) if len(tally.groups) > 1 else []
    rows = [
        [name, *map(format_number, [*group.values(), sum(group.values())])]
        for name, group in [*groups, (_("Total"), counts)]
    ]
    if len(groups) > MOST_ROWS:
        rows[MOST_ROWS - 3 : -2] = [["…"] * len(rows[0])]
    if total:
        shares = (format_number(n / total, 1, percent=True) for n in [*counts.values(), total])
        rows.append([_("Frequency"), *shares])
    source = _(tally.source) if tally.source else ""
    heading = [_("Outcome"), *counts, _("Total")]
    return table(heading, rows, f"{tally._size}. {source}", *tally.notes)
