"""Copies of the notebooks for pupils and for teachers, made from the one source."""

import hashlib
import json
from pathlib import Path
from typing import Any

from .. import files
from ..errors import PachisiError

_PACKAGE = Path(__file__).parents[1]

FOR_TEACHERS = {"solution", "teacher"}  # cell tags
OPENING = "opening"  # the tag of the one picture that a pupil's copy keeps
_SEAL = "pachisi_copy"


def originals(code: str) -> list[Path]:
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
        for original in originals(code):
            notebook, copy = json.loads(original.read_bytes()), folder / original.name
            data = _sealed(notebook if teacher or is_for_teachers(copy) else _for_pupils(notebook))
            if not files.refresh(copy, data, _is_untouched):
                kept.append(copy)
    except OSError as error:
        raise files.unwritable(folder, error, PachisiError) from None
    return kept


def is_for_teachers(copy: Path) -> bool:
    try:
        cells = json.loads(copy.read_bytes())["cells"]
        return any(FOR_TEACHERS & set(cell["metadata"].get("tags", ())) for cell in cells)
    except (OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return False


def _for_pupils(notebook: dict[str, Any]) -> dict[str, Any]:
    cells = []
    for cell in notebook["cells"]:
        tags = set(cell["metadata"].get("tags", ()))
        if cell["cell_type"] == "code":
            outputs = [o | {"execution_count": None} for o in cell["outputs"] if OPENING in tags]
            cell = cell | {"outputs": outputs, "execution_count": None}
        if not tags & FOR_TEACHERS:
            cells.append(cell)
    return notebook | {"cells": cells}


def _sealed(notebook: dict[str, Any]) -> bytes:
    """The notebook's file, carrying a digest of the rest of itself."""

    def written(seal: str) -> bytes:
        metadata = notebook["metadata"] | {_SEAL: seal}
        return json.dumps(notebook | {"metadata": metadata}, indent=1, sort_keys=True).encode()

    return written(hashlib.sha256(written("")).hexdigest())


def _is_untouched(data: bytes) -> bool:
    try:
        return _sealed(json.loads(data)) == data
    except (ValueError, TypeError, KeyError, RecursionError):
        return False
