"""A game with its options settled."""

from collections.abc import Mapping, Set
from dataclasses import asdict, fields
from functools import cache, cached_property, partial
from types import MappingProxyType, SimpleNamespace
from typing import TYPE_CHECKING, Any

from pachisi._support.arguments import shown, suggestion
from pachisi._support.i18n import _
from pachisi.errors import RulesError

from ..dice import NAMED, Dice, Lots, dice
from .board import Path
from .games import GAMES
from .options import all_options, side_pieces
from .parts import Declaration, Switches
from .playable import check_playable
from .seating import Seating
from .track import Track
from .turn import NEW_TURN, TurnRules


class Ruleset:
    """The immutable rules of one game, made by `ruleset`. Each option is an attribute."""

    def __init__(self, declaration: Declaration, given: Mapping[str, object]) -> None:
        options = all_options(declaration, given)
        chosen = SimpleNamespace(**options)
        vars(self).update(options)  # plain attributes, as the engine reads them on every throw
        self.declaration, self.name = declaration, declaration.name
        self.options: Mapping[str, Any] = MappingProxyType(options)
        self.dice: Dice = chosen.dice
        self.p = next((lots.p for lots in self.dice.lots), None)  # None if no lots are thrown
        self.board, self.switches = declaration.board(chosen), declaration.switches(chosen)
        self.seating = Seating(declaration.colours, self.players, self.switches)
        self.colours = self.seating.colours  # those in play, in seat order
        self.paths = tuple(self.board[seat] for seat in self.seating.seats)
        self.route = self.paths[0]  # drawings and the rules card take its numbers for every colour
        self.track = Track(self.paths, self.switches, self.dice, self.enter_on)
        settings = options | asdict(self.switches)
        self.turn_rules = TurnRules(*(settings[name] for name in TurnRules._fields))
        self.next_turn = cache(self.turn_rules.after)
        check_playable(self.track, self.again_on, self.players)
        self._is_frozen = True

    if TYPE_CHECKING:

        def __getattr__(self, option: str) -> Any: ...

    def __setattr__(self, name: str, value: object = None) -> None:
        if "_is_frozen" in vars(self):
            message = _("Rules never change. Make new ones: ruleset(rules, {name}=...).", name=name)
            raise AttributeError(message)
        vars(self)[name] = value

    __delattr__ = __setattr__

    @cached_property
    def entries(self) -> Mapping[int, int]:
        """`enter_on`, without the scores that cannot be thrown or played."""
        scores = (score for score in self.dice.scores if score and score in self.enter_on)
        return MappingProxyType({score: self.enter_on[score] for score in scores})

    @cached_property
    def extra_throws(self) -> tuple[int, ...]:
        """The scores that earn another throw when nothing is in the way. A 0 is always a pass."""
        return tuple(s for s in self.dice.scores if self.turn_rules.after(NEW_TURN, s, s > 0))

    @cached_property
    def changes(self) -> Mapping[str, Any]:
        """The options that differ from the game's own, as `ruleset` would take them."""
        usual = all_options(self.declaration, {})
        usual["to_win"] = side_pieces(self.declaration, self.options)
        changed = {name: _plain(v) for name, v in self.options.items() if v != usual[name]}
        if "dice" in changed and self.dice == usual["dice"].with_bias(self.p or 0):
            del changed["dice"]
            changed["p"] = str(self.p) if not self.dice.is_symbolic else self.p
        return MappingProxyType(changed)

    def unknown_to(self, known: Set[str]) -> list[str]:
        """The rules in force that a calculation does not list, and so would get wrong.

        A rule in force is a switch or a field of a path that differs from its default, or any
        other option that all games take. A game's own options act only through those fields.
        """
        common = self.options.keys() - self.declaration.options.keys()
        parts: list[Switches | Path] = [self.switches, *self.paths]
        in_force = set()
        for part in parts:
            defaults = {field.name: field.default for field in fields(part) if field.init}
            common -= defaults.keys()
            in_force |= {name for name in defaults if getattr(part, name) != defaults[name]}
        return sorted((in_force | common) - known)

    @cached_property
    def value(self) -> tuple[object, ...]:
        """What tells these rules from others, for equality and for caches. The name does not."""
        game = self.declaration
        options = {name: _plain(value) for name, value in self.options.items()}
        return self.board, self.switches, options, game.colours, game.picture, game.clockwise

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Ruleset):
            return NotImplemented
        return self is other or self.value == other.value

    def __hash__(self) -> int:
        return hash((self.route.finish, self.players, self.pieces, self.dice.scores))

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(ruleset, **self.changes), (self.name,)

    def __repr__(self) -> str:
        changes = "".join(f", {name}={value!r}" for name, value in self.changes.items())
        return f"ruleset({self.name!r}{changes})"

    def _repr_html_(self) -> str:
        from pachisi._drawing.card import rules_card

        return rules_card(self)


