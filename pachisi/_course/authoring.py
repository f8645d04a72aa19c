"""What a lesson's source imports: the kinds of question, and ways to ask the engine for answers."""

from collections.abc import Iterable, Mapping

from pachisi._game.engine.game import Game
from pachisi._game.engine.moves import Move
from pachisi._game.rules.rulesets import Ruleset
from pachisi.exact._weights import Exact

from .questions import BestMove, Choice, Function, Option, Prediction, Value
from .reading import P

__all__ = ["BestMove", "Choice", "Function", "Option", "P", "Prediction", "Value"]
__all__ += ["first_move", "leader_after", "nearest"]


def nearest(value: Exact, labels: Mapping[Exact, str]) -> list[Option]:
    """Estimates to choose from, of which the one nearest to the value is right."""
    best = min(labels, key=lambda estimate: abs(estimate - value))
    return [Option(label, estimate == best) for estimate, label in labels.items()]


def first_move(rules: Ruleset, position: str, score: int) -> Move:
    game = Game(rules, position=position)
    game.throw(score)
    return game.moves[0]


def leader_after(rules: Ruleset, position: str, scores: Iterable[int]) -> int:
    """Where red's leading piece stands once red has played these scores."""
    for score in scores:
        position = str(first_move(rules, position, score).after)
    return int(Game(rules, position=position).position["red"][-1])
