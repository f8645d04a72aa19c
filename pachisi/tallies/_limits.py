"""How large a tally may be. docs/tallies.md states these."""

from pachisi._support.i18n import N_, _
from pachisi._support.numerals import format_number
from pachisi.errors import TallyError

MAX_MEGABYTES = 20

SIZE = N_("MB"), MAX_MEGABYTES
UNPACKED = N_("MB once unpacked"), 100
CELLS = N_("cells"), 3_000_000
GROUPS = N_("groups"), 1_000
OUTCOMES = N_("different outcomes"), 1_000
THROWS = N_("throws"), 100_000_000


def check(limit: tuple[str, int], asked: float) -> None:
    what, most = limit
    if asked > most:
        message = N_("This tally is too large: the limit is {most} {what}.")
        raise TallyError(_(message, most=format_number(most), what=_(what)))
