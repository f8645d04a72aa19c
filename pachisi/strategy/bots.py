"""Bots: functions from a read-only view of the game to one of its moves."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from operator import mul
from random import Random
from typing import Any

from ..arguments import fraction, shown, suggestion
from ..engine.chance import BotRandom
from ..engine.game import Game
from ..engine.moves import Move
from ..engine.position import Position, colour_index
from ..errors import BotError, PlayError, PositionError
from ..i18n import _
from ..rules.rulesets import Ruleset
from .features import CERTAIN, Features, features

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

    The features are `enters` (pieces brought out), `advance` (squares gained), `lead` (the piece's
    progress), `capture` (the worth taken), `promotes`, `shelters`, `finishes` (each 0 or 1), and
    `risk` (the rise in the piece's worth times its chance of being hit). A piece is worth its
    progress plus 12, and twice that if promoted. Weights count to two decimals.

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
            raise BotError(
                _(
                    "The weight {name} must be a number from -{most} to {most}, not {value}.",
                    name=name,
                    most=MAX_WEIGHT,
                    value=shown(value),
                )
            )
        scaled[name] = round(100 * weight) * (1 if name == "risk" else CERTAIN)
    return Weighted(Features(**scaled))


def perfect_bot(view: View) -> Move:
    from ..solver.solving import solve  # numpy is slow to import

    return solve(view.rules).best(view.moves)


# Released: a seeded game between these bots must stay the same game.
BOTS: dict[str, Bot] = {
    "random": random_bot,
    "careful": Weighted(
        Features(
            enters=2500,
            advance=32,
            lead=30,
            capture=200,
            promotes=8000,
            shelters=3000,
            finishes=1500,
            risk=-1,
        )
    ),
    "runner": Weighted(Features(lead=1)),
    "hunter": Weighted(Features(capture=1000, enters=100, lead=-1)),
    "perfect": perfect_bot,
}


def is_built_in(bot: Bot) -> bool:
    return type(bot) is Weighted or bot is random_bot or bot is perfect_bot


def as_bot(bot: object) -> Bot:
    if callable(bot):
        return bot
    if not isinstance(bot, str) or bot not in BOTS:
        unknown = _("There is no bot called {name}.", name=shown(bot))
        raise BotError(f"{unknown} {suggestion(bot, BOTS)}")
    return BOTS[bot]


def check_seat(rules: Ruleset, bot: Bot) -> None:
    if bot is perfect_bot:
        from ..solver.solving import check_solvable

        check_solvable(rules)


def seat_bots(rules: Ruleset, bots: object) -> dict[str, Bot | str]:
    """Check a mapping from players to bots. One bot alone takes every seat."""
    players = rules.seating.players
    if bots is None:
        return {}
    seated: dict[str, Any] = (
        dict(bots) if isinstance(bots, Mapping) else dict.fromkeys(players, bots)
    )
    for player, bot in seated.items():
        try:
            colour_index(player, players)
        except PositionError as error:
            raise BotError(str(error)) from None
        check_seat(rules, as_bot(bot))
    return seated


def choose(game: Game, bot: Bot | str = "careful") -> Move:
    """The move that a bot would play now: a built-in one by name, or a function of a view.

    >>> game = Game("petits-chevaux", position="red: 3 10; green: 1")
    >>> game.throw(5)
    5
    >>> choose(game, "careful")
    <Move red 10-15>
    """
    function = as_bot(bot)
    if not isinstance(game, Game) or game.score is None:
        raise PlayError(_("A bot needs a game with a score to play. Call game.throw() first."))
    random = BotRandom(game.seed, game.thrown - 1)
    return ask(function, View(game.rules, game.position, game.turn, game.score, game.moves, random))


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
    return BotError(
        _(
            "The bot playing {player} {failure}. It had a {score} to play on '{position}'.",
            player=repr(view.turn),
            failure=failure,
            score=view.score,
            position=view.position,
        )
    )
