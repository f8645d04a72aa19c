"""What a file would give, and the choices that the reader offers about it."""

from typing import Any, NamedTuple

from ..errors import PachisiError
from ..randomisers import Dice
from .reading import read_bytes
from .tally import Tally


class Option(NamedTuple):
    value: object
    label: str
    total: int | None  # of throws, were this option chosen


class Choice(NamedTuple):
    argument: str
    label: str
    options: tuple[Option, ...]
    chosen: object
    several: bool = False


class Preview(NamedTuple):
    tally: Tally | None
    problem: str
    choices: tuple[Choice, ...]


def preview(data: bytes, dice: Dice, **choices: Any) -> Preview:
    try:
        return Preview(read_bytes(data, dice, **choices), "", ())
    except PachisiError as error:
        return Preview(None, str(error), ())
