"""What the reader asks where two readings are possible."""

from collections.abc import Mapping
from typing import Any

from ..errors import TallyError
from ..i18n import _, later, one_of

OPTIONS: dict[str, dict[Any, str]] = {
    "layout": {
        "rows": later("counts, with one group in each row"),
        "columns": later("counts, with one outcome in each row"),
        "raw": later("the result of each throw"),
    },
    "totals": {True: later("a total"), False: later("a group")},
    "thousands": {",": later("a comma marks thousands"), ".": later("a point marks thousands")},
}


def options_of(argument: str) -> dict[Any, str]:
    return {value: _(label) for value, label in OPTIONS[argument].items()}


class Question(TallyError):
    """A doubt that `argument` settles. Each option is a value of it, with its meaning in words."""

    def __init__(self, cause: str, argument: str, options: Mapping[Any, str] | None = None) -> None:
        self.cause, self.argument, self.options = cause, argument, options or options_of(argument)
        super().__init__(self.advice(self.options))

    def advice(self, options: Mapping[Any, str]) -> str:
        choices = (
            f"{self.argument}={list(value) if isinstance(value, tuple) else value!r}"
            + (f" ({words})" if words else "")
            for value, words in options.items()
        )
        return self.cause + " " + _("Choose {names}.", names=one_of(choices))
