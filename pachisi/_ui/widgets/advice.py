"""What the coach writes beside the board."""

import io
from base64 import b64encode
from html import escape

from pachisi._analysis.strategy.session import Session
from pachisi._drawing.markup import tag
from pachisi._game.engine.game import Game
from pachisi._support.i18n import _

SECONDS = 2
FEWEST_THROWS = 20  # a shorter game is a puzzle, and luck says nothing of it


def subject(table: Session) -> object:
    """What the coach would speak of now, or None. While it stays equal, so does the advice."""
    game = table.game
    has_choice = len(game.moves) > 1 and not table.is_bots_turn
    is_played_out = game.winners and game.thrown >= FEWEST_THROWS
    if is_played_out or (table.is_coached and (has_choice or game.winners)):
        return game, game.thrown, game.moves, game.position, table.is_coached
    return None


def written(table: Session) -> str:
    game = table.game
    if not game.winners:
        return _advice(game)
    if not game.history:
        return ""
    return (table.is_coached and _review(game)) or _luck(game)


def _advice(game: Game) -> str:
    from pachisi._analysis.simulation.coaching import coach

    advice = coach(game, seconds=SECONDS)
    heading, rows, _remark = advice._table()
    return _panel(advice._verdict(), heading, rows, advice._method())


def _luck(game: Game) -> str:
    from pachisi.exact._luck import luck

    return _panel(_("Who was lucky with the dice?"), *luck(game)._table(most_columns=0))


def _panel(title: str, heading: list[str], rows: list[list[str]], remark: str) -> str:
    lines = (
        tag("tr", tag("th", escape(name)), (tag("td", escape(cell)) for cell in cells))
        for name, *cells in rows
    )
    titles = tag("tr", (tag("th", escape(text)) for text in heading))
    table = tag("table", tag("thead", titles), tag("tbody", lines))
    return tag("b", escape(title)) + table + tag("small", escape(remark))


def _review(game: Game) -> str:
    from matplotlib.figure import Figure
    from matplotlib.legend import Legend

    from pachisi._analysis.solver.solving import solve_if_quick
    from pachisi.charts._luck import luck

    if solve_if_quick(game.rules) is None:
        return ""
    figure, png = Figure((5.9, 3.7), layout="constrained"), io.BytesIO()
    ax = luck(game, ax=figure.add_subplot())
    figure.savefig(png, format="png", dpi=130)
    words = [ax.get_title(), *(text.get_text() for text in ax.findobj(Legend)[0].get_texts())]
    return tag(
        "img",
        src=f"data:image/png;base64,{b64encode(png.getvalue()).decode()}",
        alt=". ".join(words),
    )
