"""Saving a tally as an ordinary table, which a spreadsheet opens and the reader takes back."""

import csv
import io

from .. import files
from ..arguments import shown
from ..errors import TallyError
from ..i18n import LANGUAGES, _, language, speaking
from .cells import FORMULA_STARTS
from .reading import read_bytes
from .tally import Tally

Table = list[list[object]]


def save(tally: Tally, path: object) -> None:
    try:
        data = encoded(tally, path)
    except OSError as failure:  # openpyxl drafts its sheets on the disk
        raise files.unwritable(path, failure, TallyError) from None
    files.save(path, data, TallyError)


def is_as_saved(tally: Tally, data: bytes) -> bool:
    """Whether a file is this tally's CSV and no more, so that writing over it loses nothing."""
    for code in LANGUAGES:
        with speaking(code):
            if data == _csv(_table(tally)):
                return True
    return False


def encoded(tally: Tally, path: object) -> bytes:
    suffix = files.as_path(path, TallyError).suffix.lower()
    if suffix not in (".csv", ".xlsx"):
        raise TallyError(_("A tally is saved as a .csv or .xlsx file."))
    if not tally:
        raise TallyError(_("This tally has no throws yet."))
    write = _csv if suffix == ".csv" else _xlsx
    if not _reads_back(tally, data := write(_table(tally))):
        alone = (Tally({name: counts, "~": counts}) for name, counts in tally.groups.items())
        odd = next((t for t in alone if not _reads_back(t, write(_table(t)))), tally)
        raise TallyError(
            _(
                "Rename the group {name}: it would not be read back as that group's name.",
                name=shown(next(iter(odd.groups), "")),
            )
        )
    return data


def _reads_back(tally: Tally, data: bytes) -> bool:
    try:
        return read_bytes(data, None) == tally
    except TallyError:
        return False


def _table(tally: Tally) -> Table:
    title: Table = [[f"{tally}. {_(tally.source)}"]] if tally.source else []
    rows = [*tally.groups.items(), (_("Total"), tally.counts)]
    return [
        *title,
        [_("Group \\ Outcome"), *tally.counts, _("Total")],
        *([name, *counts.values(), sum(counts.values())] for name, counts in rows),
    ]


def _csv(table: Table) -> bytes:
    def inert(cell: object) -> object:
        runs = isinstance(cell, str) and cell.startswith(FORMULA_STARTS)
        return f"'{cell}" if runs else cell

    text = io.StringIO()
    # A French spreadsheet expects semicolons, and Excel sees UTF-8 only after a byte order mark.
    writer = csv.writer(
        text, delimiter=";" if language() == "fr" else ",", quoting=csv.QUOTE_NONNUMERIC
    )
    writer.writerows(map(inert, row) for row in table)
    return text.getvalue().encode("utf-8-sig", "replace")


def _xlsx(table: Table) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    book, data = Workbook(), io.BytesIO()
    for number, (name, *rest) in enumerate(table, 1):
        book.worksheets[0].append([ILLEGAL_CHARACTERS_RE.sub("", str(name)), *rest])
        book.worksheets[0].cell(number, 1).data_type = "s"  # never a formula
    book.save(data)
    return data.getvalue()
