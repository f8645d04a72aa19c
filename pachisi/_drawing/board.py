"""What all boards share. A board describes one quarter; the rest is that quarter, turned.

The unit is one square, the origin is the centre, and the first seat is at the bottom.
"""

from collections.abc import Iterator
from math import atan2, degrees
from typing import NamedTuple

from pachisi._game.rules.board import SEATS
from pachisi._game.rules.rulesets import Ruleset

from .markup import INK, PAINT, PAPER, Point, box, placed, points, tag, text


class Cell(NamedTuple):
    x: float
    y: float
    width: float = 1.0
    height: float = 1.0

    @property
    def size(self) -> float:
        return min(self.width, self.height)


class Board:
    """The geometry and scenery of a board. Subclasses fill in the first seat's quarter."""

    half: float  # from the centre to the edge of the picture
    figure: str  # the shape of the pieces
    mark = INK  # the colour of the crosses on safe squares

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.route = rules.route
        self.quarter = self.route.ring // SEATS
        self.colours = rules.declaration.colours
        self._writings: dict[str | None, str] = {}

    def ring_cell(self, index: int) -> Cell:
        """A ring square of the first quarter, counted from the gate."""
        raise NotImplementedError

    def lane_cell(self, depth: int) -> Cell:
        """A square of the first seat's lane, counted inwards from the ring."""
        raise NotImplementedError

    def ground(self) -> Iterator[str]:
        """What lies under the quarters."""
        raise NotImplementedError

    def scenery(self, seat: int) -> Iterator[str]:
        """A seat's quarter, drawn as if it were the first."""
        raise NotImplementedError

    def labels(self) -> dict[int, str]:
        """What is written on squares, by progress."""
        return {}

    def waiting_cells(self) -> list[Cell]:
        """Where waiting pieces stand: a cell each, or one for the stack."""
        raise NotImplementedError

    def finished_cell(self) -> Cell:
        """Where finished pieces are stacked."""
        raise NotImplementedError

    def goal_cell(self) -> Cell:
        """Where the finishing move ends."""
        return self.finished_cell()

    def turned(self, cell: Cell, quarters: int) -> Cell:
        x, y, width, height = cell
        for _ in range(quarters % SEATS if self.rules.declaration.clockwise else -quarters % SEATS):
            x, y, width, height = -y, x, height, width
        return Cell(x, y, width, height)

    def cell(self, seat: int, progress: int) -> Cell:
        """Where a seat's piece is at this progress."""
        route = self.route
        square = self.rules.board[seat].ring_square(progress)
        if square is not None:
            quarters, index = divmod(square, self.quarter)
            return self.turned(self.ring_cell(index), quarters)
        if progress == 0:
            cell = self.waiting_cells()[0]
        elif progress == route.finish:
            cell = self.goal_cell()
        else:
            outwards = progress < route.gate
            cell = self.lane_cell(route.gate - progress if outwards else progress - route.turn_in)
        return self.turned(cell, seat)

    def background(self) -> str:
        """The empty board."""
        turn = 90 if self.rules.declaration.clockwise else -90
        quarters = (
            tag("g", self.scenery(seat), transform=f"rotate({turn * seat})")
            for seat in range(SEATS)
        )
        return tag("g", self.ground(), quarters, self._marks())

    def writing(self, numbered: str | None) -> str:
        """The labels of the squares, with the progress numbers of the colour `numbered`."""
        if numbered not in self._writings:
            seat = None if numbered is None else self.colours.index(numbered)
            numbers = () if seat is None else self._numbers(seat)
            self._writings[numbered] = tag("g", self._labels(seat), numbers)
        return self._writings[numbered]

    def _marks(self) -> Iterator[str]:
        route = self.route
        for progress in range(route.gate, route.gate + route.ring):
            if route.is_safe(progress):
                cell = self.cell(0, progress)
                yield tag(
                    "path",
                    class_="safe",
                    d="M-.36-.36L.36.36M-.36.36L.36-.36",
                    transform=placed(cell.x, cell.y, scale=cell.size),
                    stroke=self.mark,
                    stroke_width=0.09,
                )

    def _labels(self, numbered: int | None) -> Iterator[str]:
        for seat, colour in enumerate(self.colours):
            for progress, label in self.labels().items():
                x, y, *_ = self.cell(seat, progress)
                ink = PAINT[colour][2]
                if seat == numbered and self.route.stairs:  # beside its progress number
                    yield text(label, x - 0.25, y, 0.5, fill=ink)
                    yield text(progress, x + 0.18, y + 0.05, 0.33, fill=ink, font_weight="normal")
                elif seat == numbered:  # the progress numbers take the middle
                    yield text(label, x - 0.33, y - 0.3, 0.26, fill=ink)
                else:
                    yield text(label, x, y, 0.56, fill=ink)

    def _numbers(self, seat: int) -> Iterator[str]:
        places: dict[Cell, list[int]] = {}
        route = self.route
        # Steps carry their numbers with their labels, and only a goal's last place is a square.
        last = route.turn_in if route.stairs else route.finish - (not route.goal)
        for progress in range(1, last + 1):
            places.setdefault(self.cell(seat, progress), []).append(progress)
        halo = {"stroke": PAPER, "stroke_width": 5, "paint_order": "stroke"}
        numbers = (
            text(
                progress,
                cell.x,
                cell.y + (row - (len(both) - 1) / 2) * 0.42 * cell.size,
                cell.size * (0.46 if len(both) == 1 and progress < 100 else 0.38),
            )
            for cell, both in places.items()
            for row, progress in enumerate(both)
        )
        yield tag("g", numbers, class_="numbers", fill=INK, **halo)


def square(cell: Cell, **style: object) -> str:
    return box(cell.x, cell.y, cell.width, cell.height, **style)


def centre_triangle(**style: object) -> str:
    """A seat's quarter of the three-by-three centre."""
    return tag("polygon", points=points([(0, 0), (-1.5, 1.5), (1.5, 1.5)]), **style)


def arrow(start: Point, end: Point, colour: str, width: float = 0.1) -> str:
    """An arrow that shows the direction of play."""
    angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    head = tag("path", d="M-2.2-2.2L0 0L-2.2 2.2", transform=placed(*end, angle, width))
    return tag(
        "g",
        tag("polyline", points=points([start, end]), stroke_width=width),
        head,
        class_="direction",
        stroke=colour,
        fill="none",
    )
