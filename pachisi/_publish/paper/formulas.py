"""The lessons' LaTeX, set by matplotlib. It knows no environments, so they become tables."""

import re
from base64 import b64encode
from functools import cache
from io import BytesIO

from matplotlib.font_manager import FontProperties
from matplotlib.mathtext import MathTextParser, math_to_image
from reportlab.lib.units import inch
from reportlab.platypus import Flowable, Table

from .figures import bitmap
from .layout import BODY, WIDTH, table

DPI = 400
_FONT = FontProperties(size=BODY.fontSize, math_fontfamily="dejavusans")
_ROW = re.compile(r"\\\\(?:\[\w+\])?")
_MATRIX = re.compile(
    r"(?:\\left.)?\\begin\{[bp]?matrix\}(.*?)\\end\{[bp]?matrix\}(?:\\right.)?", re.S
)
_SPELLINGS = {
    r"\\displaystyle|\\limits|\\(begin|end)\{aligned\}|&": "",
    r"\\([lg])e\b": r"\\\1eq",
    r"\\tfrac": r"\\frac",
    r"\s+": " ",
}


@cache
def _typeset(latex: str) -> tuple[bytes, float]:
    """A PNG picture, and how far it hangs below the line."""
    for spelling, known in _SPELLINGS.items():
        latex = re.sub(spelling, known, latex)
    file = BytesIO()
    math_to_image(f"${latex}$", file, _FONT, DPI, "png")
    return file.getvalue(), MathTextParser("path").parse(f"${latex}$", prop=_FONT).depth


def inline(latex: str) -> str:
    """A formula as the markup of a paragraph."""
    png, depth = _typeset(latex)
    image = bitmap(png, inch / DPI, WIDTH)
    size = f'width="{image.drawWidth}" height="{image.drawHeight}" valign="{-depth}"'
    return f'<img src="data:image/png;base64,{b64encode(png).decode()}" {size}/>'


def displayed(latex: str) -> Table:
    """A formula on lines of its own."""
    latex = latex.replace(r"\displaystyle", "")
    if not _MATRIX.search(latex):
        return _fitted([[_large(row)] for row in _ROW.split(latex)])
    parts = enumerate(_MATRIX.split(latex))  # each odd one is the inside of a matrix
    row = [_matrix(text) if n % 2 else _large(text) for n, text in parts if text.strip()]
    return _fitted([row])


def _fitted(rows: list[list[Flowable]], *commands: tuple[str, str]) -> Table:
    columns = zip(*rows, strict=True)
    widths = [max(cell.wrap(WIDTH, 0)[0] for cell in column) + 12 for column in columns]
    return table(rows, ("VALIGN", "MIDDLE"), *commands, colWidths=widths, spaceAfter=4)


def _large(latex: str) -> Flowable:
    png, _depth = _typeset(latex.replace(r"\frac", r"\dfrac"))
    return bitmap(png, inch / DPI, 0.9 * WIDTH)


def _matrix(inside: str) -> Table:
    # Fractions on one line keep a large matrix short.
    flat = re.sub(r"\\frac\{(\w+)\}\{(\w+)\}", r"\1/\2", inside)
    rows = [[_large(entry) for entry in row.split("&")] for row in _ROW.split(flat)]
    body = _fitted(rows, ("ALIGN", "CENTER"))
    flush = [(side + "PADDING", 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")]
    matrix = table([["", body, ""]], *flush, colWidths=[3, body.wrap(WIDTH, 0)[0], 3])
    for column, side in ((0, "LINEBEFORE"), (2, "LINEAFTER")):  # square brackets
        edges = (side, "LINEABOVE", "LINEBELOW")
        matrix.setStyle([(edge, (column, 0), (column, 0), 0.8, "black") for edge in edges])
    return matrix
