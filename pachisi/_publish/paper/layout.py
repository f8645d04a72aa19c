"""What all pages share: type, tables, room to write, and the PDF itself."""

from collections.abc import Iterable, Sequence
from html import escape
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

import matplotlib
from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    Flowable,
    Frame,
    PageTemplate,
    Paragraph,
    Table,
    XPreformatted,
)
from svglib.fonts import register_font

from pachisi._support.i18n import _, language

from .checksum import BLANK, with_checksum

PAPERS = {"a4": A4, "letter": LETTER}
WIDTH = 186 * mm  # of the text on either paper, so that a board is the same size on both
MARGIN = 14 * mm
LINE = 8 * mm  # of handwriting

SANS, MONO = "DejaVuSans", "DejaVuSansMono"
_FACES = ("", "-Bold", "-Oblique", "-BoldOblique")
_FONTS = {
    family + face: str(Path(matplotlib.get_data_path(), "fonts", "ttf", f"{family}{face}.ttf"))
    for family in (SANS, MONO)
    for face in _FACES
}
for _name, _file in _FONTS.items():
    pdfmetrics.registerFont(TTFont(_name, _file))
for _weight, _name in {"normal": SANS, "bold": SANS + "-Bold"}.items():  # for the pictures
    register_font("DejaVu Sans", _FONTS[_name], _weight, rlgFontName=_name)
for _family in (SANS, MONO):
    pdfmetrics.registerFontFamily(_family, *(_family + face for face in _FACES))
rl_config.useA85 = 0  # encoding pictures as ASCII85 would take most of the time


def _style(size: float, font: str = SANS, **more: Any) -> ParagraphStyle:
    usual: dict[str, Any] = {"leading": 1.35 * size, "spaceAfter": 4, "bulletFontName": SANS}
    return ParagraphStyle("", fontName=font, fontSize=size, **usual | more)


BODY = _style(10)
TITLE = _style(16, SANS + "-Bold", spaceAfter=6, keepWithNext=True)
HEADING = _style(12, SANS + "-Bold", spaceBefore=9, keepWithNext=True)
QUESTION = _style(10, spaceBefore=9)
SMALL = _style(8.5, spaceAfter=2)
ITEM = _style(9.5, leftIndent=14, bulletIndent=3, bulletFontSize=9.5, spaceAfter=2)
OPTION = _style(10, leftIndent=22, bulletIndent=4, bulletFontSize=13)
CELL = _style(9.5, spaceAfter=0)
CENTRED = _style(10, alignment=1, spaceAfter=0)
CODE = _style(9, MONO)


class Document(NamedTuple):
    title: str
    story: list[Flowable]


def escaped(text: object) -> str:
    """Text as markup. Reportlab would break a line at a narrow no-break space."""
    return escape(str(text)).replace("\u202f", "\u00a0")


def words(
    text: object, style: ParagraphStyle = BODY, *, lead: str = "", bullet: str = ""
) -> Paragraph:
    """Plain text, after a lead in bold."""
    bold = f"<b>{escaped(lead)}</b> " if lead else ""
    return Paragraph(bold + escaped(text), style, bulletText=bullet or None)


def code(source: str, style: ParagraphStyle = CODE) -> Flowable:
    return XPreformatted(escape(source.expandtabs().rstrip()), style)


def table(rows: Sequence[list[Any]], *commands: tuple[Any, ...], **settings: Any) -> Table:
    """A table with no rules of its own. A command is a name and its values, for every cell."""
    style: list[Any] = [
        (name, (0, 0), (-1, -1), *values) for name, *values in (("FONT", SANS), *commands)
    ]
    return Table(rows, style=style, hAlign="LEFT", **settings)


def grid(
    rows: Sequence[list[Any]],
    widths: Sequence[float],
    *commands: tuple[Any, ...],
    **settings: Any,
) -> Table:
    ruled = ("GRID", 0.6, "black"), ("VALIGN", "MIDDLE")
    return table(rows, *ruled, *commands, colWidths=widths, spaceBefore=4, spaceAfter=8, **settings)


def beside(left: Iterable[Flowable], right: Iterable[Flowable], right_width: float) -> Table:
    """Two columns, which stay on one page."""
    flush = ("VALIGN", "TOP"), ("LEFTPADDING", 0), ("RIGHTPADDING", 0)
    widths = [WIDTH - right_width - 5 * mm, 5 * mm, right_width]
    return table(
        [[list(left), "", list(right)]], *flush, colWidths=widths, spaceBefore=4, spaceAfter=4
    )


def lines(count: int, last: str = "") -> Table:
    """Lines to write on. The last may have a label."""
    rows = [[""]] * (count - 1) + [[last]]
    ruled = ("LINEBELOW", 0.4, "grey"), ("LEFTPADDING", 0)
    return table(rows, *ruled, colWidths=["100%"], rowHeights=LINE, spaceAfter=8)


def blanks(*labels: str) -> Table:
    """One line to fill in, whose first blank is the longest."""
    share = WIDTH / (len(labels) + 1)
    widths = [2 * share] + [share] * (len(labels) - 1)
    ruled = ("LINEBELOW", 0.4, "grey"), ("LEFTPADDING", 0)
    return table([list(labels)], *ruled, colWidths=widths, rowHeights=LINE, spaceAfter=10)


def pdf(document: Document, paper: str) -> bytes:
    """The same document always gives the same bytes."""
    width, height = PAPERS[paper]
    left = (width - WIDTH) / 2

    def footer(canvas: Canvas, _template: object) -> None:
        canvas.setFont(SANS, 7.5)
        canvas.drawString(left, MARGIN - 5 * mm, document.title)
        page = _("Page {n}", n=canvas.getPageNumber())
        canvas.drawRightString(left + WIDTH, MARGIN - 5 * mm, page)

    frame = Frame(left, MARGIN, WIDTH, height - 2 * MARGIN, 0, 0, 0, 0)
    file = BytesIO()
    BaseDocTemplate(
        file,
        pagesize=(width, height),
        pageTemplates=[PageTemplate(frames=[frame], onPage=footer)],
        title=document.title,
        author="",
        subject="",
        creator="pachisi",
        keywords=[BLANK],
        lang=language(),
        initialFontName=SANS,
        invariant=True,
    ).build(list(document.story))
    return with_checksum(file.getvalue())
