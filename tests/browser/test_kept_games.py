"""A game on a board outlives its cell, its kernel and whatever replaces it."""

import pytest
from playwright.sync_api import expect

from pachisi import Game

from .lab import (
    ask_kernel,
    board,
    button,
    click,
    play_on,
    press,
    redrawn,
    restart,
    run_all,
    save_and_reload,
)

pytestmark = pytest.mark.browser

DUEL = "duel = pachisi.ruleset('darion', players=2)\n"
PEOPLE = DUEL + "widget = pachisi.play(duel)\nwidget"
WITH_BOT = DUEL + "widget = pachisi.play(duel, bots={'blue': 'careful'}, autoplay='off')\nwidget"


def moves(page):
    return ask_kernel(page, "repr(widget.game.history)")


def seat_of_blue(widget):
    press(widget, "Settings")
    seat = widget.get_by_label("Blue", exact=True).locator("visible=true").input_value()
    press(widget, "Game")
    return seat


def test_a_game_is_offered_again_after_a_rerun_a_restart_and_a_reload(lab):
    with lab.cells(WITH_BOT) as page:
        widget = board(page)
        expect(widget).to_contain_text("Nothing to save yet.")
        for throws, interrupt in [(3, None), (6, restart), (9, save_and_reload)]:
            play_on(widget, 6)
            expect(widget).to_contain_text("The game is saved.")
            played = moves(page)
            if interrupt:
                interrupt(page)
            run_all(page)
            expect(widget).to_contain_text(f"You left a game unfinished (Darion, {throws} throws)")
            with redrawn(widget):
                button(widget, "Resume it").dblclick()
            assert (moves(page), seat_of_blue(widget)) == (played, "Careful bot")


def test_a_puzzle_starts_afresh(lab):
    with lab.cells("pachisi.play('darion', throws=[6, 12, 1])") as page:
        widget = board(page)
        play_on(widget, 3)
        expect(widget).to_contain_text("A puzzle starts afresh each time.")
        run_all(page)
        expect(widget.locator(".pachisi-count")).to_have_text("0")
        expect(widget.locator(".pachisi-offer")).to_be_empty()


def test_two_kernels_that_play_on_from_one_game_each_keep_their_own(lab):
    folder = lab.new_folder()
    with lab.cells(PEOPLE, folder=folder) as first:
        play_on(board(first), 4)
        with lab.cells(PEOPLE, folder=folder) as second:
            press(board(second), "Resume it")
            play_on(board(second), 6)
            play_on(board(first), 2)
            for page in (first, second):
                expect(board(page)).to_contain_text("The game is saved.")
    kept = [Game.load(path).thrown for path in folder.glob("pachisi-work/game-*.json")]
    assert sorted(kept) == [3, 5]


def test_looking_back_is_marked_and_nothing_that_replaces_a_game_loses_it(lab):
    with lab.cells(PEOPLE) as page:
        widget = board(page)
        play_on(widget, 12)
        whole = moves(page)

        def look_back():
            with redrawn(widget):
                widget.locator("input[type=range]").fill("2")
            expect(widget.locator(".pachisi-status")).to_contain_text("Looking back: throw 2 of 6")
            expect(button(widget, "Throw")).to_have_count(0)

        look_back()
        press(widget, "Back to the present")
        assert moves(page) == whole

        look_back()
        press(widget, "Play on from here")
        press(widget, "Go back to it")
        assert moves(page) == whole

        press(widget, "New game")
        with redrawn(widget):
            button(widget, "Start the game").dblclick()
        expect(widget).to_contain_text("The earlier game is set aside (Darion, 6 throws).")
        assert ask_kernel(page, "widget.game.thrown") == "0"
        press(widget, "Go back to it")
        assert moves(page) == whole

        press(widget, "File")
        press(widget, "Load")
        assert moves(page) != whole
        press(widget, "Go back to it")
        assert moves(page) == whole


def test_a_copy_keeps_its_seats_and_a_double_click_replaces_nothing(lab):
    folder = lab.new_folder()
    answering = "pachisi.lesson(4).check(4, '13/64')"
    with lab.cells(PEOPLE, WITH_BOT, answering, folder=folder) as page:
        people, with_bot = board(page), board(page, 1)
        for widget, name in [(people, "people"), (with_bot, "bot")]:
            play_on(widget, 2)
            press(widget, "File")
            widget.get_by_label("File name").fill(name)
            button(widget, "Save a copy").click()
            expect(widget).to_contain_text(f"Saved as {name}.json.")
            press(widget, "Game")

        saved = (folder / "bot.json").read_bytes()
        play_on(with_bot, 2)
        press(with_bot, "File")
        button(with_bot, "Save a copy").dblclick(delay=150)
        expect(with_bot).to_contain_text("bot.json already exists.")
        ask_kernel(page, "None")
        assert (folder / "bot.json").read_bytes() == saved
        press(with_bot, "Replace it")
        assert Game.load(folder / "bot.json").thrown == 2
        press(with_bot, "Game")

        assert (folder / "pachisi-answers.json").exists()
        for widget, name, seat in [
            (people, "bot", "Careful bot"),
            (with_bot, "people", "A person"),
        ]:
            press(widget, "File")
            games = widget.get_by_label("Saved games")
            expect(games).to_contain_text("people.json")
            expect(games).not_to_contain_text("pachisi-answers")
            games.select_option(f"{name}.json")
            press(widget, "Load")
            assert seat_of_blue(widget) == seat


def test_a_board_says_when_it_cannot_save_and_catches_up_when_it_can(lab):
    folder = lab.new_folder()
    obstacle = folder / "pachisi-work"
    obstacle.write_text("a file, where the folder should go")
    with lab.cells(PEOPLE, folder=folder) as page:
        widget = board(page)
        play_on(widget, 2)
        expect(widget.locator(".pachisi-alert")).to_contain_text("This game is not being saved.")
        expect(widget.locator(".pachisi-saving")).to_have_text("Not saved.")
        obstacle.unlink()
        play_on(widget, 2)
        expect(widget.locator(".pachisi-saving")).to_have_text("The game is saved.")
        expect(widget.locator(".pachisi-alert")).to_be_empty()
    assert [Game.load(path).thrown for path in obstacle.glob("game-*.json")] == [2]


def test_a_board_whose_kernel_has_gone_says_so_and_takes_no_input(lab):
    with lab.cells(PEOPLE) as page:
        widget = board(page)
        restart(page)
        expect(page.locator(".pachisi-minder")).to_contain_text("Python has stopped")
        assert widget.evaluate("board => board.inert")
        run_all(page)
        expect(page.locator(".pachisi-minder")).to_be_empty()
        click(board(page), "[data-action=step]")
        expect(widget.locator(".pachisi-status")).to_contain_text("has thrown")
