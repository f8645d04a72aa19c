"""The cells of an xlsx or ods workbook that its user can see."""

import io
import re
import warnings
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import Any
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from pachisi._support.i18n import N_, _
from pachisi.errors import TallyError

from . import _limits as limits
from ._cells import BLANK
from ._grids import Grid, Lines

Area = tuple[range, range]  # of rows and of columns, from 1
Sheets = Iterator[tuple[str, Lines, bool, list[Area]]]  # name, cells, whether hidden, unseen cells

_ALL = range(1, 2**31)
_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)


def workbook_grids(data: bytes, thousands: str | None) -> dict[str, Grid]:
    try:
        with ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl's, about styles that it would not keep
            # zipfile never gives more than the size that an entry declares.
            limits.check(limits.UNPACKED, sum(e.file_size for e in archive.infolist()) / 10**6)
            sheets = _ods(archive) if "content.xml" in archive.namelist() else _xlsx(data, archive)
            return {
                name: _seen(Grid(x, thousands), hidden, areas) for name, x, hidden, areas in sheets
            }
    except (TallyError, ImportError):
        raise
    except Exception as error:  # zip, XML and openpyxl each have errors of their own
        raise TallyError(_("This file is damaged, or is not an xlsx or ods workbook.")) from error


def _seen(grid: Grid, is_hidden: bool, unseen: list[Area]) -> Grid:
    for rows, columns in unseen:
        top, end = (bisect_left(grid.rows, (n,)) for n in (rows.start, rows.stop))
        span, erased = slice(columns.start - 1, columns.stop - 1), []
        for number, cells in grid.rows[top:end]:
            erased += [(number, n) for n, c in enumerate(cells[span], columns.start) if c.text]
            cells[span] = [BLANK] * len(cells[span])
        note = N_("Left out: hidden cells, from row {row}, column {n}.")
        grid.erased += [_(note, row=row, n=n) for row, n in erased[:1]]
    grid.rows = [row for row in grid.rows if row.filled] if grid.erased else grid.rows
    grid.is_hidden = is_hidden
    return grid


def _written(value: object) -> str:
    """A stored number has no thousands mark, so 1.234 must not look as if it had."""
    if isinstance(value, float):
        text = f"{value:.15g}"
        return text + "e0" * (text[-4:-3] == "." and "e" not in text)
    return "" if value is None else str(value)


def _xlsx(data: bytes, archive: ZipFile) -> Sheets:
    from openpyxl import load_workbook

    def rows(book: Any, name: str) -> Any:
        book[name].reset_dimensions()  # some programs state them wrongly
        return book[name].iter_rows(values_only=True)

    load: Any = cache(partial(load_workbook, io.BytesIO(data), read_only=True))
    for sheet in load(data_only=True).worksheets:
        xml, values = archive.read(sheet._worksheet_path), rows(load(data_only=True), sheet.title)
        if re.search(rb"[<:]f[ >]", xml):  # one never calculated must not pass for a blank cell
            pairs = map(zip, values, rows(load(), sheet.title))
            values = ([formula if v is None else v for v, formula in row] for row in pairs)
        lines = enumerate((map(_written, row) for row in values), 1)
        yield sheet.title, lines, sheet.sheet_state != "visible", list(_xlsx_unseen(xml))


def _xlsx_unseen(xml: bytes) -> Iterator[Area]:
    """In its quick, read-only mode, openpyxl tells of nothing hidden or merged."""
    from defusedxml.ElementTree import iterparse as guarded
    from openpyxl.utils import range_boundaries

    if not (b"mergeCell" in xml or re.search(b"hidden=.[1t]", xml)):
        return
    row = 0
    for _event, element in guarded(io.BytesIO(xml)):
        tag, is_hidden = element.tag.rpartition("}")[2], element.get("hidden") in ("1", "true")
        row = int(element.get("r", row + 1)) if tag == "row" else row
        if tag == "row" and is_hidden:
            yield range(row, row + 1), _ALL
        elif tag == "col" and is_hidden:
            yield _ALL, range(int(element.attrib["min"]), int(element.attrib["max"]) + 1)
        elif tag == "mergeCell":
            left, top, right, bottom = (n or 1 for n in range_boundaries(element.attrib["ref"]))
            yield range(top, top + 1), range(left + 1, right + 1)
            yield range(top + 1, bottom + 1), range(left, right + 1)
        element.clear()


def _ods(archive: ZipFile) -> Sheets:
    from defusedxml.ElementTree import iterparse as guarded

    # Entities are declared before the root, so the slow parser that refuses them can stop there.
    next(guarded(archive.open("content.xml"), ["start"]))
    lines: list[tuple[int, Sequence[str]]] = []
    unseen: list[Area] = []
    hidden_styles, rows, columns, size = set(), range(1), range(1), 0
    for _event, element in iterparse(archive.open("content.xml")):
        if not element.tag.endswith(("}table-row", "}table-column", "}table", "}style")):
            continue
        is_hidden = element.get(_TABLE + "visibility", "visible") != "visible"
        if element.tag == _TABLE + "table-row":
            rows = _following(rows, element, "number-rows-repeated")
            texts, covered = _ods_row(element)
            size += len(texts) * len(rows)
            limits.check(limits.CELLS, size)
            lines += [(number, texts) for number in (rows if texts else ())]
            unseen += [(rows, span) for span in ([_ALL] if is_hidden else covered)]
            element.clear()
        elif element.tag == _TABLE + "table-column":
            columns = _following(columns, element, "number-columns-repeated")
            unseen += [(_ALL, columns)] * is_hidden
        elif element.tag == _TABLE + "table":
            is_hidden = element.get(_TABLE + "style-name") in hidden_styles
            yield element.get(_TABLE + "name", ""), lines, is_hidden, unseen
            lines, unseen, rows, columns = [], [], range(1), range(1)
        elif any(part.get(_TABLE + "display") == "false" for part in element):
            hidden_styles.add(element.get(_STYLE + "name"))


def _following(before: range, element: Element, repeats: str) -> range:
    return range(before.stop, before.stop + int(element.get(_TABLE + repeats, 1)))


def _ods_row(row: Element) -> tuple[list[str], list[range]]:
    """A row's texts, without the thousands of blanks that end it, and those that a merge covers."""
    texts: list[str] = []
    covered, columns = [], range(1)
    for cell in row:
        columns = _following(columns, cell, "number-columns-repeated")
        text = " ".join(map(_ods_text, cell.findall(_TEXT + "p")))
        if (value := cell.get(_OFFICE + "value")) is not None and not text.startswith("#"):
            text = _written(float(value))
        elif not text and (formula := cell.get(_TABLE + "formula")) and not len(cell):
            text = formula.removeprefix("of:")
        if text:
            limits.check(limits.CELLS, columns.stop - 1)
            texts += [""] * (columns.start - 1 - len(texts)) + [text] * len(columns)
            if cell.tag == _TABLE + "covered-table-cell":
                covered.append(columns)
    return texts, covered


def _ods_text(element: Element) -> str:
    text = " " if element.tag.endswith(("}s", "}tab", "}line-break")) else element.text or ""
    for part in element:
        text += _ods_text(part) + (part.tail or "")
    return text
