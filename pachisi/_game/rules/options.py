"""Checking the options that a caller gives, and filling in the others."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from types import MappingProxyType, SimpleNamespace
from typing import Any

from pachisi._support.arguments import count, shown, suggestion, whole
from pachisi._support.i18n import _
from pachisi.errors import RulesError

from ..dice import HALF, MAX_OUTCOMES, MAX_SCORE, Dice, bias, dice
from .board import SEATS
from .parts import Declaration, Option

MAX_PIECES = 4
COMMON = ("players", "pieces", "to_win", "dice", "p", "enter_on", "again_on", "again_when_blocked")


def all_options(game: Declaration, given: Mapping[str, object]) -> dict[str, Any]:
    """Every option of the game in one canonical form. `p` goes into the dice."""
    known = (*COMMON, *game.options)
    for name in given:
        if name not in known:
            unknown = _("{game} has no option {name}.", game=game.title, name=shown(name))
            raise RulesError(f"{unknown} {suggestion(name, known)}")

    blocked = given.get("again_when_blocked", game.again_when_blocked)
    options: dict[str, Any] = {
        "players": count(given.get("players", SEATS), "players", 1, SEATS, RulesError),
        "pieces": count(given.get("pieces", game.pieces), "pieces", 1, MAX_PIECES, RulesError),
        "dice": _dice(given.get("dice", game.dice), given.get("p")),
        "enter_on": _entries(given.get("enter_on", game.enter_on)),
        "again_on": _scores(given.get("again_on", game.again_on), "again_on"),
        "again_when_blocked": _flag(blocked, "again_when_blocked"),
    }
    for name, option in game.options.items():
        options[name] = _house_rule(given.get(name, option.default), name, option)
    most = side_pieces(game, options)
    to_win = given.get("to_win")
    options["to_win"] = most if to_win is None else count(to_win, "to_win", 1, most, RulesError)
    return options


def side_pieces(game: Declaration, options: Mapping[str, Any]) -> int:
    """How many pieces one side has, across its colours."""
    switches = game.switches(SimpleNamespace(**options))
    return int(options["pieces"]) * (2 if switches.teams or switches.two_colours else 1)


def _flag(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        message = _("{name} must be True or False, not {value}.", name=name, value=shown(value))
        raise RulesError(message)
    return value


def _house_rule(value: object, name: str, option: Option) -> bool | int:
    choices = option.choices
    if choices is None:
        return _flag(value, name)
    number = whole(value)
    if choices.step > 1 and (number is None or number not in choices):
        message = _(
            "{name} must be a multiple of {step} from {least} to {most}, not {value}.",
            name=name,
            step=choices.step,
            least=choices[0],
            most=choices[-1],
            value=shown(value),
        )
        raise RulesError(message)
    return count(value, name, choices[0], choices[-1], RulesError)


def _dice(value: object, p: object) -> Dice:
    thrown = dice(value) if isinstance(value, str) else value
    if not isinstance(thrown, Dice):
        raise RulesError(
            _("dice must be a Die, Lots or a name such as 'yut', not {value}.", value=shown(value))
        )
    if p is not None:
        if not thrown.lots and bias(p) != HALF:
            raise RulesError(_("p applies to two-sided lots only. To load a die, give it weights."))
        thrown = thrown.with_bias(p)
    if any(isinstance(lots.p, Fraction) and not 0 < lots.p < 1 for lots in thrown.lots):
        raise RulesError(_("p must be strictly between 0 and 1, or every throw is the same."))
    return thrown


def _scores(value: object, name: str) -> frozenset[int]:
    if not isinstance(value, Collection) or isinstance(value, str | bytes):
        message = _(
            "{name} must be a set of scores, such as {{1, 6}}, not {value}.",
            name=name,
            value=shown(value),
        )
        raise RulesError(message)
    if len(value) > MAX_OUTCOMES:
        raise RulesError(_("{name} may hold at most {n} scores.", name=name, n=MAX_OUTCOMES))
    label = _("A score in {name}", name=name)
    return frozenset(count(score, label, 0, MAX_SCORE, RulesError) for score in value)


def _entries(value: object) -> Mapping[int, int]:
    scores = sorted(_scores(value, "enter_on"))
    given = value if isinstance(value, Mapping) else dict.fromkeys(scores, 1)
    label = _("A number of pieces in enter_on")
    return MappingProxyType({s: count(given[s], label, 1, MAX_PIECES, RulesError) for s in scores})
