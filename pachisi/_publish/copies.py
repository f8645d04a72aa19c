"""Copies of the finished notebooks, for pupils and for teachers."""

import hashlib
import json
from pathlib import Path
from typing import Any

from pachisi._support import files
from pachisi.errors import PachisiError

_PACKAGE = Path(__file__).parents[1]

FOR_TEACHERS = {"solution", "teacher"}  # cell tags
OPENING = "opening"  # the tag of the one picture that a pupil's copy keeps


def finished_notebooks(code: str) -> list[Path]:
    """The notebooks of one language, in order: inside an installed package, beside a checkout's."""
    installed = _PACKAGE / "notebooks"
    folder = installed if installed.is_dir() else _PACKAGE.parent / "notebooks"
    return sorted((folder / code).glob("*.ipynb"))


def copy_course(code: str, folder: Path, *, teacher: bool = False) -> list[Path]:
    """Write the notebooks, and return those that were left alone because someone changed them.

    A teacher's copy stays a teacher's copy.
    """
    kept = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for finished in finished_notebooks(code):
            notebook, copy = json.loads(finished.read_bytes()), folder / finished.name
            if not teacher and not is_for_teachers(copy):
                notebook["cells"] = _for_pupils(notebook["cells"])
            if not files.refresh(copy, _with_checksum(notebook), _is_untouched):
                kept.append(copy)
    except OSError as error:
        raise files.unwritable(folder, error, PachisiError) from None
    return kept


def is_for_teachers(copy: Path) -> bool:
    try:
        cells = json.loads(copy.read_bytes())["cells"]
        return any(FOR_TEACHERS & _tags(cell) for cell in cells)
    except (OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return False


def _tags(cell: dict[str, Any]) -> set[str]:
    return set(cell["metadata"].get("tags", ()))


def _for_pupils(cells: list[dict[str, Any]]) -> list[dict[str, Any]]:
    kept = [cell for cell in cells if not FOR_TEACHERS & _tags(cell)]
    for cell in kept:
        if "outputs" in cell and OPENING not in _tags(cell):
            cell["outputs"] = []
        for part in (cell, *cell.get("outputs", ())):
            if "execution_count" in part:
                part["execution_count"] = None
    return kept


def _with_checksum(notebook: dict[str, Any]) -> bytes:
    """The notebook's file, with a checksum of the rest of it in its metadata."""

    def file(checksum: str) -> bytes:
        metadata = notebook["metadata"] | {"pachisi_copy": checksum}
        return json.dumps(notebook | {"metadata": metadata}, indent=1, sort_keys=True).encode()

    return file(hashlib.sha256(file("")).hexdigest())


def _is_untouched(data: bytes) -> bool:
    try:
        return _with_checksum(json.loads(data)) == data
    except (ValueError, TypeError, KeyError, RecursionError):
        return False
