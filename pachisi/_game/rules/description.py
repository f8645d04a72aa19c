"""A ruleset in words, written from its board and switches so that it follows every option."""

from collections.abc import Iterator
from typing import NamedTuple

from pachisi._support.i18n import _, all_of, one_of
from pachisi._support.numerals import format_number

from ..dice import HALF, LOTS, Dice, Die, Lots, Sum
from .names import own_words, player_name, some_pieces
from .rulesets import Ruleset


class Rule(NamedTuple):
    text: str
    option: str = ""  # the option that changes it
    is_reading: bool = False  # our choice, where the sources are silent or unclear


def describe(rules: Ruleset) -> dict[str, list[Rule]]:
    """The rules under their headings, in the current language."""
    words = own_words(rules.declaration.words)
    return {
        _("Aim"): list(_aim(rules, words)),
        _("Throwing"): list(_throwing(rules)),
        _("Entering"): list(_entering(rules, words)),
        _("Moving"): list(_moving(rules, words)),
        _("Capturing"): list(_capturing(rules, words)),
        _("Finishing"): list(_finishing(rules, words)),
        _("Sources"): [Rule(_(source)) for source in rules.declaration.sources],
    }


def dice_in_words(dice: Dice) -> str:
    if isinstance(dice, Lots):
        lots = f"{dice.number} {_(LOTS[dice.kind][0])}"
        if dice.p == HALF:
            return lots
        return f"{lots} (p = {dice.p if dice.is_symbolic else format_number(dice.p)})"
    if isinstance(dice, Die):
        if dice == Die():
            return _("one die")
        if dice.is_loaded:
            return _("a loaded die marked {faces}", faces=all_of(dice.faces))
        return _("a die marked {faces}", faces=all_of(dice.faces))
    parts = " + ".join(map(dice_in_words, dice.parts))
    if isinstance(dice, Sum) and dice.blank:
        return _("{dice} (a total of 0 scores {n})", dice=parts, n=dice.blank)
    return parts


def _reading(rules: Ruleset, text: str, option: str = "") -> Rule:
    """A rule that is our reading, unless the caller chose it."""
    return Rule(text, option, option not in rules.changes)


def _aim(rules: Ruleset, words: dict[str, str]) -> Iterator[Rule]:
    seating, switches = rules.seating, rules.switches
    yield Rule(
        _(
            "Players: {players}. Each colour has {some}.",
            players=all_of(map(player_name, seating.players)),
            some=some_pieces(rules, rules.pieces),
        )
    )
    sides = [all_of(_(rules.colours[c]) for c in side) for side in seating.friends[:2]]
    if switches.teams:
        text = _(
            "The teams are {one}, against {other}. Partners are friends, but each moves only "
            "their own colour, and is skipped once it has finished.",
            one=sides[0],
            other=sides[1],
        )
        yield Rule(text, "teams")
    if switches.two_colours:
        text = _(
            "Each player has two colours: {one}, against {other}. A throw moves either colour; "
            "the two block each other, but never capture each other.",
            one=sides[0],
            other=sides[1],
        )
        yield _reading(rules, text, "stables")
    text = _(
        "The first side to take {some} round the board to the finish wins.",
        some=some_pieces(rules, rules.to_win),
    )
    yield _reading(rules, text, "to_win") if switches.two_colours else Rule(text, "to_win")


def _throwing(rules: Ruleset) -> Iterator[Rule]:
    yield Rule(_("Throw {dice}.", dice=dice_in_words(rules.dice)), "dice")
    if rules.players > 1:
        yield _reading(rules, _("The highest throw starts; tied leaders throw again."))
    if rules.extra_throws:
        scores = one_of(rules.extra_throws)
        yield Rule(_("A {scores} earns another throw.", scores=scores), "again_on")
        if rules.again_when_blocked:
            yield Rule(_("That holds even after a pass."), "again_when_blocked")
        else:
            text = _("That holds whether it entered or moved, but not after a pass.")
            yield _reading(rules, text, "again_when_blocked")
    if rules.switches.three_sixes:
        text = _("The third 6 of a turn is lost and ends the turn; the moves before it stand.")
        yield Rule(text, "three_sixes")
    if rules.switches.again_on_capture:
        yield Rule(_("A capture earns another throw: only one, whatever the score."))


