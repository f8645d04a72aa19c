"""What the reader asks where two readings are possible."""

from collections.abc import Mapping
from typing import Any

from ..errors import TallyError
from ..i18n import _, later, one_of

_OPTIONS: dict[str, dict[Any, str]] = {
    "layout": {
        "rows": later("counts, with one group in each row"),
        "columns": later("counts, with one outcome in each row"),
        "raw": later("the result of each throw"),
    },
    "totals": {True: later("a total"), False: later("a group")},
    "thousands": {",": later("a comma marks thousands"), ".": later("a point marks thousands")},
}


def options_of(argument: str) -> dict[Any, str]:
    return {value: _(label) for value, label in _OPTIONS.get(argument, {}).items()}


class QuestionError(TallyError):
    """A doubt that `argument` settles. Each option is a value of it, with its meaning in words."""

    def __init__(self, cause: str, argument: str, options: Mapping[Any, str]) -> None:
        self.cause, self.argument, self.options = cause, argument, options
        choices = (
            f"{argument}={list(value) if isinstance(value, tuple) else value!r}"
            + (f" ({words})" if words else "")
            for value, words in options.items()
        )
        super().__init__(f"{cause} {_('Choose {names}.', names=one_of(choices))}")
