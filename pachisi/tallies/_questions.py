"""What the reader asks where two readings are possible, and what each answer would give."""

from collections.abc import Callable, Mapping
from typing import Any

from pachisi._support.arguments import shown
from pachisi._support.i18n import N_, _, one_of
from pachisi._support.numerals import some_throws
from pachisi.errors import TallyError

Choices = dict[str, Any]
Count = Callable[[Choices], int]  # how many throws a file gives
_WORDS: dict[object, str] = {
    "rows": N_("counts, with one group in each row"),
    "columns": N_("counts, with one outcome in each row"),
    "raw": N_("the result of each throw"),
    True: N_("a total"),
    False: N_("a group"),
    ",": N_("a comma marks thousands"),
    ".": N_("a point marks thousands"),
}
VALUES: Choices = {"layout": ["rows", "columns", "raw"], "thousands": [",", "."]}


class OpenChoiceError(TallyError):
    """A doubt that `argument` settles. Each option is a value of it, with its meaning in words."""

    def __init__(self, cause: str, argument: str, options: Mapping[Any, str]) -> None:
        super().__init__(cause)
        self.argument, self.options = argument, options


def worded(*values: object) -> dict[Any, str]:
    return {value: _(_WORDS[value]) for value in values}


def answers(count: Count, given: Choices) -> list[tuple[Choices, int | TallyError]]:
    """Each way to settle what these choices leave open, with its total or why it fails."""
    try:
        return [(given, count(given))]
    except OpenChoiceError as doubt:
        ways = [given | {doubt.argument: v} for v in doubt.options if doubt.argument not in given]
        return [answer for way in ways for answer in answers(count, way)] or [(given, doubt)]
    except TallyError as error:
        return [(given, error)]


def advice(doubt: OpenChoiceError, count: Count, given: Choices) -> TallyError:
    """The question with each answer's total. One that would fail is not advised."""
    sound, faults = [], []
    for value, words in doubt.options.items():
        for choices, total in answers(count, given | {doubt.argument: value}):
            new = [name for name in choices if name == doubt.argument or name not in given]
            values = (list(choices[n]) if n == "columns" else choices[n] for n in new)
            typed = ", ".join(map("{}={!r}".format, new, values))
            if isinstance(total, int):
                sound.append(f"{typed} ({words + ', ' * bool(words)}{some_throws(total)})")
            elif len(new) == 1 and (words or not sound):
                faults.append(_("Not read as {what}: {why}", what=words or shown(value), why=total))
    choose = [_("Choose {names}.", names=one_of(sound))] if sound else []
    return TallyError(" ".join([str(doubt), *faults[:2], *choose]))