def ruleset(name: str | Ruleset, /, **options: object) -> Ruleset:
    """The rules of a game, with any options.

    Args:
        name: "pachisi", "petits-chevaux", "darion", "ludo", "mensch", or a ruleset to start from.
        **options: Every game takes `players` and `pieces` (1 to 4), `to_win` (how many pieces must
            finish), `dice`, `p` (the chance that a lot shows its counted face), `enter_on` and
            `again_on` (the scores that bring a piece out, and that earn another throw) and
            `again_when_blocked`. Pachisi adds `teams`, `may_pass`. Petits chevaux adds `stables`,
            `ring`, `jumping`, `final_six`. Darion adds `ring`, `safe_gates`, `promotion`,
            `keep_promotion`. Ludo adds `blocks`, `three_sixes`, `stars`. Mensch ärgere Dich nicht
            adds `one_out`. Shown in a notebook, a ruleset explains each one.

    >>> short = ruleset("darion", players=2, to_win=2)
    >>> ruleset(short, ring=32)
    ruleset('darion', players=2, ring=32, to_win=2)
    """
    if isinstance(name, Ruleset):
        kept = dict(name.changes)
        if "dice" in options:
            kept.pop("p", None)  # it belonged to the old dice
        return Ruleset(name.declaration, kept | options)
    if isinstance(name, Dice) or (isinstance(name, str) and name in NAMED.keys() - GAMES.keys()):
        message = _(
            "This needs a game, and {name} is only something to throw. To throw it in a game, "
            "write ruleset('ludo', dice={name}), with enter_on and again_on if its scores differ.",
            name=shown(name),
        )
        raise RulesError(message)
    if not isinstance(name, str) or name not in GAMES:
        unknown = _("There is no game called {name}.", name=shown(name))
        raise RulesError(f"{unknown} {suggestion(name, GAMES)}")
    return Ruleset(GAMES[name], options)


def as_rules(rules: Ruleset | str) -> Ruleset:
    """Let a game's name stand for its usual rules."""
    if isinstance(rules, Ruleset):
        return rules
    return _usual(GAMES[rules]) if isinstance(rules, str) and rules in GAMES else ruleset(rules)


def rules_if_any(subject: Ruleset | Dice | str) -> Ruleset | None:
    """The rules meant, or None for dice and for the names of dice that are not a game's."""
    if isinstance(subject, Dice) or (isinstance(subject, str) and subject not in GAMES):
        return None
    return as_rules(subject)


def as_dice(subject: Ruleset | Dice | str) -> Dice:
    """The dice of some rules, or the dice themselves, given or named."""
    if rules := rules_if_any(subject):
        return rules.dice
    return subject if isinstance(subject, Dice) else dice(str(subject))


def as_lots(subject: Ruleset | Dice | str) -> Lots:
    lots = as_dice(subject)
    if not isinstance(lots, Lots):
        raise RulesError(_("This needs two-sided lots, such as those of 'darion'."))
    return lots


@cache
def _usual(game: Declaration) -> Ruleset:
    return Ruleset(game, {})


def _plain(value: object) -> object:
    if isinstance(value, frozenset):
        return sorted(value)
    return dict(value) if isinstance(value, Mapping) else value
