"""What a workbook does not show is not counted. All the workbooks are invented."""

import openpyxl
import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.style import Style, TableProperties
from odf.table import CoveredTableCell, Table, TableCell, TableColumn, TableRow
from odf.text import LineBreak, P, S, Tab

from pachisi import read_tally

from .files import write_xlsx

RESULTS = [["Throw 1", "Throw 2"], [1, 2], [3, 4], [5, 5]]


def hide_row(sheet):
    sheet.row_dimensions[3].hidden = True


def hide_column(sheet):
    sheet.column_dimensions["B"].hidden = True


def cover_cell(sheet):
    sheet.merged_cells.add("A3:B3")  # as LibreOffice does, keeping what is under it


@pytest.mark.parametrize(
    ("hide", "counts"),
    [
        (hide_row, {1: 1, 2: 1, 5: 2}),
        (hide_column, {1: 1, 3: 1, 5: 1}),
        (cover_cell, {1: 1, 2: 1, 3: 1, 5: 2}),
    ],
)
def test_unseen_cells_of_an_xlsx_file_are_left_out_and_named(tmp_path, hide, counts):
    book = openpyxl.load_workbook(path := write_xlsx(tmp_path / "a.xlsx", RESULTS))
    hide(book["S0"])
    book.save(path)
    tally = read_tally(path)
    assert tally.counts == counts
    assert "hidden cells" in str(tally)


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_read_only_by_name(tmp_path, state):
    book = openpyxl.load_workbook(path := write_xlsx(tmp_path / "a.xlsx", [[6, 6, 6]], RESULTS))
    book["S0"].sheet_state = state
    book.save(path)
    assert str(read_tally(path)) == "6 throws. Left out: hidden sheet 'S0'."
    assert read_tally(path, sheet="S0").counts == {6: 3}


def ods_table(rows, hidden_row=None, covered=None, **attributes):
    table = Table(**attributes)
    for r, values in enumerate(rows):
        row = TableRow(visibility="collapse" if r == hidden_row else "visible")
        for c, value in enumerate(values):
            cell = (CoveredTableCell if (r, c) == covered else TableCell)()
            cell.addElement(value if hasattr(value, "qname") else P(text=str(value)))
            row.addElement(cell)
        table.addElement(row)
    return table


def read_ods(path, *tables):
    book, hidden = OpenDocumentSpreadsheet(), Style(name="hidden", family="table")
    hidden.addElement(TableProperties(display="false"))
    book.automaticstyles.addElement(hidden)
    for table in tables:
        book.spreadsheet.addElement(table)
    book.save(str(path / "a.ods"))
    return read_tally(path / "a.ods")


def test_unseen_rows_cells_and_sheets_of_an_ods_file_are_left_out(tmp_path):
    shown = ods_table(RESULTS, hidden_row=1, covered=(2, 1), name="5B")
    tally = read_ods(tmp_path, ods_table([[6, 6]], name="Old", stylename="hidden"), shown)
    assert tally.counts == {3: 1, 5: 2}
    assert str(tally).count("hidden") == 3


def test_a_hidden_column_of_an_ods_file_is_left_out(tmp_path):
    table = ods_table(RESULTS, name="5B")
    table.insertBefore(TableColumn(visibility="collapse"), table.firstChild)
    assert read_ods(tmp_path, table).counts == {2: 1, 4: 1, 5: 1}


@pytest.mark.parametrize("gap", [S, Tab, LineBreak])
def test_a_gap_in_an_ods_name_stays_a_gap(tmp_path, gap):
    name = P(text="Léa")
    name.addElement(gap())
    name.addText("Tom")
    table = ods_table([["Group", 1, 2], [name, 30, 40]], name="5B")
    assert list(read_ods(tmp_path, table).groups) == ["Léa Tom"]
