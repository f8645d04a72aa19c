"""Texts in an HTML table."""

from collections.abc import Iterable
from html import escape

from .markup import tag


def table(heading: Iterable[object], rows: Iterable[Iterable[object]], *remarks: str) -> str:
    """Texts in a table, each row led by its name, with a paragraph for each remark."""

    def line(cells: Iterable[object], kind: str) -> str:
        name, *others = (escape(str(cell)) for cell in cells)
        return tag("tr", tag("th", name, style="text-align:left"), (tag(kind, x) for x in others))

    body = tag("tbody", "", (line(row, "td") for row in rows))
    return tag(
        "div",
        tag("table", tag("thead", line(heading, "th")), body, style="margin:0 0 6px"),
        (tag("div", escape(remark), style="max-width:760px") for remark in remarks if remark),
        class_="tex2jax_ignore",
    )
