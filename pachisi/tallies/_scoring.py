"""Whether the numbers written down are scores or numbers of counted faces."""

import re
from collections.abc import Collection, Mapping

from pachisi._game.dice import LOTS, Dice, Die, Lots
from pachisi._support.arguments import choice
from pachisi._support.i18n import N_, _, one_of
from pachisi.errors import TallyError

from ._cells import Place
from ._headings import folded
from ._questions import OpenChoiceError

_HEADINGS = {"scores": "score", "faces": "dark|foncee|mouth|fente|bouche"}


def meanings(dice: Dice, counted: str | None) -> dict[str, Mapping[int, int]]:
    """For each thing that a written number may be, the score that it stands for."""
    known: dict[str, Mapping[int, int]] = {"scores": {score: score for score in dice.scores}}
    if isinstance(dice, Lots):
        known["faces"] = dict(enumerate(dice.table))
    if counted is None:
        return known
    return {counted: known[choice(counted, "counted", known, TallyError)]}


def settle(
    dice: Dice,
    counted: str | None,
    written: Mapping[int, int],
    places: Mapping[int, Place] | None = None,
    heading: str = "",
) -> str:
    """What the written numbers are. Where both meanings fit them, their heading may tell."""
    readings = meanings(dice, counted)
    thrown = [outcome for outcome, n in written.items() if n]
    # An empty column for 12 tells what the others are, yet is no error if it is impossible.
    fitting = _fitting(readings, written) or _fitting(readings, thrown)
    if not fitting:
        table = max(readings.values(), key=lambda table: sum(n in table for n in written))
        n, outcomes = next(n for n in thrown if n not in table), one_of(sorted(table))
        cause = N_("{n} is impossible with these dice, which give {outcomes}.")
        cause = _(cause, n=n, outcomes=outcomes)
        raise places[n].error(cause) if places else TallyError(cause)
    fitting = [name for name in fitting if re.search(_HEADINGS[name], folded(heading))] or fitting
    for n in thrown:
        if len({readings[name][n] for name in fitting}) > 1:
            cause = N_("Here {n} may be a score, or a number of {faces}, which scores {score}.")
            cause = _(cause, n=n, faces=labels(dice)["faces"], score=readings["faces"][n])
            raise OpenChoiceError(cause, "counted", labels(dice))
    return fitting[0]


def labels(dice: Dice | None) -> dict[str, str]:
    """The two meanings in words, or nothing if they come to the same."""
    if not isinstance(dice, Lots) or dice.table == tuple(range(len(dice.table))):
        return {}
    return {"scores": _("scores"), "faces": _(LOTS[dice.kind][1])}


def note(dice: Dice, counted: str) -> list[str]:
    if not (faces := labels(dice).get("faces")):
        return []
    if counted == "faces":
        return [_("The numbers of {faces} were turned into scores.", faces=faces)]
    return [_("The numbers are scores, not {faces}.", faces=faces)]


def with_last_class(dice: Dice, least: int) -> Dice:
    """The dice as a table that ends in "3+" sees them: all that is higher counts as 3."""
    if labels(dice):
        raise TallyError(_("Give each outcome from {n} its own count.", n=least))
    faces, chances = zip(*((min(score, least), p) for score, p in dice.law), strict=True)
    return Die(faces, chances) if least < dice.scores[-1] else dice


def _fitting(readings: Mapping[str, Mapping[int, int]], outcomes: Collection[int]) -> list[str]:
    return [name for name, table in readings.items() if all(n in table for n in outcomes)]
