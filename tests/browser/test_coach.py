import pytest
from playwright.sync_api import expect

from .lab import board, press

pytestmark = pytest.mark.browser


def test_the_coach_is_off_at_first_and_then_rates_each_move(lab):
    source = """
game = pachisi.Game("pachisi", position="red: 0 9 30 44; yellow: 10 20")
game.throw(10)
pachisi.play(game)"""
    with lab.cells(source) as page:
        corner = page.locator(".pachisi-coach")
        expect(page.get_by_role("button", name="Undo")).to_be_visible()
        expect(corner).to_be_hidden()
        page.get_by_role("button", name="Settings").click()
        page.get_by_label("Coach: rate my moves").check()
        page.get_by_role("button", name="Game", exact=True).click()
        expect(corner.locator("tbody tr")).to_have_count(5, timeout=90_000)
        expect(corner).to_contain_text("standard error")
        page.locator(".pachisi-actions button").first.click()
        expect(corner).to_be_hidden()


def test_a_press_while_the_coach_prepares_is_told_to_wait_and_then_counts(lab):
    source = """
import time
from pachisi._ui.widgets import advice
written = advice.written
advice.written = lambda game: time.sleep(6) or written(game)  # as when it first compiles
game = pachisi.Game("darion", position="red: 5 9; blue: 20")
pachisi.play(game, throws=[3], coach=True)"""
    with lab.cells(source) as page:
        widget = board(page)
        press(widget, "Throw")
        widget.locator(".pachisi-actions button").first.click()
        expect(widget.locator(".pachisi-coach")).to_contain_text("The coach is preparing")
        page.wait_for_timeout(
            2000
        )  # longer than the board waits before it says that Python is busy
        expect(widget.locator(".pachisi-alert")).to_be_empty()
        expect(widget.locator(".pachisi-log")).to_contain_text("to square 8", timeout=90_000)
