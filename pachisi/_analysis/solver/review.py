"""A played duel, split into what the throws did and what the choices did."""

from typing import NamedTuple

from pachisi._game.engine.game import Game
from pachisi._game.engine.moves import Move

from .solving import TIE, solve


class Step(NamedTuple):
    """The first colour's chance before a throw, after it, and after the move that was chosen."""

    player: str
    before: float
    thrown: float
    after: float

    @property
    def is_slip(self) -> bool:
        return abs(self.after - self.thrown) > TIE


def review(game: Game) -> list[Step]:
    solution = solve(game.rules)

    def step(move: Move) -> Step:
        thrown = max(map(solution.win_chance, move.alternatives))
        chances = [solution._of(move.before, move.mover), thrown, solution.win_chance(move)]
        return Step(move.player, *(1 - chance if move.mover else chance for chance in chances))

    return list(map(step, game.history))
