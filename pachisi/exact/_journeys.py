"""One piece alone, on a game's board or on a plain track, as a Markov chain."""

from collections.abc import Callable
from functools import cache, cached_property

import sympy
from sympy import oo

from pachisi._game.dice import Dice
from pachisi._game.engine.moves import legal_moves
from pachisi._game.engine.position import Position
from pachisi._game.rules.names import place_name
from pachisi._game.rules.rulesets import Ruleset, as_dice, rules_if_any, ruleset
from pachisi._game.rules.turn import NEW_TURN, Turn, TurnRules
from pachisi._support.arguments import choice, count
from pachisi._support.i18n import N_, _, plural
from pachisi.errors import CalculationError

from . import _derivations as derivations
from . import _limits as limits
from ._chain import Chain, PieceState
from ._distribution import Distribution
from ._hitting_time import Derive, HittingTime
from ._typesetting import Working
from ._weights import Exact, Weights, ratio

# From a state and a score: the next place, and what is left of the turn.
Advance = Callable[[PieceState, int], tuple[int, Turn | None]]

FINISHES = {
    "pass": N_("The piece finishes on reaching or passing the end."),
    "exact": N_("The piece must reach the end exactly; a score that is too high is lost."),
    "bounce": N_("The piece must reach the end exactly; a score that is too high bounces back."),
}


class Journey:
    """A piece's way from `start` to the finish."""

    def __init__(
        self, dice: Dice, start: int, ends: range, move: Advance, note: str, rules: Ruleset | None
    ) -> None:
        self._weights, self._advance = Weights(dice.law), cache(move)
        self.finished, self.finish, self.note, self.rules = ends, ends[0], note, rules
        limits.check_track(self.finish, self._weights)
        self.start = self._place(start, "start")

    def _place(self, value: object, name: str) -> int:
        return count(value, name, 0, self.finished[-1], CalculationError)

    def _from(self, start: int | None) -> PieceState:
        return PieceState(self.start if start is None else self._place(start, "start"))

    def _chain_to(self, last_place: int, per_turn: bool = False) -> Chain:
        """The chain of throws or turns, in which places past the last count as that one."""

        def step(state: PieceState, score: int) -> tuple[PieceState, int]:
            place, turn = self._advance(state, score)
            if place in self.finished:
                return PieceState(min(place, last_place)), 1
            return PieceState(place, turn or NEW_TURN), 0 if per_turn and turn else 1

        states = map(PieceState, range(self.finish))
        return Chain(self._weights, states, step, ends=set(map(PieceState, self.finished)))

    @cached_property
    def _chain(self) -> Chain:
        return self._chain_to(self.finished[-1])

    def _hitting_time(self, name: str, per_turn: bool, derive: Derive | None = None) -> HittingTime:
        start, goal = PieceState(min(self.start, self.finish)), PieceState(self.finish)
        return HittingTime(self._chain_to(self.finish, per_turn), start, goal, name, derive)

    @cached_property
    def throws(self) -> HittingTime:
        """The law of the number of throws to finish. `throws[oo]` is the chance of never."""
        return self._hitting_time(N_("Throws"), False, lambda: self.working)

    @cached_property
    def turns(self) -> HittingTime:
        """The law of the number of turns to finish; the last counts as one."""
        return self._hitting_time(N_("Turns"), True)

    @cached_property
    def piece_states(self) -> list[PieceState]:
        """The chain's states, from the lowest place that the piece can reach."""
        lowest = min(self._chain.reachable(self._from(None))).place
        every = sorted([*self._chain.edges, *map(PieceState, self.finished)])
        return [state for state in every if state.place >= lowest]

    @property
    def states(self) -> tuple[int | tuple[int, int], ...]:
        """The places, in the matrix's order. Under Ludo's three sixes, also (place, sixes)."""
        return tuple((at, turn.sixes) if turn.sixes else at for at, turn in self.piece_states)

    @property
    def labels(self) -> tuple[str, ...]:
        """A name for each state, in the current language."""
        return tuple(self._label(place, turn.sixes) for place, turn in self.piece_states)

    def _label(self, place: int, sixes: int) -> str:
        if sixes:
            label = self._label(place, 0)
            return plural("{place}, after a 6", "{place}, after {n} sixes", sixes, place=label)
        if [place] == list(self.finished):
            return _("the finish")
        if self.rules is None:
            return _("square {n}", n=place)
        return place_name(self.rules.route, place) if place else _("waiting")

    @cached_property
    def matrix(self) -> sympy.ImmutableSparseMatrix:
        """Row i, column j is the chance that one throw leads from state i to state j."""
        rank = {state: i for i, state in enumerate(self.piece_states)}
        entries = {
            (rank[state], rank[target]): chance
            for state in rank
            for target, chance in self._chain.next_from(state).items()
        }
        return sympy.ImmutableSparseMatrix(len(rank), len(rank), entries)

    def _standing_on(self, square: object) -> set[PieceState]:
        place = self._place(square, "square")
        return {PieceState(place), *(state for state in self._chain.edges if state.place == place)}

    def lands_on(self, square: int, start: int | None = None) -> Exact:
        """The chance of ever standing on a square. It is 1 for the square it starts from.

        Args:
            square: The square's progress number.
            start: Where the piece starts, if not where the journey does.
        """
        return self._chain.chance_of(self._standing_on(square), self._from(start))

    def time_on(self, square: int, start: int | None = None) -> Exact:
        """The mean number of throws made while standing on a square.

        Args:
            square: The square's progress number.
            start: Where the piece starts, if not where the journey does.
        """
        origin = self._from(start)
        return sympy.Add(*(self._visits(state, origin) for state in self._standing_on(square)))

    def _visits(self, state: PieceState, origin: PieceState) -> Exact:
        chances, denominator = self._chain.arrivals({state}, origin)
        if state.place in self.finished or origin not in chances:
            return sympy.S.Zero
        total = self._weights.total
        returning = sum(e.weight * chances.get(e.target, 0) for e in self._chain.edges[state])
        leaving = total * denominator - returning
        return ratio(total * chances[origin], leaving) if leaving else oo

    def after(self, throws: int, start: int | None = None) -> Distribution:
        """The law of where the piece stands after so many throws.

        Args:
            throws: How many throws are made.
            start: Where the piece starts, if not where the journey does.
        """
        throws = count(throws, "throws", 0, limits.MAX_STEPS, CalculationError)
        states = Distribution._of(self._chain.after(throws, self._from(start)))
        return Distribution._of(states.map(lambda state: state.place), name=N_("Square"))

    @property
    def working(self) -> Working:
        """The first-step equations for the mean number of throws, line by line."""
        return derivations.first_steps(self._chain, self._from(None), self.finished, self.throws)

    def __repr__(self) -> str:
        return f"<Journey from {self.start} to {self.finish}>"

    def _repr_html_(self) -> str:
        from pachisi._drawing.laws import journey_card

        return journey_card(self)


