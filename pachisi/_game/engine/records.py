"""The saved game: a versioned JSON file. docs/saves.md describes the format."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from pachisi._support import files
from pachisi._support.arguments import count, shown
from pachisi._support.i18n import _
from pachisi.errors import PachisiError, SaveError

from ..dice import MAX_SCORE, Dice, Die, Lots, Sum
from ..rules.rulesets import Ruleset, ruleset

FORMAT = "pachisi-game"
VERSION = 2
MAX_MEGABYTES = 5
MAX_ROLL_OFF = 10_000


class Record(NamedTuple):
    rules: Ruleset
    seed: int
    position: str
    first: str
    roll_off: tuple[dict[str, int], ...]
    scores: Sequence[int]
    moves: Sequence[str]  # one fewer than the scores if the last throw is pending
    undone: int
    bots: dict[str, str] | None = None  # by player; None if the file does not say who plays


def encoded(record: Record) -> bytes:
    moves = [*record.moves, None]
    fields = {
        "format": FORMAT,
        "version": VERSION,
        "game": record.rules.name,
        # Defaults are written too, so that a save never depends on them.
        "options": {name: _option_to_json(value) for name, value in record.rules.options.items()},
        "seed": record.seed,
        "position": record.position,
        "first": record.first,
        "roll_off": record.roll_off,
        "undone": record.undone,
        "bots": record.bots,
    }
    # One line for each field and each throw, for people who open the file.
    head = "".join(f' "{name}": {json.dumps(value)},\n' for name, value in fields.items())
    throws = ",".join(f"\n  {json.dumps(pair)}" for pair in zip(record.scores, moves, strict=False))
    data = f'{{\n{head} "throws": [{throws}\n ]\n}}\n'.encode()
    if len(data) > MAX_MEGABYTES * 10**6:
        raise SaveError(_("This game is too long to save: the limit is {n} MB.", n=MAX_MEGABYTES))
    return data


@contextmanager
def reading(path: str | os.PathLike[str]) -> Iterator[Record]:
    """Give the file's record. A mistake found while replaying it is reported as damage."""
    document = files.read_document(path, FORMAT, VERSION, MAX_MEGABYTES)
    try:
        yield _record(document)
    except PachisiError as error:
        raise SaveError(_("{path} is damaged. {cause}", path=path, cause=error)) from None


def _record(document: Mapping[str, Any]) -> Record:
    def field(name: str, kind: type) -> Any:
        if type(document.get(name)) is not kind:
            raise _wrong_field(name)
        return document[name]

    if field("version", int) < 1:
        raise _wrong_field("version")
    options = {name: _option_from_json(name, v) for name, v in field("options", dict).items()}
    rules = ruleset(field("game", str), **options)

    roll_off = tuple(field("roll_off", list))
    players, possible = rules.seating.players, rules.dice.scores
    for scores in roll_off:
        if not (isinstance(scores, dict) and scores) or not all(
            player in players and score in possible for player, score in scores.items()
        ):
            raise _wrong_field("roll_off")

    bots = None if document.get("bots") is None else field("bots", dict)
    if bots and not all(player in players and type(bot) is str for player, bot in bots.items()):
        raise _wrong_field("bots")

    throws = field("throws", list)
    for n, throw in enumerate(throws, 1):
        match throw:
            case [int(), str()]:
                pass
            case [int(), None] if n == len(throws):
                pass
            case _:
                raise SaveError(_("Throw {n} is not a score with its move.", n=n))
    return Record(
        rules=rules,
        seed=field("seed", int),
        position=field("position", str),
        first=field("first", str),
        roll_off=roll_off,
        scores=[score for score, _move in throws],
        moves=[move for _score, move in throws if move is not None],
        undone=count(field("undone", int), "undone", 0, len(throws), SaveError),
        bots=bots,
    )


def _wrong_field(name: str) -> SaveError:
    return SaveError(_("Its field {name} is missing or wrong.", name=shown(name)))


def _option_to_json(value: object) -> object:
    match value:
        case Die(faces=faces, weights=weights):
            return {"faces": faces, "weights": [str(weight) for weight in weights]}
        case Lots(table=table, p=p, kind=kind):
            return {"table": table, "p": str(p), "kind": kind}
        case Sum(terms=terms, blank=blank):
            return {"sum": [_option_to_json(term) for term in terms], "blank": blank}
        case Mapping():
            return sorted(value.items())
        case frozenset():
            return sorted(value)
    return value


def _option_from_json(name: str, value: Any) -> object:
    if name == "dice":
        return _dice_from_json(value)
    if name == "enter_on":
        try:
            return dict(value)
        except (TypeError, ValueError):
            raise _wrong_field(name) from None
    return value


def _dice_from_json(value: object, depth: int = 0) -> Dice:
    match value:
        case {"faces": list(faces), "weights": list(weights)}:
            return Die(faces, weights)
        case {"table": list(table), "p": str(p), "kind": str(kind)}:
            return Lots(table, p, kind=kind)
        case {"sum": [_, *_] as terms, "blank": blank} if depth < 2:
            parts = tuple(_dice_from_json(term, depth + 1) for term in terms)
            return Sum(parts, count(blank, "blank", 0, MAX_SCORE, SaveError))
    raise _wrong_field("dice")