def _entering(rules: Ruleset, words: dict[str, str]) -> Iterator[Rule]:
    entries, switches = rules.entries, rules.switches
    for n in sorted(set(entries.values())):
        values = words | {
            "scores": one_of(score for score in entries if entries[score] == n),
            "some": some_pieces(rules, n),
        }
        if switches.enter_at_score:
            text = _("A {scores} may bring {some} {from_base}, as far as the score.", **values)
        else:
            text = _("A {scores} may bring {some} {from_base} onto square 1.", **values)
        yield Rule(text, "enter_on")
    if max(entries.values()) > 1:
        yield _reading(rules, _("As many {pieces} come out as the score allows.", **words))
    if switches.one_out:
        yield Rule(_("One {piece} of each colour begins on square 1.", **words), "one_out")
    if switches.must_enter:
        text = _(
            "While a {piece} waits, your own on square 1 must move if it can; otherwise you must "
            "enter if you can.",
            **words,
        )
        yield Rule(text)
    if switches.free_entry:
        text = _("A colour whose {pieces} are all still waiting enters on any score.", **words)
        yield _reading(rules, text)


def _moving(rules: Ruleset, words: dict[str, str]) -> Iterator[Rule]:
    switches, own = rules.switches, rules.declaration.options
    yield Rule(
        _(
            "Move one {piece} by the whole score, {direction}, round a ring of {n} squares.",
            direction=_("clockwise") if rules.declaration.clockwise else _("anticlockwise"),
            n=rules.route.ring,
            **words,
        ),
        "ring" if "ring" in own else "",
    )
    if switches.may_pass:
        yield Rule(_("You may always pass."), "may_pass")
    else:
        text = _("You must move if you can; otherwise you pass.")
        yield _reading(rules, text, "may_pass" if "may_pass" in own else "")
    if switches.jumping:
        text = _("A {piece} may pass over others.", **words)
    else:
        text = _("No {piece} may pass another, of any colour.", **words)
    yield Rule(text, "jumping" if "jumping" in own else "")
    if switches.sharing:
        yield Rule(_("Friends may share a square."))
    else:
        yield Rule(_("No square holds two {pieces}.", **words))
    if switches.blocks:
        text = _(
            "Two {pieces} of one colour on a square that is not safe make a block: no enemy passes "
            "it, lands on it or enters onto it.",
            **words,
        )
        yield Rule(text, "blocks")


def _capturing(rules: Ruleset, words: dict[str, str]) -> Iterator[Rule]:
    safe, switches, own = rules.route.safe, rules.switches, rules.declaration.options
    yield Rule(_("Landing on enemy {pieces} sends them {to_base}.", **words))
    option = next((name for name in own if own[name].changes_safe_squares), "")
    if not safe:
        yield Rule(_("No square of the ring is safe."), option)
    elif switches.castles:
        text = _(
            "The crossed squares are castles: {places}. Nobody lands on one that an enemy holds.",
            places=all_of(safe),
        )
        yield Rule(text)
    else:
        text = _("The crossed squares are safe for all colours: {places}.", places=all_of(safe))
        yield Rule(text, option)
    if switches.promotion:
        text = _("The {piece} that captures is promoted, not its owner. It wears a star.", **words)
        yield _reading(rules, text, "promotion")
        if switches.keep_promotion:
            text = _("A captured {piece} keeps its star, and comes out first.", **words)
        else:
            text = _("A captured {piece} loses its star.", **words)
        yield _reading(rules, text, "keep_promotion")


def _finishing(rules: Ruleset, words: dict[str, str]) -> Iterator[Rule]:
    route, switches = rules.route, rules.switches
    values = words | {"turn_in": str(route.turn_in), "finish": str(route.finish)}
    if route.stairs:
        yield Rule(_("A {piece} must land exactly on {turn_in}, the foot of its stairs.", **values))
        text = _(
            "It does not bounce back on a higher score. Standing there, it blocks the ring and "
            "can be captured."
        )
        yield _reading(rules, text)
        text = _(
            "To finish it must then throw {scores}, in that order, each time with the next step "
            "free.",
            scores=all_of(route.stairs),
        )
        yield Rule(text, "final_six")
        return
    if route.goal:
        text = _(
            "After square {turn_in} a {piece} is in its goal, and has finished. It may still move "
            "there, but never beyond {finish}.",
            **values,
        )
        yield Rule(text)
        return
    if switches.promotion:
        text = _("After square {turn_in} only a promoted {piece} turns into its lane.", **values)
        yield Rule(text, "promotion")
        yield _reading(rules, _("It must turn in; the others go round again."))
    else:
        yield Rule(_("After square {turn_in} a {piece} turns into its own lane.", **values))
    yield Rule(_("It needs the exact score to reach the finish, at {finish}.", **values))
    if switches.grace_finishes:
        text = _(
            "From square {n}, a {scores} takes it home.",
            n=route.finish - 1,
            scores=one_of(rules.entries),
        )
        yield _reading(rules, text)
