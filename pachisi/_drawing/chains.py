"""A chain as a notebook shows it: its matrix, how long it lasts and where it ends up."""

from collections.abc import Iterator
from html import escape

from sympy import oo

from pachisi._support.i18n import _, language, plural
from pachisi._support.numerals import format_number
from pachisi.errors import CalculationError
from pachisi.exact._markov import MarkovChain
from pachisi.exact._weights import Exact

from .laws import law_table
from .markup import tag
from .typeset import CELL, TABLE, cut, figure, plain, typeset_chance

MOST_IN_A_MATRIX = 10
MOST_IN_A_LONG_RUN = 200  # states; more may take too long for a display that nobody asked for
LONGEST_LABEL = 40


def chain_card(chain: MarkovChain) -> str:
    n = len(chain.nodes)
    start = cut(chain.labels[chain.nodes.index(chain.origin)], LONGEST_LABEL)
    title = plural(
        "A chain of {count} state.", "A chain of {count} states.", n, count=format_number(n)
    )
    parts = [tag("p", tag("b", escape(title)), " ", plain(_("Start: {state}", state=start)))]
    if n <= MOST_IN_A_MATRIX:
        parts.append(_matrix(chain))
    try:
        for finding in _findings(chain):
            parts.append(finding)
    except CalculationError as error:
        parts.append(tag("p", plain(str(error))))
    return tag("div", parts, lang=language())


def _findings(chain: MarkovChain) -> Iterator[str]:
    if not any(map(chain.is_end, chain.nodes)):
        yield tag("p", escape(_("It has no end.")))
        if len(chain.nodes) <= MOST_IN_A_LONG_RUN:
            table = law_table(chain.stationary)
            yield tag("p", escape(_("Its share of the time in each state, in the long run:")))
            yield table
        return
    if (never := chain.throws[oo]) != 0:
        yield tag("p", figure(_("Chance of never finishing"), never))
    else:
        yield tag("p", figure(_("Mean number of throws"), chain.throws.mean))
    if sum(map(chain.is_end, chain.nodes)) > 1:
        table = law_table(chain.ends)
        yield tag("p", escape(_("Where it ends:")))
        yield table


def _matrix(chain: MarkovChain) -> str:
    names = [plain(cut(label, LONGEST_LABEL)) for label in chain.labels]
    heading = [escape(_("From ↓ to →")), *names]
    rows = [tag("tr", (tag("th", name, style=CELL) for name in heading))]
    for node, name, chances in zip(chain.nodes, names, chain.matrix.tolist(), strict=True):
        cells = [tag("td", _entry(chance), style=CELL) for chance in chances]
        if chain.is_end(node):
            cells = [tag("td", tag("i", escape(_("an end"))), colspan=len(names), style=CELL)]
        rows.append(tag("tr", tag("th", name, style=CELL), cells))
    return tag("table", rows, style=TABLE)


def _entry(chance: Exact) -> str:
    return tag("span", "0", style="opacity:0.45") if chance == 0 else typeset_chance(chance)
