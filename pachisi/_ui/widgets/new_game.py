"""The new-game page, built from the games' declarations."""

from collections.abc import Iterable
from typing import Any

import ipywidgets as w

from pachisi._game.engine.game import Game
from pachisi._game.rules.board import SEATS
from pachisi._game.rules.games import GAMES
from pachisi._game.rules.names import own_words, player_name
from pachisi._game.rules.options import MAX_PIECES, side_pieces
from pachisi._game.rules.rulesets import Ruleset, as_rules, ruleset
from pachisi._support.i18n import _, capital
from pachisi._work.games import KeptTable

from .controls import Guard, button, styled

LISTED_CHOICES = 30


class NewGamePage:
    """Controls that edit a draft ruleset. Options without a control are carried over."""

    def __init__(self, table: KeptTable, guard: Guard) -> None:
        self._table, self._guard = table, guard
        self._rules = table.game.rules
        self._bots: dict[str, Any] = {}
        self._first = ""
        self._wants_promotion: bool | None = None  # held while there is nobody to capture
        self._filling = False
        self.controls: dict[str, Any] = {}
        self._form = w.VBox()
        self.start = button(_("Start the game"), guard, self._start, button_style="primary")
        self.box = w.VBox([self._form, styled(self.start, "start")])

    def follow_table(self) -> None:
        self._rules, self._bots = self._table.game.rules, dict(self._table.bots)
        self._first, self._wants_promotion = "", None
        self._fill()

    def _start(self) -> None:
        players = self._rules.seating.players
        bots = {player: bot for player, bot in self._bots.items() if bot and player in players}
        self._table.start(Game(self._rules, first=self._first or None), bots)

    def _change(self, name: str, value: Any) -> None:
        try:
            if name in self._rules.colours:
                self._bots[name] = value
            elif name == "first":
                self._first = value
            elif name == "game":
                self._change_game(value)
            elif name == "players":
                self._change_players(value)
            else:
                self._rules = _changed(self._rules, name, value)
        finally:
            self._fill()  # after a refusal, this puts the control back

    def _change_game(self, name: str) -> None:
        """The games seat different colours, so each bot keeps its place in the order of play."""
        before = self._rules
        self._rules, self._wants_promotion = as_rules(name), None
        self._change_players(before.players)
        seats = zip(before.seating.players, self._rules.seating.players, strict=True)
        self._bots = {new: self._bots.get(old, "") for old, new in seats}

    def _change_players(self, players: int) -> None:
        rules = before = self._rules
        if players == 1 and rules.switches.promotion:
            rules, self._wants_promotion = _changed(rules, "promotion", False), True
        rules = _changed(rules, "players", players)
        if players > 1 and self._wants_promotion:
            rules, self._wants_promotion = _changed(rules, "promotion", True), None
        self._rules = rules
        # Two players may sit opposite each other, in other colours than the first two of three.
        left = [p for p in before.seating.players if p not in rules.seating.players]
        come = [p for p in rules.seating.players if p not in before.seating.players]
        self._bots |= {new: self._bots.get(old, "") for old, new in zip(left, come, strict=False)}

    def _fill(self) -> None:
        rules = self._rules
        game = rules.declaration
        words = own_words(game.words)
        players = rules.seating.players
        self._first = self._first if self._first in players else ""
        starters = [(_("The computer throws for it"), ""), *((player_name(p), p) for p in players)]
        seats = seat_choices([*self._table.bots.values(), *self._bots.values()])
        rows: list[tuple[str, str, Any, Any]] = [
            ("game", _("Game to play"), rules.name, [(g.title, g.name) for g in GAMES.values()]),
            ("players", _("Players"), rules.players, range(1, SEATS + 1)),
            *((p, player_name(p), self._bots.get(p, ""), seats) for p in players),
            ("first", _("Who starts"), self._first, starters),
            (
                "pieces",
                capital(_("{pieces} per colour", **words)),
                rules.pieces,
                range(1, MAX_PIECES + 1),
            ),
            ("to_win", _("Length"), rules.to_win, _lengths(rules)),
            *(
                (name, _(option.label), rules.options[name], option.choices)
                for name, option in game.options.items()
            ),
            (
                "again_when_blocked",
                _("Extra throw even after a pass"),
                rules.again_when_blocked,
                None,
            ),
        ]
        self._filling = True
        try:
            self._form.children = [self._control(*row) for row in rows]
        finally:
            self._filling = False

    def _control(self, name: str, label: str, value: Any, choices: Any) -> Any:
        """The control for an option. It is made once, so that it keeps the keyboard's focus."""
        if name not in self.controls:
            made = w.Checkbox(indent=False) if choices is None else w.Dropdown()
            made.observe(lambda change: self._edited(name, change.new), "value")
            self.controls[name] = made
        control = self.controls[name]
        with control.hold_sync():
            control.description = label
            if isinstance(choices, range):
                choices = [(str(n), n) for n in sorted({*choices[:LISTED_CHOICES], value})]
            if choices is not None and control.options != tuple(choices):
                control.options = tuple(choices)
            control.value = value
        return control

    def _edited(self, name: str, value: Any) -> None:
        if not self._filling:
            self._guard(lambda: self._change(name, value))


def seat_choices(seated: Iterable[object]) -> list[tuple[str, Any]]:
    """Who may take a seat. Few rulesets can be solved, so "perfect" is listed only if seated."""
    choices: list[tuple[str, Any]] = [
        (_("A person"), ""),
        (_("Careful bot"), "careful"),
        (_("Random bot"), "random"),
        (_("Runner bot"), "runner"),
        (_("Hunter bot"), "hunter"),
    ]
    for bot in seated:
        if all(bot != listed for _label, listed in choices):
            label = _("Perfect bot") if bot == "perfect" else _("Your own bot")
            is_taken = any(label == listed for listed, _bot in choices)
            choices.append((f"{label} ({len(choices) - 4})" if is_taken else label, bot))
    return choices


def _lengths(rules: Ruleset) -> list[tuple[str, int]]:
    most = side_pieces(rules.declaration, rules.options)
    short = [(_("Short: {n} to finish", n=n), n) for n in range(1, most)]
    return [*short, (_("Whole game"), most)]


def _changed(rules: Ruleset, name: str, value: Any) -> Ruleset:
    changed = ruleset(rules, **{"to_win": None, name: value})
    # A short game stays short, if the side still has enough pieces.
    if name != "to_win" and rules.changes.get("to_win", changed.to_win) < changed.to_win:
        return ruleset(changed, to_win=rules.to_win)
    return changed
