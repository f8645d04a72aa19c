"""What stands in for the widgets where ipywidgets is missing: a picture, and the call to go on."""

from html import escape

from pachisi._drawing.markup import paragraph, tag
from pachisi._support.i18n import _


class Fallback:
    """It shows through `_repr_html_`, which even the plainest notebook reads."""

    def _parts(self) -> list[str]:
        raise NotImplementedError

    def _repr_html_(self) -> str:
        style = "border-left:4px solid #1e88e5;padding:2px 0 2px 10px"
        return tag("div", self._parts(), style=style)


def how_to(purpose: str, call: str) -> str:
    return paragraph(escape(purpose), " ", tag("code", escape(call)))


def no_buttons() -> str:
    return paragraph(
        tag("i", escape(_("There are no buttons here, as widgets are not installed.")))
    )
