from pachisi import dice
from pachisi.tallies._preview import preview

from .sheets import ASKED, READ


def shown(text, **choices):
    return preview(text.encode(), dice("die"), **choices)


def totals(choice):
    return {option.value: option.total for option in choice.options}


def test_an_open_choice_shows_the_total_of_each_option():
    text = ASKED["no headings, no zero"][0]
    tally, problem, (layout,) = shown(text)
    assert tally is None
    assert "layout=" not in problem  # the grid has controls, and no arguments
    assert totals(layout) == {"rows": 19, "columns": None, "raw": 12}
    assert shown(text, layout="raw").tally.total == 12


def test_the_columns_counted_are_ticked_and_can_be_changed():
    text = READ["diary"][0]
    (columns,) = shown(text).choices
    assert (columns.several, columns.chosen) == (True, ["roll 1", "roll 2"])
    assert shown(text, columns=["roll 2"]).tally.total == 6


def test_a_file_that_cannot_be_read_gives_a_problem_and_no_error():
    assert shown("nothing here") == (None, "There are no numbers to read.", ())
