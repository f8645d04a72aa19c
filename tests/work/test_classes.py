import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pachisi
from pachisi import dice, explore, read_tally
from pachisi._work.classes import ClassThrows
from pachisi._work.rows import Edit
from pachisi.errors import TallyError
from pachisi.tallies import Tally

pytestmark = pytest.mark.usefixtures("folder")

DIE = dice("die")


def grid(file="dice.csv", thrown=DIE):
    return ClassThrows(thrown, file)


def totals(throws):
    return {name: sum(counts.values()) for name, counts in throws.tally.groups.items()}


def typed(widget, *edits, is_typing=False):
    """What the browser sends."""
    message = {"edits": edits, "isTyping": is_typing, "author": "a", "number": 1}
    widget.grid._handle_custom_msg(message | {"file": widget.grid.state["file"]}, [])


def imported(widget, data):
    widget.grid._handle_custom_msg({}, [memoryview(data)])
    widget.preview.accept.click()


def test_a_grid_that_is_not_filled_writes_nothing(folder):
    assert not explore.tally("die").tally
    assert list(folder.iterdir()) == []


def test_all_that_is_typed_comes_back_even_what_no_table_could_hold(restart):
    rows = {"001-a": ["Total", "3", "", "", "", "", "x"], "002-a": ["Léa", *[""] * 6]}
    edits = [Edit(key, n, "", text) for key in rows for n, text in enumerate(rows[key])]
    grid().edit(edits)
    restart()
    again = grid()
    assert again.rows == rows
    assert "dice.csv does not follow it. Row 1 ('Total'), column 7" in again.saving


def test_the_table_follows_each_edit_and_a_named_empty_row_is_no_group():
    throws = grid()
    throws.edit([Edit("001-a", 0, "", "Léa"), Edit("002-a", 6, "", "2")])
    assert read_tally("dice.csv") == throws.tally
    assert (totals(throws), throws.saving) == ({"Group 2": 2}, "Saved in dice.csv.")
    throws.edit([Edit("002-a", 6, "2", "")])
    assert (Path("dice.csv").exists(), throws.saving) == (False, "The grid is saved.")


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(0, 1), st.integers(1, 2), st.integers(1, 6)), max_size=12))
def test_two_grids_that_never_see_each_other_count_every_tap(restart, taps):
    with TemporaryDirectory() as place:
        file, grids, seen = f"{place}/dice.csv", [], Counter()
        for _ in range(2):
            restart()
            grids.append(grid(file))
        for who, row, face in taps:
            was = seen[who, row, face]
            seen[who, row, face] += 1
            grids[who].edit([Edit(f"00{row}-a", face, str(was or ""), str(was + 1))])
        restart()
        assert +Counter(grid(file).tally.counts) == Counter(face for _who, _row, face in taps)


