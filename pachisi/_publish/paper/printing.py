"""Writing the course's PDF files into a folder."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from pathlib import Path

from pachisi._course.coursework import Coursework
from pachisi._course.sources import source_paths
from pachisi._game.rules.games import GAMES
from pachisi._game.rules.rulesets import ruleset
from pachisi._support import files
from pachisi._support.arguments import shown
from pachisi._support.i18n import _, language, one_of
from pachisi.errors import PachisiError

from .boards import COMFORTABLE, game_set, large_board, one_page_square
from .checksum import is_untouched
from .keys import answer_key
from .layout import PAPERS, Document, pdf
from .lessons import printed_lesson
from .tallies import tallied, tally_sheet
from .worksheets import worksheet

Plan = Iterator[tuple[str, Callable[[], Document]]]  # each file's name, and what makes it


def _boards() -> Plan:
    for name in GAMES:
        rules = ruleset(name)
        yield _("board-{game}", game=name), partial(game_set, rules)
        if one_page_square(rules) < COMFORTABLE:
            yield _("board-{game}-large", game=name), partial(large_board, rules)


def _tallies() -> Plan:
    for name, dice in tallied().items():
        yield name, partial(tally_sheet, dice)


def _worksheets() -> Plan:
    for number, source in source_paths(language()).items():
        name = _("worksheet-{lesson}", lesson=source.stem)
        yield name, partial(worksheet, Coursework(number), printed_lesson(number))


def _keys() -> Plan:
    for number, source in source_paths(language()).items():
        name = _("key-{lesson}", lesson=source.stem)
        yield name, partial(answer_key, Coursework(number), printed_lesson(number))


PARTS = {"boards": _boards, "tallies": _tallies, "worksheets": _worksheets, "keys": _keys}


def print_course(
    folder: Path,
    *,
    paper: str,
    only: Sequence[str] = (),
    report: Callable[[int, int, Path], object] = lambda done, total, path: None,
) -> list[Path]:
    """Write the PDFs, and return those that were left alone because they are changed or not ours.

    `only` chooses among PARTS. After each file, `report` gets the count so far, the total and
    the file's path.
    """
    _check_choice(paper, PAPERS)
    for part in only:
        _check_choice(part, PARTS)
    chosen = [part for part in PARTS if part in only] or PARTS
    plan = [entry for part in chosen for entry in PARTS[part]()]
    kept = []
    for done, (name, make) in enumerate(plan, 1):
        path = folder / f"{name}.pdf"
        if not _update(path, pdf(make(), paper)):
            kept.append(path)
        report(done, len(plan), path)
    return kept


def _check_choice(choice: str, known: Collection[str]) -> None:
    if choice not in known:
        unknown = _("There is no choice {value}.", value=shown(choice))
        raise PachisiError(f"{unknown} " + _("Choose {names}.", names=one_of(map(repr, known))))


def _update(path: Path, data: bytes) -> bool:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        return files.refresh(path, data, is_untouched)
    except OSError as error:
        problem = _(
            "{path} cannot be written: {cause}.", path=error.filename, cause=files.cause(error)
        )
    except PachisiError as error:
        problem = str(error)
    raise PachisiError(f"{problem} " + _("Choose another folder."))
