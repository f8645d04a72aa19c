"""What the reader asks where two readings are possible, and what each answer would give."""

from collections.abc import Callable, Mapping
from typing import Any

from ..errors import TallyError
from ..i18n import _, later, one_of
from ..numerals import some_throws

Choices = dict[str, Any]
Count = Callable[[Choices], int]  # how many throws a file gives

WORDS: dict[object, str] = {
    "rows": later("counts, with one group in each row"),
    "columns": later("counts, with one outcome in each row"),
    "raw": later("the result of each throw"),
    True: later("a total"),
    False: later("a group"),
    ",": later("a comma marks thousands"),
    ".": later("a point marks thousands"),
}
VALUES: Choices = {"layout": ["rows", "columns", "raw"], "thousands": [",", "."]}


class OpenChoiceError(TallyError):
    """A doubt that `argument` settles. Each option is a value of it, with its meaning in words."""

    def __init__(self, cause: str, argument: str, options: Mapping[Any, str]) -> None:
        super().__init__(cause)
        self.argument, self.options = argument, options

    def answered(self, count: Count, given: Choices) -> TallyError:
        """The question with each answer's total. One that would fail is not advised."""
        advice, faults = [], []
        for value, words in self.options.items():
            total = total_with(count, given | {self.argument: value})
            typed = repr(list(value) if isinstance(value, tuple) else value)
            if isinstance(total, TallyError):
                faults.append(_("Not read as {what}: {why}", what=words or typed, why=total))
            else:
                gives = ", ".join(filter(None, [words, total and some_throws(total)]))
                advice.append(f"{self.argument}={typed}" + f" ({gives})" * bool(gives))
        choose = [_("Choose {names}.", names=one_of(advice))] if advice else []
        return TallyError(" ".join([str(self), *choose, *faults[:2]]))


def worded(*values: object) -> dict[Any, str]:
    return {value: _(WORDS[value]) for value in values}


def total_with(count: Count, given: Choices) -> int | TallyError | None:
    """How many throws these choices give, or why they fail, or None if that hangs on others."""
    try:
        return count(given)
    except OpenChoiceError as doubt:
        if doubt.argument in given:
            return doubt
        totals = [total_with(count, given | {doubt.argument: value}) for value in doubt.options]
        sound = {total for total in totals if not isinstance(total, TallyError)}
        return None if len(sound) > 1 else next(iter(sound or totals), doubt)
    except TallyError as error:
        return error
