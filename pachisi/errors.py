"""What a caller's mistake raises. Each message names the cause, in the user's language."""

__all__ = [
    "BotError",
    "CalculationError",
    "PachisiError",
    "PlayError",
    "PositionError",
    "RulesError",
    "SaveError",
    "TallyError",
]


class PachisiError(ValueError):
    """Any mistake in a call to the package."""

    _was_shown = False

    def _render_traceback_(self) -> list[str]:
        # IPython calls this when the cell fails, and again for %tb.
        import traceback

        from ._support.jupyter import short_traceback

        was_shown, self._was_shown = self._was_shown, True
        if was_shown:
            return "".join(traceback.format_exception(self)).splitlines()
        return short_traceback(self)


class RulesError(PachisiError):
    """An unknown game or option, impossible dice, or rules under which a game cannot end."""


class PositionError(PachisiError):
    """Notation that cannot be read, a colour not in play, or a position against the rules."""


class PlayError(PachisiError):
    """A throw, move, undo or redo that is not possible now."""


class SaveError(PachisiError):
    """A game that cannot be written to a file, or a file that cannot be read as a game."""


class TallyError(PachisiError):
    """Counts that cannot be read, that can be read in two ways, or that do not add up."""


class BotError(PachisiError):
    """An unknown bot, or one that failed to choose a legal move."""


class CalculationError(PachisiError):
    """A question that has no exact answer as asked, or one past a size limit."""
