"""Bots: functions from a read-only view of the game to one of its moves."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import mul
from random import Random

from pachisi._game.engine.moves import Move
from pachisi._game.engine.position import Position
from pachisi._game.rules.rulesets import Ruleset
from pachisi._game.rules.track import CERTAIN
from pachisi._support.arguments import fraction, shown, suggestion
from pachisi._support.i18n import _
from pachisi.errors import BotError

from .features import Features, features

MAX_WEIGHT = 1_000_000


@dataclass(frozen=True)
class View:
    """What a bot may know. It draws any chance that it needs from `random`."""

    rules: Ruleset
    position: Position
    turn: str
    score: int
    moves: tuple[Move, ...]
    random: Random


Bot = Callable[[View], Move]


def _without_pass(view: View) -> list[Move]:
    return [move for move in view.moves if not move.is_pass] or list(view.moves)


def random_bot(view: View) -> Move:
    return view.random.choice(_without_pass(view))


@dataclass(frozen=True)
class Weighted:
    """Plays the move whose features weigh most; of equals, the first. Never passes by choice."""

    weights: Features

    def __call__(self, view: View) -> Move:
        moves = _without_pass(view)
        if len(moves) == 1:
            return moves[0]
        return max(moves, key=lambda move: sum(map(mul, self.weights, features(move))))


def weighted(**weights: object) -> Bot:
    """A bot that scores each move by these weights, and plays the highest.

    A piece is worth its progress plus 12, and twice that if promoted.

    Args:
        **weights: A number, to two decimals, for any of `enters` (pieces brought out), `advance`
            (squares gained), `lead` (the piece's progress), `capture` (the worth taken),
            `promotes`, `shelters`, `finishes` (each 0 or 1), and `risk` (the rise in the piece's
            worth times its chance of being hit).

    >>> from pachisi import Game, choose
    >>> game = Game("petits-chevaux", position="red: 3 10")
    >>> game.throw(2)
    2
    >>> choose(game, weighted(lead=-1))
    <Move red 3-5>
    """
    scaled = {}
    for name, value in weights.items():
        if name not in Features._fields:
            unknown = _("A move has no feature {name}.", name=shown(name))
            raise BotError(f"{unknown} {suggestion(name, Features._fields)}")
        weight = fraction(value)
        if weight is None or abs(weight) > MAX_WEIGHT:
            message = _(
                "The weight {name} must be a number from -{most} to {most}, not {value}.",
                name=name,
                most=MAX_WEIGHT,
                value=shown(value),
            )
            raise BotError(message)
        scaled[name] = round(100 * weight) * (1 if name == "risk" else CERTAIN)
    return Weighted(Features(**scaled))


def ask(bot: Bot, view: View) -> Move:
    if len(view.moves) == 1 and view.moves[0].is_pass:  # it has no `end` for a bot to read
        return view.moves[0]
    try:
        move = bot(view)
    except Exception as error:
        raised = f"{type(error).__name__}: {error}"
        raise _failed(view, _("raised {error}", error=raised)) from error
    if not isinstance(move, Move) or move not in view.moves:
        raise _failed(view, _("returned {value}, not one of view.moves", value=shown(move)))
    return move


def _failed(view: View, failure: str) -> BotError:
    message = _(
        "The bot playing {player} {failure}. It had a {score} to play on '{position}'.",
        player=repr(view.turn),
        failure=failure,
        score=view.score,
        position=view.position,
    )
    return BotError(message)
