"""How large a tally may be. docs/tallies.md states these."""

from ..errors import TallyError
from ..i18n import _, later
from ..numerals import format_number

MAX_MEGABYTES = 20

SIZE = later("MB"), MAX_MEGABYTES
UNPACKED = later("MB once unpacked"), 100
CELLS = later("cells"), 3_000_000
GROUPS = later("groups"), 1_000
OUTCOMES = later("different outcomes"), 1_000
THROWS = later("throws"), 100_000_000


def check(limit: tuple[str, int], asked: float) -> None:
    what, most = limit
    if asked > most:
        message = later("This tally is too large: the limit is {most} {what}.")
        raise TallyError(_(message, most=format_number(most), what=_(what)))