def journey(rules: Ruleset | str, start: int = 0) -> Journey:
    """One piece alone on the board. It needs no promotion, and never passes by choice.

    Args:
        rules: A ruleset, or a game's name.
        start: The piece's progress at the start; 0 is waiting.

    >>> journey("petits-chevaux", start=56).throws.mean
    36
    """
    rules = limits.known(rules)
    unpromoted = {"promotion": False} if rules.switches.promotion else {}
    alone = ruleset(rules, players=1, pieces=1, to_win=1, **unpromoted)

    def advance(state: PieceState, score: int) -> tuple[int, Turn | None]:
        move = legal_moves(Position.lone(alone, *state), 0, score)[0]
        return state.place if move.end is None else move.end, move.next_turn

    note = N_("One piece, alone on the board.")
    if unpromoted:
        note = N_("One piece, alone on the board. With nobody to capture, it needs no promotion.")
    elif rules.switches.may_pass:
        note = N_("One piece, alone on the board. It never passes by choice.")
    finished = range(rules.route.home, rules.route.finish + 1)
    return Journey(rules.dice, start, finished, advance, note, rules)


def race(rules: Ruleset | Dice | str, length: int, finish: str = "pass") -> Journey:
    """One piece on a plain track, with no entry.

    Args:
        rules: A ruleset, dice, or the name of either.
        length: The last square. The piece starts on 0.
        finish: "pass", "exact" or "bounce". On a very short track a piece bounces off 0 as well.

    >>> from pachisi import Die
    >>> race(Die([1, 2]), 2, finish="exact").matrix.tolist()
    [[0, 1/2, 1/2], [0, 1/2, 1/2], [0, 0, 1]]
    """
    dice, game = as_dice(rules), rules_if_any(rules)
    turn_rules = limits.known(game).turn_rules if game else TurnRules()
    length = count(length, "length", 0, limits.MAX_TRACK, CalculationError)
    choice(finish, "finish", FINISHES, CalculationError)
    if dice.scores[0] < 0:
        message = _("Pieces only move forwards: these dice can give a negative score.")
        raise CalculationError(message)

    def advance(state: PieceState, score: int) -> tuple[int, Turn | None]:
        end = state.place + score
        if score == 0 or state.turn.loses(score) or (end > length and finish == "exact"):
            return state.place, turn_rules.after(state.turn, score, moved=False)
        if finish == "bounce":
            end %= 2 * length  # there and back again
            end = min(end, 2 * length - end)
        return min(end, length), turn_rules.after(state.turn, score, moved=True)

    return Journey(dice, 0, range(length, length + 1), advance, FINISHES[finish], None)
