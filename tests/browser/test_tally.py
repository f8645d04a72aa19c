"""The grid: every way to fill it, and every way to come back to it."""

import os
import signal

import pytest
from playwright.sync_api import expect

from pachisi import read_tally

from ..tallies.files import write_xlsx
from .lab import ask_kernel, button, restart, run_all, save_and_reload

pytestmark = pytest.mark.browser

GRID = "grid = pachisi.explore.tally('die', 'dice.csv')\ngrid"
PASTE = """(cell, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    cell.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
}"""


def cell(page, group, score=None):
    return page.get_by_label(f"Group {group}" + (f", {score}" if score else ""), exact=True)


def live(page):
    return page.locator(".pachisi-frame")


def offer(page, text):
    page.get_by_label("Or paste here").fill(text)
    button(page, "Read the paste").click()


def accept(page, size):
    page.get_by_role("button", name=f"Add {size}").click()


def groups(page):
    return ask_kernel(page, "{name: sum(c.values()) for name, c in grid.tally.groups.items()}")


def test_typing_tapping_pasting_and_uploading(lab, tmp_path):
    folder = lab.new_folder()
    source = "grid = pachisi.explore.tally('darion', 'ours.csv')\ngrid"
    with lab.cells(source, folder=folder) as page:
        cell(page, 1).fill("<i>Léa</i>")
        cell(page, 1, 3).fill("12")
        page.get_by_label("+1, Group 2, 12", exact=True).click(click_count=3)
        cell(page, 4).fill("Absent")
        expect(live(page)).to_contain_text("15 throws, 2 groups")

        offer(page, "group\t1\t12\nTom\t2\t-1")
        expect(live(page)).to_contain_text("'-1' is negative")
        expect(button(page, "Add to the grid")).to_be_disabled()
        offer(page, "group\t1\t12\nTom\t2\t1")
        accept(page, "3 throws")
        expect(live(page)).to_contain_text("18 throws, 3 groups")

        book = write_xlsx(tmp_path / "a.xlsx", [["Dark faces", "Inès"], [0, 4], [6, 1]])
        page.locator(".pachisi-grid input[type=file]").set_input_files(book)
        accept(page, "5 throws")
        expect(live(page)).to_contain_text("23 throws, 4 groups")
        expect(live(page)).to_contain_text("Saved in ours.csv")
        saved = read_tally(folder / "ours.csv")
        assert saved.counts == {1: 2, 2: 0, 3: 12, 4: 0, 5: 0, 6: 4, 12: 5}
        assert list(saved.groups) == ["<i>Léa</i>", "Group 2", "Tom", "Inès"]


def test_throws_survive_a_rerun_a_restart_and_a_reload_with_no_button(lab):
    with lab.cells(GRID, "print(grid.tally.total, 'in all')") as page:
        for total, interrupt in enumerate([None, restart, save_and_reload], 1):
            page.get_by_label("+1, Group 1, 6", exact=True).click()
            expect(live(page)).to_contain_text(f"{total} throw")
            if interrupt:
                interrupt(page)
            run_all(page)
            expect(page.locator(".jp-OutputArea").last).to_contain_text(f"{total} in all")
            expect(cell(page, 1, 6)).to_have_value(str(total))


def test_saved_is_not_said_of_throws_that_python_has_not_taken(lab):
    with lab.cells(GRID) as page:
        cell(page, 1, 1).fill("4")
        saving = page.locator(".pachisi-saving")
        expect(saving).to_have_text("Saved in dice.csv.")
        kernel = int(ask_kernel(page, "__import__('os').getpid()"))
        os.kill(kernel, signal.SIGSTOP)
        try:
            page.get_by_label("+1, Group 1, 1", exact=True).click(click_count=5)
            expect(saving).to_contain_text("not saved yet")
        finally:
            os.kill(kernel, signal.SIGCONT)
        expect(saving).to_have_text("Saved in dice.csv.")
        assert groups(page) == "{'Group 1': 9}"
        restart(page)
        expect(page.locator(".pachisi-minder")).to_contain_text("Python has stopped")


def test_an_import_is_added_once_and_taken_back_alone(lab):
    with lab.cells(GRID) as page:
        cell(page, 1, 1).fill("4")
        page.get_by_label("Or paste here").fill("group\t1\t2\nTom\t2\t1")
        button(page, "Read the paste").dblclick(delay=150)
        page.get_by_role("button", name="Add 3 throws").dblclick(delay=150)
        expect(live(page)).to_contain_text("7 throws, 2 groups")
        cell(page, 3, 5).fill("10")
        button(page, "Undo the last import").click()
        expect(live(page)).to_contain_text("14 throws, 2 groups")
        assert groups(page) == "{'Group 1': 4, 'Group 3': 10}"
        run_all(page)
        expect(button(page, "Undo the last import")).to_be_disabled()

        page.get_by_label("Clear this row, Group 3").click()
        assert groups(page) == "{'Group 1': 4}"
        button(page, "Undo").click()
        expect(cell(page, 3, 5)).to_have_value("10")


def test_two_kernels_fill_one_grid_and_both_groups_are_kept(lab):
    folder = lab.new_folder()
    with lab.cells(GRID, folder=folder) as first, lab.cells(GRID, folder=folder) as second:
        for page, name, count in [(first, "Inès", "3"), (second, "Tom", "5")]:
            name_box, count_box = (
                box.element_handle() for box in (cell(page, 1).last, cell(page, 1, 6).last)
            )
            name_box.fill(name)
            count_box.fill(count)
            expect(page.locator(".pachisi-saving")).to_have_text("Saved in dice.csv.")
        saved = read_tally(folder / "dice.csv").groups
        assert {name: counts[6] for name, counts in saved.items()} == {"Inès": 3, "Tom": 5}


def test_a_teacher_keeps_several_classes_and_opens_them_by_name(lab):
    with lab.cells(GRID) as page:
        classes = page.get_by_label("Class", exact=True)
        for name, count in [("5A", "7"), ("5B", "9")]:
            page.get_by_placeholder("A class's name").fill(name)
            button(page, "New class").dblclick(delay=150)
            expect(classes).to_have_value(name)
            cell(page, 1, 1).fill(count)
            expect(live(page)).to_contain_text(f"Saved in {name}.csv.")
        restart(page)
        run_all(page)
        expect(page.locator(".pachisi-minder")).to_be_empty()
        expect(classes).to_have_value("5B")
        expect(cell(page, 1, 1)).to_have_value("9")
        classes.select_option("5A")
        expect(cell(page, 1, 1)).to_have_value("7")
        assert groups(page) == "{'Group 1': 7}"


def test_a_pasted_block_fills_the_cells_and_a_new_row_is_always_in_sight(lab):
    with lab.cells(GRID) as page:
        block = "".join(f"Table {n}\t{n}\t1\r\n" for n in range(1, 10))
        cell(page, 1).evaluate(PASTE, block)
        expect(live(page)).to_contain_text("54 throws, 9 groups")
        expect(cell(page, 9)).to_have_value("Table 9")
        cell(page, 1, 6).evaluate(PASTE, "1\t2")
        expect(live(page)).to_contain_text("does not fit")

        button(page, "Add a group").click()
        expect(cell(page, 10)).to_be_focused()
        assert cell(page, 10).evaluate(
            """box => {
                const { x, y, height } = box.getBoundingClientRect();
                return document.elementFromPoint(x + 5, y + height - 3) === box;
            }"""
        )
