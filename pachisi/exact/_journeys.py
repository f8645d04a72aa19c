"""One piece alone, on a game's board or on a plain track, as a Markov chain."""

from collections.abc import Callable
from functools import cache, cached_property

from pachisi._game.dice import Dice
from pachisi._game.engine.moves import legal_moves
from pachisi._game.engine.position import Position
from pachisi._game.rules.names import place_name
from pachisi._game.rules.rulesets import Ruleset, as_dice, rules_if_any, ruleset
from pachisi._game.rules.turn import NEW_TURN, Turn, TurnRules
from pachisi._support.arguments import choice, count
from pachisi._support.i18n import N_, _, plural
from pachisi.errors import CalculationError

from . import _limits as limits
from ._chain import Chain, PieceState
from ._first_steps import Wording
from ._hitting_time import HittingTime
from ._markov import MarkovChain
from ._weights import Weights

# From a state and a score: the next place, and what is left of the turn.
Advance = Callable[[PieceState, int], tuple[int, Turn | None]]

FINISHES = {
    "pass": N_("The piece finishes on reaching or passing the end."),
    "exact": N_("The piece must reach the end exactly; a score that is too high is lost."),
    "bounce": N_("The piece must reach the end exactly; a score that is too high bounces back."),
}


class Journey(MarkovChain):
    """A piece's way from `start` to the finish. Its states are places; its nodes add the turn."""

    _heading = N_("Square")

    def __init__(
        self, dice: Dice, start: int, ends: range, move: Advance, note: str, rules: Ruleset | None
    ) -> None:
        self._weights, self._advance = Weights(dice.law), cache(move)
        self.finished, self.finish, self.note, self.rules = ends, ends[0], note, rules
        limits.check_track(self.finish, self._weights)
        self.start = self._place(start, "start")

    def _place(self, value: object, name: str) -> int:
        return count(value, name, 0, self.finished[-1], CalculationError)

    def _state_of(self, node: PieceState) -> int:
        return node.place

    def _nodes_of(self, state: object) -> set[PieceState]:
        place = self._place(state, "square")
        return {PieceState(place), *(node for node in self._chain.edges if node.place == place)}

    def _from(self, start: int | None) -> tuple[MarkovChain, PieceState]:
        return self, PieceState(self.start if start is None else self._place(start, "start"))

    def _counting(self, per_turn: bool) -> Chain:
        """The chain from every place, which counts throws or turns."""

        def step(state: PieceState, score: int) -> tuple[PieceState, int]:
            place, turn = self._advance(state, score)
            if place in self.finished:
                return PieceState(place), 1
            return PieceState(place, turn or NEW_TURN), 0 if per_turn and turn else 1

        states = map(PieceState, range(self.finish))
        return Chain(self._weights, states, step, ends=set(map(PieceState, self.finished)))

    @cached_property
    def _chain(self) -> Chain:  # type: ignore[override]
        return self._counting(per_turn=False)

    @cached_property
    def turns(self) -> HittingTime:
        """The law of the number of turns to finish; the last counts as one."""
        return self._length(self._counting(per_turn=True), N_("Turns"))

    @cached_property
    def nodes(self) -> list[PieceState]:  # type: ignore[override]
        """From the lowest place that the piece can reach."""
        lowest = min(self._chain.reachable(self.origin)).place
        every = sorted([*self._chain.edges, *map(PieceState, self.finished)])
        return [state for state in every if state.place >= lowest]

    @property
    def states(self) -> tuple[int | tuple[int, int], ...]:
        """The places, in the matrix's order. Under Ludo's three sixes, also (place, sixes)."""
        return tuple((at, turn.sixes) if turn.sixes else at for at, turn in self.nodes)

    @property
    def labels(self) -> tuple[str, ...]:
        """A name for each state, in the current language."""
        return tuple(self._label(place, turn.sixes) for place, turn in self.nodes)

    def _label(self, place: int, sixes: int) -> str:
        if sixes:
            label = self._label(place, 0)
            return plural("{place}, after a 6", "{place}, after {n} sixes", sixes, place=label)
        if [place] == list(self.finished):
            return _("the finish")
        if self.rules is None:
            return _("square {n}", n=place)
        return place_name(self.rules.route, place) if place else _("waiting")

    @property
    def marks(self) -> tuple[str, ...]:
        return tuple(map(str, self.nodes))

    def _wording(self) -> Wording:
        unknowns = _("Let m be the mean number of throws still needed, from each square.")
        if any(state.turn.sixes for state in self._chain.reachable(self.origin)):
            unknowns += " " + _("A prime marks each 6 already thrown this turn.")
        return Wording(
            names=dict(zip(self.nodes, self.marks, strict=True)),
            unknowns=unknowns,
            first_step=_("Count one throw, then what remains from wherever it leads."),
            never=_("The piece may never finish, so the mean number of throws is infinite."),
        )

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
