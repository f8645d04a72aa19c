"""A lesson as it is printed: its source's cells for paper, with its notebook's results."""

import json
import re
from typing import Any, NamedTuple

from pachisi._course.sources import read_source, source_paths
from pachisi._game.rules.rulesets import Ruleset, ruleset
from pachisi._support.i18n import language

from ..copies import finished_notebooks

Output = dict[str, str]  # by media type; what was printed is under "stream"


class Cell(NamedTuple):
    is_prose: bool
    text: str
    tags: list[str]
    outputs: list[Output]

    @property
    def exercise(self) -> int | None:
        asked = re.fullmatch(r"lesson\.exercise\((\d+)\)", self.text)
        return int(asked[1]) if asked else None

    @property
    def calls_lesson(self) -> bool:
        """Whether it asks, checks or reveals something."""
        return not self.is_prose and bool(re.search(r"\blesson\.", self.text))

    @property
    def game(self) -> Ruleset | None:
        """The game whose board it shows, from a tag such as "board:darion"."""
        names = [tag.removeprefix("board:") for tag in self.tags if tag.startswith("board:")]
        return ruleset(names[0]) if names else None


class PrintedLesson(NamedTuple):
    title: str
    introduction: str
    cells: list[Cell]  # those after the first


def printed_lesson(number: int) -> PrintedLesson:
    source = source_paths(language())[number]
    (notebook,) = (path for path in finished_notebooks(language()) if path.stem == source.stem)
    stored = json.loads(notebook.read_bytes())["cells"]
    results = (cell["outputs"] for cell in stored if cell["cell_type"] == "code")
    first, *others = read_source(source).cells
    cells = []
    for cell in others:  # the notebook has the source's code cells, in the same order
        outputs = [] if cell.is_prose else [_output(result) for result in next(results)]
        if "screen" not in cell.tags:
            cells.append(Cell(cell.is_prose, cell.text, cell.tags, outputs))
    heading, _newline, introduction = first.text.partition("\n")
    return PrintedLesson(heading.removeprefix("# "), introduction, cells)


def _output(stored: dict[str, Any]) -> Output:
    bundle = stored.get("data") or {"stream": stored["text"]}
    return {kind: "".join(lines) for kind, lines in bundle.items()}
