"""Real throws: a class's counts, how they are read, and how they compare with a law."""

from ._samples import cowries, simulated, weldon
from ._tally import Tally

__all__ = ["Tally", "cowries", "simulated", "weldon"]
