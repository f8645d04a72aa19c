"""What the coach writes beside the board."""

import io
from base64 import b64encode
from html import escape

from pachisi._analysis.strategy.session import Session
from pachisi._drawing.markup import tag
from pachisi._game.engine.game import Game

SECONDS = 2


def subject(table: Session) -> object:
    """What the coach would speak of now, or None. While it stays equal, so does the advice."""
    game = table.game
    has_choice = len(game.moves) > 1 and not table.is_bots_turn
    if table.is_coached and (has_choice or game.winners):
        return game, game.thrown, game.moves, game.position
    return None


def written(game: Game) -> str:
    return _review(game) if game.winners else _advice(game)


def _advice(game: Game) -> str:
    from pachisi._analysis.simulation.coaching import coach

    advice = coach(game, seconds=SECONDS)
    heading, rows, _remark = advice._table()
    lines = (
        tag("tr", tag("th", escape(move)), tag("td", escape(wins)), tag("td", escape(effect)))
        for move, wins, effect in rows
    )
    titles = tag("tr", (tag("th", escape(title)) for title in heading))
    return "".join(
        [
            tag("b", escape(advice._verdict())),
            tag("table", tag("thead", titles), tag("tbody", lines)),
            tag("small", escape(advice._method())),
        ]
    )


def _review(game: Game) -> str:
    from matplotlib.figure import Figure
    from matplotlib.legend import Legend

    from pachisi._analysis.solver.solving import solve_if_quick
    from pachisi.charts._games import luck

    if not game.history or solve_if_quick(game.rules) is None:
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
