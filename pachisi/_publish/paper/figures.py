"""The package's pictures and scoring tables, made fit for a page."""

import re
from io import BytesIO

from reportlab.graphics.shapes import Drawing
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Image
from svglib.svglib import svg2rlg

from pachisi._drawing.card import scoring_rows
from pachisi._drawing.cloth import CRIMSON, FLOOR
from pachisi._drawing.houses import LEAF, SAND
from pachisi._drawing.markup import GOLD, INK, PAINT
from pachisi._drawing.pictures import board_of
from pachisi._game.dice import Dice, Lots
from pachisi._game.rules.rulesets import Ruleset

from .layout import SMALL, grid, words

DIAGRAM_SQUARE = 5.6 * mm  # for its number to be read
NARROWEST, WIDEST = 74 * mm, 104 * mm  # of a diagram, which has text beside it

# The dark floor becomes white to save ink, so the pale arrows on it become dark.
_ON_WHITE = f'[fill="{FLOOR}"] {{fill: #fff}} .direction[stroke="{GOLD}"] {{stroke: {INK}}}'

# In a diagram the background, which is the first group, fades so that the pieces stand out.
_PALER = {paint: tint for paint, tint, _ink in PAINT.values()}
_PALER |= {CRIMSON: "#dba9a9", SAND: "#fff", LEAF: "#e9eddc"}
_FADED = (
    "".join(f'title + g [fill="{dark}"] {{fill: {pale}}}' for dark, pale in _PALER.items())
    + f"title + g + g text {{fill: {INK}}} .numbers {{stroke: none}}"
    + "title + g .direction {stroke: #999} .safe {stroke: #fff}"
)


def picture(source: str, width: float, style: str = "") -> Drawing:
    """An SVG picture, so many points wide."""
    # Svglib 1 applies a style only to what comes after it.
    styled = source.replace(">", f"><style>{_ON_WHITE}{style}</style>", 1)
    drawing = svg2rlg(BytesIO(styled.encode()))
    assert drawing
    scale = width / drawing.width
    drawing.scale(scale, scale)
    drawing.width, drawing.height = width, scale * drawing.height
    return drawing


def bitmap(png: bytes, pixel: float, widest: float) -> Image:
    """A PNG picture with pixels of this size, or smaller ones if it would be too wide."""
    image = Image(BytesIO(png))
    scale = min(pixel, widest / image.imageWidth)
    image.drawWidth, image.drawHeight = scale * image.imageWidth, scale * image.imageHeight
    return image


def scoring(dice: Dice) -> list[Flowable]:
    """What each fall of lots scores. A die needs no table."""
    if not isinstance(dice, Lots):
        return []
    rows = [[words("", SMALL, lead=name), *row] for name, row in scoring_rows(dice).items()]
    return [grid(rows, [24 * mm] + [7.4 * mm] * len(dice.table), ("ALIGN", "CENTER"))]


def diagram(source: str, rules: Ruleset) -> Drawing:
    """A small board. Red, green and blue print as one grey, so only red pieces stay dark."""
    for paint, _tint, ink in (PAINT["green"], PAINT["blue"]):
        piece = f'fill="{paint}" stroke="{INK}" stroke-width="0.04"(/><path .*?<text [^>]*)"{ink}"'
        outlined = rf'fill="#fff" stroke="{paint}" stroke-width="0.1"\1"{INK}"'
        source = re.sub(piece, outlined, source)
    width = 2 * board_of(rules).half * DIAGRAM_SQUARE
    return picture(source, min(max(width, NARROWEST), WIDEST), _FADED)
