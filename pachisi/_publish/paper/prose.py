"""A notebook's Markdown and HTML, as paragraphs, lists and tables."""

import re
from base64 import b64decode
from collections.abc import Iterator
from html import unescape

import mistune
from bs4 import BeautifulSoup, Tag
from bs4.element import PageElement
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Paragraph

from . import formulas
from .figures import picture
from .layout import BODY, CELL, HEADING, ITEM, MONO, SMALL, WIDTH, code, escaped, grid

PADDING = 14  # on both sides of a table's cell, in points
_MATHS = re.compile(r"(\$\$?)(.+?)\1", re.S)
_MARKDOWN = mistune.create_markdown(escape=False, plugins=["table"])
_BOLD, _ITALIC, _CODE = "<b>{}</b>", "<i>{}</i>", f'<font name="{MONO}">{{}}</font>'
_INLINE = {"strong": _BOLD, "b": _BOLD, "th": _BOLD, "em": _ITALIC, "i": _ITALIC, "code": _CODE}


def from_markdown(source: str) -> list[Flowable]:
    return _flowables(str(_MARKDOWN(_hide_formulas(source))))


def from_html(source: str) -> list[Flowable]:
    return _flowables(_hide_formulas(source))


def _flowables(html: str) -> list[Flowable]:
    page = BeautifulSoup(html, "html.parser")
    for screen_only in page.select(".screen"):
        screen_only.extract()
    return list(_blocks(page))


def _hide_formulas(source: str) -> str:
    """Each formula becomes an element, in hexadecimal, so that no parser takes it for markup."""

    def element(match: re.Match[str]) -> str:
        name = "formula" if match[1] == "$$" else "tex"
        return f'<{name} hex="{unescape(match[2]).encode().hex()}"></{name}>'

    return _MATHS.sub(element, source)


def _latex(element: Tag) -> str:
    return bytes.fromhex(str(element["hex"])).decode()


def _blocks(parent: Tag) -> Iterator[Flowable]:
    for element in parent.find_all(recursive=False):
        match element.name:
            case "h1" | "h2" | "h3" | "h4":
                yield _paragraph(element, HEADING)
            case "p":
                if _markup(element).strip():
                    yield _paragraph(element, BODY)
                for formula in element.find_all("formula"):
                    yield formulas.displayed(_latex(formula))
            case "ul" | "ol":
                for n, item in enumerate(element.find_all("li", recursive=False), 1):
                    yield _paragraph(item, ITEM, "•" if element.name == "ul" else f"{n}.")
            case "details":  # opened, but without its list of sources
                parts = element.find_all(["summary", "p"])
                yield Paragraph(" — ".join(map(_markup, parts)), SMALL)
            case "table":
                yield from _tables([_cells(row) for row in element.find_all("tr")])
            case "pre":
                yield code(element.get_text())
            case "img":
                yield _image(element, 0.85 * WIDTH)
            case _ if "".join(element.find_all(string=True, recursive=False)).strip():
                yield _paragraph(element, SMALL)  # a remark under a table
            case _:
                yield from _blocks(element)


def _image(element: Tag, width: float) -> Flowable:
    return picture(b64decode(str(element["src"]).partition(",")[2]).decode(), width)


def _paragraph(element: Tag, style: ParagraphStyle, bullet: str | None = None) -> Paragraph:
    markup = _markup(element)
    if "<img" in markup:  # a formula may be taller than its line
        style = ParagraphStyle("", style, autoLeading="max")
    return Paragraph(markup, style, bulletText=bullet)


def _markup(element: PageElement) -> str:
    if not isinstance(element, Tag):
        return escaped(element)
    if element.name == "tex":
        return formulas.inline(_latex(element))
    if element.name == "br":
        return "<br/>"
    return _INLINE.get(element.name, "{}").format("".join(map(_markup, element.children)))


def _cells(row: Tag) -> list[Flowable]:
    return [
        _image(cell.img, 30 * mm) if cell.img else _paragraph(cell, CELL)
        for cell in row.find_all(["th", "td"])
    ]


def _tables(rows: list[list[Flowable]]) -> Iterator[Flowable]:
    """A table, or its two halves if it is too wide. Each half has the first column."""
    # Each column has room for its longest word, and a share of the rest if its lines need it.
    columns = list(zip(*rows, strict=True))
    least = [max(cell.minWidth() for cell in column) + PADDING for column in columns]
    if sum(least) > WIDTH and len(columns) > 2:
        middle = (len(columns) + 1) // 2
        yield from _tables([row[:middle] for row in rows])
        yield from _tables([row[:1] + row[middle:] for row in rows])
        return
    most = [max(map(_width_on_one_line, column)) + PADDING for column in columns]
    share = min(1, (WIDTH - sum(least)) / max(1, sum(most) - sum(least)))
    yield grid(rows, [low + share * (high - low) for low, high in zip(least, most, strict=True)])


def _width_on_one_line(cell: Flowable) -> float:
    cell.wrap(100 * WIDTH, 0)
    widths = cell.getActualLineWidths0() if isinstance(cell, Paragraph) else []
    return max([cell.minWidth(), *widths])
