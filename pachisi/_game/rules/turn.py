"""A turn as a value, and the one transition that says whether the player throws again."""

from typing import NamedTuple

# What a score can do, as (moved, captured): a pass, a plain move and a capture.
PLAYS = ((False, False), (True, False), (True, True))


class Turn(NamedTuple):
    """How far a player's turn has gone."""

    scores: tuple[int, ...] = ()  # still to play, from a throw that gave several
    sixes: int = 0  # counted only where a third is lost
    tries: int = 0  # further throws that are allowed after a pass

    def loses(self, score: int) -> bool:
        """Whether the score can only be passed, and ends the turn."""
        return score == 6 and self.sixes == 2


NEW_TURN = Turn()


class TurnRules(NamedTuple):
    """What earns another throw."""

    again_on: frozenset[int] = frozenset()
    again_when_blocked: bool = False
    again_on_capture: bool = False
    three_sixes: bool = False

    def after(self, turn: Turn, score: int, moved: bool, captured: bool = False) -> Turn | None:
        """The turn once a score has been played or passed, or None if that ends it."""
        if turn.loses(score):
            return None
        unplayed = list(turn.scores)
        if score in unplayed:
            unplayed.remove(score)
        sixes = turn.sixes + 1 if self.three_sixes and score == 6 else turn.sixes
        earns_throw = score in self.again_on and (moved or self.again_when_blocked)
        if unplayed or earns_throw or (captured and self.again_on_capture):
            return Turn(tuple(unplayed), sixes)
        return Turn((), sixes, turn.tries - 1) if turn.tries and not moved else None

    def on_open_track(self, turn: Turn, score: int) -> tuple[Turn | None, int]:
        """With nothing in the way: the turn after a score, and the squares gained."""
        gain = 0 if turn.loses(score) else score
        return self.after(turn, score, moved=gain > 0), gain
