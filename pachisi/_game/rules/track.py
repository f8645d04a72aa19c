"""Where a score takes a piece when nothing else is on the board.

For speed, the engine holds a piece as one integer, its *code*: twice its progress, plus one if it
is promoted. A set of squares is an integer too, with one bit for each square.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache, partial

from ..dice import Dice
from .board import Path
from .parts import Stop, Switches

CERTAIN = 256  # a threat is counted in 256ths, to stay in whole numbers

Steps = Sequence[int]  # the progress of each square that a piece steps on, the last included
# A lone piece's move: the progress reached, that square, the squares on the way that could be
# barred, and its steps. A plain tuple, as a named one is slow to unpack.
Leap = tuple[int, int, int, Steps]


def encode(progress: int, promoted: bool = False) -> int:
    return 2 * progress + int(promoted)


class _LeapsByCode(dict[int, Leap | Stop]):
    def __init__(self, work_out: Callable[[int], Leap | Stop]) -> None:
        self._work_out = work_out

    def __missing__(self, code: int) -> Leap | Stop:
        return self.setdefault(code, self._work_out(code))


class Track:
    """The paths of the colours in play, as the engine's look-up tables."""

    def __init__(
        self, paths: Sequence[Path], switches: Switches, dice: Dice, enter_on: Mapping[int, int]
    ) -> None:
        self.paths, self.switches, self.dice, self.enter_on = paths, switches, dice, enter_on
        # squares[colour][code] is the square that such a piece stands on: 0 when off the board.
        self.squares: list[list[int]] = []
        self.safe = 0
        bits: dict[Hashable, int] = {}
        for path in paths:
            by_progress = [0, *(bits.setdefault(square, 1 << len(bits)) for square in path.squares)]
            if not path.goal:
                by_progress[path.finish] = 0
            self.squares.append([by_progress[code >> 1] for code in range(2 * len(by_progress))])
            for progress in path.safe:
                self.safe |= by_progress[progress]
        # leaps(colour, score, free)[code] is `steps` with its squares. Every throw asks for it.
        self.leaps = cache(self._leaps)
        self.threats = cache(self._threats)

    def steps(
        self, path: Path, start: int, promoted: bool, score: int, free: bool = False
    ) -> Steps | Stop:
        """Where a score leads. `free` lets a waiting piece enter on any score."""
        end = start + score
        if score == 0:
            return Stop.NO_SCORE
        if start == 0:
            if score not in self.enter_on and not free:
                return Stop.NOT_AN_ENTRY
            end = score if self.switches.enter_at_score else 1
        if path.stairs and path.turn_in <= start < path.finish:
            return (start + 1,) if score == path.stairs[start - path.turn_in] else Stop.WRONG_STEP
        if path.stairs and end > path.turn_in:
            return Stop.PAST_THE_STAIRS
        if self.starts_lap(path, end, promoted):
            end = path.turn_in - (path.turn_in - end) % path.ring  # whole laps are not walked
            if end <= start:
                lap_start = path.turn_in - path.ring + 1
                return (*range(start + 1, path.turn_in + 1), *range(lap_start, end + 1))
        elif self.switches.grace_finishes and start == path.finish - 1 and score != 1:
            return (path.finish,) if score in self.enter_on else Stop.NEEDS_GRACE
        return range(start + 1, end + 1) if end <= path.finish else Stop.PAST_THE_FINISH

    def starts_lap(self, path: Path, count: int, promoted: bool) -> bool:
        """Whether a piece that counts up to this progress must go round again, not turn in."""
        return count > path.turn_in and self.switches.promotion and not promoted

    def _leaps(self, colour: int, score: int, free: bool = False) -> Mapping[int, Leap | Stop]:
        return _LeapsByCode(partial(self._leap, colour, score, free))

    def _leap(self, colour: int, score: int, free: bool, code: int) -> Leap | Stop:
        steps = self.steps(self.paths[colour], code >> 1, bool(code & 1), score, free)
        if isinstance(steps, Stop):
            return steps
        squares, crossed = self.squares[colour], 0
        if self.switches.blocks or not self.switches.jumping:
            crossed = sum({squares[2 * progress] for progress in steps[:-1]})
        return steps[-1], squares[2 * steps[-1]], crossed, steps

    def _threats(self, colour: int, code: int) -> Counter[int]:
        """The chance that a lone piece's next throw lands on each square."""
        chances: Counter[int] = Counter()
        for score, chance in self.dice.law:
            leap = self.leaps(colour, score)[code]
            if not isinstance(leap, Stop) and leap[1]:
                chances[leap[1]] += int(chance * CERTAIN)
        return chances
