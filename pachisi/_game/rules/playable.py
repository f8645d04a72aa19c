"""Refusing rules under which a game could freeze."""

from dataclasses import replace
from functools import cache

from pachisi._support.graphs import leading_to, reachable
from pachisi._support.i18n import _, all_of
from pachisi.errors import RulesError

from .board import Path
from .parts import Stop
from .track import Track


def check_playable(track: Track, again_on: frozenset[int], players: int) -> None:
    scores = track.dice.scores
    if scores[0] < 0:
        raise RulesError(_("Pieces only move forwards: these dice can give a negative score."))
    if len(scores) == 1:
        raise RulesError(_("These dice always give the same score. A game needs at least two."))
    if again_on.issuperset(scores):
        raise RulesError(
            _("Every score earns another throw, so a turn never ends. Take one out of again_on.")
        )
    if players == 1 and track.switches.promotion:
        message = _("Alone, there is nobody to capture, so no promotion. Add promotion=False.")
        raise RulesError(message)
    if 1 not in scores and any(path.goal for path in track.paths):
        raise RulesError(_("Without a score of 1, pieces can jam in the goal. Choose other dice."))
    # Paths that differ only in their squares need one check between them.
    for path in dict.fromkeys(replace(path, squares=range(path.finish)) for path in track.paths):
        _check_lone_piece(track, path, scores)


def _check_lone_piece(track: Track, path: Path, scores: tuple[int, ...]) -> None:
    @cache
    def onwards(start: int) -> list[int]:
        ways = [track.steps(path, start, True, score) for score in scores if start < path.home]
        return [steps[-1] for steps in ways if not isinstance(steps, Stop)]

    reached = reachable([0], onwards)
    links = [(start, end) for start in reached for end in onwards(start)]
    trapped = reached - leading_to(range(path.home, path.finish + 1), links)
    if reached == {0}:
        message = _(
            "No piece could ever enter: these dice give {scores}. Put one of those scores, "
            "other than 0, in enter_on.",
            scores=all_of(scores),
        )
        raise RulesError(message)
    if trapped:
        message = _(
            "With these dice a piece can get stuck for ever on square {place}. "
            "Choose dice that give the score that it needs there.",
            place=max(trapped),
        )
        raise RulesError(message)