def test_kernels_that_fill_one_class_at_once_lose_nothing():
    program = """
import sys, pachisi
grid = pachisi.explore.tally("die", "dice.csv")
print(flush=True), input()
for n in range(15):
    grid.enter(f"{sys.argv[1]}{n}", {6: 2})
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    kernels = [subprocess.Popen([sys.executable, "-c", program, k], **pipes) for k in "ab"]
    for kernel in kernels:
        kernel.stdout.readline()
    for kernel in kernels:
        kernel.stdin.write(b"\n")
        kernel.stdin.flush()
    for kernel in kernels:
        kernel.communicate()
    assert (grid().tally.total, read_tally("dice.csv").total) == (60, 60)


@pytest.mark.parametrize("code", ["en", "fr"])
def test_a_released_table_opens_is_listed_and_goes_on_being_written(code):
    pachisi.language(code)
    Tally({"Ana": {1: 2}, "Ben": {6: 3}}, "die").save("5B.csv")
    Tally({"Ana": {12: 2}}, "darion").save("tokens.csv")
    Path("marks.csv").write_text("name,mark\nAna,A")
    pachisi.language("en")
    throws = grid()
    assert throws.names() == ["5B.csv", "dice.csv"]
    throws.open("5B.csv")
    throws.enter("Cy", {2: 1})
    assert list(read_tally("5B.csv").groups) == ["Ana", "Ben", "Cy"]


def test_classes_are_made_renamed_and_found_again(restart):
    throws = grid()
    throws.enter("Ana", {1: 2})
    throws.rename("5B")
    throws.create("5 C")
    throws.enter("Ben", {6: 3})
    restart()
    again = grid()
    assert (again.names(), totals(again)) == (["5 C.csv", "5B.csv", "dice.csv"], {"Ben": 3})
    again.open("5B.csv")
    assert totals(again) == {"Ana": 2}
    for name, cause in (("5b", "already a class"), ("../x", "none of"), (" ", "1 to 60")):
        with pytest.raises(TallyError, match=cause):
            again.rename(name)


def test_one_class_may_throw_other_dice_without_harm():
    grid().create("5B")
    grid().enter("Ana", {1: 2})
    tokens = grid("tokens.csv", dice("darion"))
    tokens.create("5B")
    tokens.enter("Ana", {12: 1})
    same_file = grid("5B.csv", dice("darion"))
    same_file.enter("Ben", {12: 5})
    assert (read_tally("5B.csv").total, read_tally("5B (tokens).csv").total) == (2, 1)
    assert (totals(same_file), "other dice" in same_file.saving) == ({"Ben": 5}, True)


def test_changes_made_in_the_table_reach_the_grid():
    throws = grid()
    throws.enter("Ana", {1: 2})
    throws.enter("Ben", {1: 2})
    throws.edit([Edit("009-a", 0, "", "Absent")])
    Tally({"Ana": {1: 5}, "Cy": {2: 1}}, "die").save("dice.csv")
    throws.refresh()
    assert totals(throws) == {"Ana": 5, "Cy": 1}
    assert "009-a" in throws.rows


def test_a_teachers_own_workbook_is_replaced_only_when_asked():
    book = openpyxl.Workbook()
    for row in (["Our dice"], ["Group", *range(1, 7)], ["Ana", *range(1, 7)]):
        book.active.append(row)
    book.save("ours.xlsx")
    before = Path("ours.xlsx").read_bytes()
    widget = explore.tally("die", "ours.xlsx").enter("Ben", {6: 4})
    widget.replace.click()
    assert (widget.tally.total, Path("ours.xlsx").read_bytes()) == (25, before)
    assert "another program" in widget.grid.state["saving"]
    widget.asking.yes.click()
    assert read_tally("ours.xlsx").total == 25
    assert widget.grid.state["saving"] == "Saved in ours.xlsx."


def test_a_full_disk_is_said_and_nothing_is_lost(disk, restart):
    widget = explore.tally("die").enter("Ana", {1: 1})
    disk.is_full = True
    typed(widget, ["005-a", 6, "", "2"])
    assert widget.grid.state["saving"] == "Not saved."
    assert "the disk is full" in widget.error.value
    assert explore.tally("die").tally.total == 3
    disk.is_full = False
    typed(widget, ["005-a", 6, "2", "3"])
    restart()
    assert (explore.tally("die").tally.total, read_tally("tally.csv").total) == (4, 4)


def test_entering_in_code_warns_when_it_cannot_save(disk):
    disk.is_full = True
    with pytest.warns(UserWarning, match="not being saved"):
        explore.tally("die").enter("Ana", {1: 1})


def test_undoing_an_import_takes_back_the_import_alone(restart):
    widget = explore.tally("die")
    typed(widget, ["001-a", 1, "", "4"])
    imported(widget, b"Group \\ Score,1,2\nTom,2,1\nZoe,1,1")
    tom = next(key for key, row in widget.grid.state["rows"].items() if row[0] == "Tom")
    typed(widget, [tom, 1, "2", "3"], ["001-a", 2, "", "1"])
    widget.undo_import.click()
    assert totals(widget) == {"Group 1": 5, "Tom": 1}
    restart()
    assert explore.tally("die").undo_import.disabled


def test_undo_takes_back_a_cleared_row_then_a_cells_typing():
    widget = explore.tally("die")
    typed(widget, ["001-a", 0, "", "Ana"], ["001-a", 1, "", "4"])
    typed(widget, ["001-a", 1, "4", "1"], is_typing=True)
    typed(widget, ["001-a", 1, "1", "12"], is_typing=True)
    typed(widget, ["001-a", 0, "Ana", ""], ["001-a", 1, "12", ""])
    seen = []
    for _ in range(2):
        widget.undo.click()
        seen.append(totals(widget))
    assert seen == [{"Ana": 12}, {"Ana": 4}]


def test_an_import_that_cannot_be_read_changes_nothing():
    widget = explore.tally("die")
    imported(widget, b"1 2 7")
    assert not widget.tally
