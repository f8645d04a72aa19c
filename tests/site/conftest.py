import hashlib
import json

import pytest
from jupyterlite_pyodide_kernel.constants import PYODIDE_LOCK, PYODIDE_PYTHON_VERSION

from pachisi._publish.site.runtime import INTERPRETER

DEPENDS = {
    "ipython": ["prompt_toolkit", "traitlets"],
    "matplotlib": ["numpy"],
    "sympy": ["mpmath"],
    "pandas": ["numpy"],
}
ALONE = "ipywidgets jedi micropip mpmath numpy prompt-toolkit traitlets"
EMPTY = hashlib.sha256().hexdigest()


@pytest.fixture
def pyodide(tmp_path):
    """A distribution's shape, with empty files: enough to build a site, though not to run it."""
    folder = tmp_path / "pyodide"
    folder.mkdir()
    packages = {
        name: {"sha256": EMPTY, "file_name": f"{name}.whl", "depends": DEPENDS.get(name, [])}
        for name in (*DEPENDS, *ALONE.split())
    }
    lock = {"info": {"python": f"{PYODIDE_PYTHON_VERSION}.0"}, "packages": packages}
    (folder / PYODIDE_LOCK).write_text(json.dumps(lock))
    for name in (*INTERPRETER, *(package["file_name"] for package in packages.values())):
        (folder / name).touch()
    return folder
