"""One cell of a tally, and its place."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ..arguments import shown
from ..errors import TallyError
from ..i18n import _, later
from .headings import SUMMARIES, Role, heading
from .questions import OpenChoiceError, worded

_NUMBER = re.compile(r"([-+]?\d{1,30}|(?=[.,]\d))(?:[.,](\d{0,30}))?(?:e([-+]?\d\d?))? ?(%?)", re.I)
_GROUPED = re.compile(r"-?[1-9]\d{0,2}([ '’,.])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_FRACTION = re.compile(r"(\d{1,30}) ?/ ?([1-9]\d{0,30})")
_DASHES = {"-", "–", "—", "/"}  # as people write "none"
FORMULA_STARTS = ("=", "+", "-", "@")


@dataclass(frozen=True, eq=False)  # compared by identity, so that a million are counted quickly
class Cell:
    text: str
    value: Fraction | None = None
    unit: Fraction = Fraction(0)  # of its last digit
    whole: int | None = None  # the value, if it is plainly a whole number
    outcome: int | None = None  # the same, or the number in a heading like "Face 3"
    role: Role | None = None
    is_doubtful: bool = False  # 1,234 is a thousand and more, or one and a bit

    @property
    def is_word(self) -> bool:
        return not (self is BLANK or self.is_number) and self.outcome is None

    @property
    def is_number(self) -> bool:
        return self.value is not None or self.text.isdecimal()

    @property
    def is_run(self) -> bool:
        """Whether it has too many digits for one throw, a slip of the finger or a class's count."""
        return self.text.isdecimal() and len(self.text) > 4

    @property
    def is_summary(self) -> bool:
        return self.role in SUMMARIES

    def heads(self, *roles: Role) -> bool:
        """Whether it is a heading such as "Throw", and not one of several, such as "Throw 2"."""
        is_one_of_many = self.role is Role.NAME or re.search(r"[1-9]|\w [A-Z]\W*$", self.text)
        return self.role in roles and self.outcome is None and not is_one_of_many


BLANK = Cell("")


def read_cell(written: str, thousands: str | None = None) -> Cell:
    text = " ".join(written.split())
    if not text or text in _DASHES:
        return BLANK
    if text.startswith("'") and text[1:].startswith(FORMULA_STARTS):
        text = text[1:]  # the apostrophe only kept a spreadsheet from running it
    digits, is_doubtful = text.removeprefix("'").replace("−", "-"), False
    if grouped := _GROUPED.fullmatch(digits):
        mark = grouped[1]
        could_be_decimal = mark in ",." and bool(_NUMBER.fullmatch(digits))
        is_doubtful = could_be_decimal and thousands is None
        if mark == thousands or not could_be_decimal:
            digits = digits.replace(mark, "")
    if parts := _NUMBER.fullmatch(digits):
        decimals = parts[2] or ""
        unit = Fraction(10) ** (int(parts[3] or 0) - len(decimals) - 2 * bool(parts[4]))
        value = int(parts[1] + decimals) * unit
        whole = int(value) if value.denominator == 1 and not (parts[4] or is_doubtful) else None
        return Cell(text, value, unit, whole, whole, is_doubtful=is_doubtful)
    if parts := _FRACTION.fullmatch(digits):
        return Cell(text, Fraction(int(parts[1]), int(parts[2])))
    outcome, role = heading(text)
    return Cell(text, outcome=outcome, role=role)


class Place(NamedTuple):
    """Where a cell is, with the headings that name its row and its column."""

    row: int
    column: int
    row_name: str = ""
    column_name: str = ""

    def error(self, cause: str) -> TallyError:
        row, column = (
            f"{n} ({shown(name)})" if name else n
            for n, name in ((self.row, self.row_name), (self.column, self.column_name))
        )
        return TallyError(
            _("Row {row}, column {column}: {cause}", row=row, column=column, cause=cause)
        )


def as_count(cell: Cell, place: Place) -> int:
    if cell is BLANK:
        return 0
    if cell.whole is not None and cell.whole >= 0:
        return cell.whole
    text = shown(cell.text)
    if cell.is_doubtful:
        mark = cell.text[-4]
        cause = _(
            "{text} may be {whole} or a decimal number.",
            text=text,
            whole=cell.text.replace(mark, ""),
        )
        raise OpenChoiceError(str(place.error(cause)), "thousands", worded(mark))
    if cell.text.startswith("="):
        cause = later("the formula {text} has no value yet. Save the file from a spreadsheet.")
    elif cell.value is None:
        cause = later("{text} is not a number.")
    else:
        cause = (
            later("{text} is negative.")
            if cell.value < 0
            else later("{text} is not a whole number.")
        )
    raise place.error(_(cause, text=text))
