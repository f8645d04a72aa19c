"""The start of a game: who begins, and who is first out."""

from dataclasses import replace
from math import comb

import sympy

from pachisi._game.engine.moves import legal_moves, moment_after
from pachisi._game.engine.notation import read_position
from pachisi._game.engine.position import colour_index
from pachisi._game.rules.rulesets import Ruleset
from pachisi._game.rules.turn import NEW_TURN, Turn
from pachisi._support.i18n import N_

from . import _limits as limits
from ._chain import Chain
from ._distribution import Distribution
from ._weights import Weights, ratio, tidy


def roll_off(rules: Ruleset | str) -> Distribution:
    """The law of who starts, when everyone throws and tied leaders throw again.

    Args:
        rules: A ruleset, or a game's name.
    """
    rules = limits.known(rules)
    weights = Weights(rules.dice.law)
    wins = {1: sympy.S.One}  # for one of so many throwers
    for n in range(2, rules.players + 1):
        leads = dict.fromkeys(range(1, n + 1), 0)  # by the number who share the lead
        below = 0 * weights.one
        for weight in weights.of.values():
            for tied in leads:
                rest = below ** (n - tied) if tied < n else 1
                leads[tied] += comb(n - 1, tied - 1) * weight**tied * rest
            below += weight
        decided = weights.total**n - leads.pop(n)  # if all tie, nothing has changed
        wins[n] = tidy(sum(ratio(lead, decided) * wins[tied] for tied, lead in leads.items()))
    chances = dict.fromkeys(rules.seating.players, wins[rules.players])
    return Distribution._of(chances, name=N_("Player"))


def first_out(rules: Ruleset | str, first: str | None = None) -> Distribution:
    """The law of who first brings a piece out, when all are waiting.

    Args:
        rules: A ruleset, or a game's name.
        first: The player who starts; red if left out.

    >>> from pachisi import ruleset
    >>> first_out(ruleset("petits-chevaux", players=2))["red"]
    6/11
    """
    rules = limits.known(rules)
    players, waiting = rules.seating.players, read_position(rules, "")
    start = (0 if first is None else colour_index(first, players), NEW_TURN)

    def step(state: tuple[int, Turn], score: int) -> tuple[tuple[int, Turn] | str, int]:
        player, turn = state
        move = legal_moves(replace(waiting, turn=turn), player, score)[0]
        after, thrower, _winners = moment_after(move, player)
        return ((thrower, after.turn) if move.is_pass else players[player]), 1

    chain = Chain(Weights(rules.dice.law), [start], step, ends=players)
    chances = {player: chain.chance_of({player}, start) for player in players}
    return Distribution._of(chances, name=N_("Player"))
