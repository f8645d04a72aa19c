"""Sheets on which each group tallies its throws, and the class pools them."""

from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from pachisi._game.dice import LOTS, Dice, Lots
from pachisi._game.rules.description import dice_in_words
from pachisi._game.rules.games import GAMES
from pachisi._support.i18n import _

from .figures import scoring
from .layout import CENTRED, HEADING, TITLE, WIDTH, Document, blanks, grid, words

GROUPS = 12


def tallied() -> dict[str, Dice]:
    """Each thing that a game throws, under the name of its sheet's file."""
    return {_file_name(game.dice): game.dice for game in GAMES.values()}


def _file_name(dice: Dice) -> str:
    if isinstance(dice, Lots):
        return _("tally-{lots}", lots=_(LOTS[dice.kind][0]))
    return _("tally-die")


def header_row(dice: Dice) -> list[str]:
    """The first row of the class's table. Its columns are scores."""
    return [_("Group"), *map(str, dice.scores), _("Total")]


def tally_sheet(dice: Dice) -> Document:
    title = _("Tally sheet: {dice}", dice=dice_in_words(dice))
    how = _("After each throw, make one mark beside its score.")
    if isinstance(dice, Lots):
        how = _(
            "After each throw, count the {faces}, read the score in this table, and make one mark "
            "beside that score.",
            faces=_(LOTS[dice.kind][1]),
        )
    own = [
        [_("Score"), _("Tally marks"), _("Number of throws")],
        *([str(score), "", ""] for score in dice.scores),
        [_("Total"), "", ""],
    ]
    header = header_row(dice)
    empty = [""] * (len(header) - 1)
    pooled = [header, *(["", *empty] for _group in range(GROUPS)), [_("Total"), *empty]]
    story = [
        blanks(_("Names"), _("Group"), _("Date")),
        words(title, TITLE),
        words(how),
        *scoring(dice),
        _ruled(own, [22 * mm, WIDTH - 64 * mm, 42 * mm], 7.8 * mm),
        words(_("The whole class"), HEADING),
        words(_("One row for each group. Each column is a score: write how many throws gave it.")),
        _ruled(pooled, [34 * mm] + [(WIDTH - 34 * mm) / len(empty)] * len(empty), 6.8 * mm),
    ]
    return Document(title, story)


def _ruled(rows: list[list[str]], widths: list[float], height: float) -> Flowable:
    cells = [[words("", CENTRED, lead=text) for text in row] for row in rows]
    table = grid(cells, widths, rowHeights=height)
    table.setStyle([("LINEBELOW", (0, row), (-1, row), 1.4, "black") for row in (0, -2)])
    return table
