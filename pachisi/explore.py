"""Explorers: small widgets, each with one idea to handle. Without ipywidgets, each is a picture."""

from importlib import import_module
from typing import Any

from .extras import has_widgets
from .randomisers import Dice
from .rules.rulesets import Ruleset, as_dice, as_lots, as_rules

__all__ = ["lots", "spread", "tally", "throws"]


def throws(rules: Ruleset | Dice | str, *, seed: int | None = None, law: bool = True) -> Any:
    """Throw once, ten or a thousand times, and watch the frequencies approach the law.

    `law=False` hides the exact law at first, for a learner who has yet to work it out.
    """
    return _either("explorers.ThrowsExplorer", "StillThrows")(as_dice(rules), seed, bool(law))


def lots(rules: Ruleset | Dice | str = "darion") -> Any:
    """Slide p or the number of lots, or edit their scores. The result's `dice` follows."""
    return _either("explorers.LotsExplorer", "StillLots")(as_lots(rules))


def spread(rules: Ruleset | str, throws: int = 5) -> Any:
    """Slide the number of throws, and watch a lone piece's chances spread round the board."""
    return _either("explorers.SpreadExplorer", "StillSpread")(as_rules(rules), throws)


def tally(rules: Ruleset | Dice | str, file: str = "tally.csv", *, law: bool = True) -> Any:
    """Gather real throws: type, tap, paste or upload. The result's `tally` follows the grid.

    Every count is saved as it is made, in `file`, and the grid starts from that file next time.
    Other classes get files of their own beside it. In code, `enter(group, counts)` fills a row.
    """
    return _either("collecting.Collector", "StillCollector")(as_dice(rules), str(file), bool(law))


def _either(widget: str, still: str) -> Any:
    """Imported only now, as ipywidgets is slow to load and may be missing."""
    path = f"widgets.{widget}" if has_widgets() else f"stills.explorers.{still}"
    module, _dot, name = path.rpartition(".")
    return getattr(import_module(f".{module}", __package__), name)
