import hashlib
import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from zipfile import ZipFile

import pytest

from pachisi._course.sources import read_source, source_paths
from pachisi._publish.site import needs, runtime
from pachisi._publish.site.packages import LOCK, PLACE, write_packages
from pachisi._publish.site.runtime import Pyodide, with_depends
from pachisi._publish.site.wheels import write_wheel
from pachisi.errors import PachisiError

from .support import hosting


def locked(python, site):
    write_packages(python, site)
    return json.loads((site / LOCK).read_text())["packages"]


def test_the_site_takes_what_pyodide_has_and_carries_the_rest(pyodide, tmp_path):
    packages = locked(Pyodide(pyodide), tmp_path / "site")
    assert packages["pachisi"]["depends"] == list(needs.LIBRARIES)
    assert set(packages) == with_depends(packages, "pachisi", *needs.KERNEL)
    assert packages["sympy"]["file_name"] == "sympy.whl"
    assert not {"jupyterlab", "jupyterlab-widgets", "numba", "pandas"} & set(packages)
    folder = tmp_path / "site" / PLACE
    assert len(list(folder.rglob("*.whl"))) == len(packages)
    for name in ("anywidget", "comm", "et-xmlfile", "ipywidgets", "openpyxl", "psygnal"):
        wheel = folder / packages[name]["file_name"]
        assert packages[name]["version"] == version(name)
        assert packages[name]["sha256"] == hashlib.sha256(wheel.read_bytes()).hexdigest()
        with ZipFile(wheel) as inside:
            assert any("licen" in file.lower() for file in inside.namelist())
            assert not any(file.endswith((".so", ".pyc")) for file in inside.namelist())


def test_by_default_pyodide_is_downloaded_into_the_site(pyodide, tmp_path, monkeypatch):
    with hosting(pyodide) as (address, asked):
        monkeypatch.setattr(runtime, "PYODIDE_CDN_URL", address)
        write_packages(Pyodide(None), tmp_path / "site")
    copied = {path.name for path in (tmp_path / "site" / PLACE).iterdir() if path.is_file()}
    assert copied == {path.removeprefix("/") for path in asked}
    assert {"matplotlib.whl", "numpy.whl", "prompt-toolkit.whl", "pyodide.asm.wasm"} <= copied
    assert "pandas.whl" not in copied


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("pyodide-lock.json", None, "no such file"),
        ("pyodide-lock.json", "[]", "damaged"),
        ("pyodide-lock.json", '{"info": {"python": "3.9.5"}, "packages": {}}', "another version"),
        ("pyodide.asm.wasm", None, "pyodide.asm.wasm cannot be read"),
        ("traitlets.whl", None, "traitlets.whl cannot be read"),
        ("numpy.whl", "cut short", "numpy.whl is damaged"),
    ],
)
def test_an_unusable_pyodide_is_explained(pyodide, tmp_path, name, text, cause):
    (pyodide / name).unlink()
    if text:
        (pyodide / name).write_text(text)
    with pytest.raises(PachisiError, match=f"{cause}.*\nDownload pyodide-"):
        write_packages(Pyodide(pyodide), tmp_path / "site")


def test_a_library_that_is_nowhere_is_named(pyodide, tmp_path, monkeypatch):
    monkeypatch.setattr(needs, "LIBRARIES", ("absent-library",))
    with pytest.raises(PachisiError, match="pip install absent-library"):
        write_packages(Pyodide(pyodide), tmp_path / "site")


def test_a_library_that_lists_no_files_is_not_packed_empty(tmp_path, monkeypatch):
    (tmp_path / "bare-1.dist-info").mkdir()
    (tmp_path / "bare-1.dist-info/METADATA").write_text("Name: bare\nVersion: 1\n")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(PachisiError, match="force-reinstall bare"):
        write_wheel("bare", [], tmp_path)


def test_a_checkout_and_an_installed_wheel_give_the_same_code_and_no_solutions(tmp_path):
    checkout, elsewhere = Path(__file__).parents[2], tmp_path / "elsewhere"
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path]
    subprocess.run([*build, checkout], check=True, capture_output=True)
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(elsewhere)
    (elsewhere / "pachisi/marker").touch()
    program = "from pachisi._publish.site.wheels import *; write_wheel('pachisi', [], Path())"
    environment = os.environ | {"PYTHONPATH": str(elsewhere)}
    subprocess.run([sys.executable, "-c", program], cwd=elsewhere, env=environment, check=True)

    def code(path):
        with ZipFile(path) as wheel:
            return {name: wheel.read(name) for name in wheel.namelist() if "-info/" not in name}

    ours = code(write_wheel("pachisi", [], tmp_path))
    assert code(next(elsewhere.glob("*.whl"))) == ours | {"pachisi/marker": b""}
    assert {
        "pachisi/_ui/widgets/board.js",
        "pachisi/_support/locale/fr/LC_MESSAGES/pachisi.mo",
    } <= set(ours)
    (tmp_path / "04.py").write_bytes(ours["pachisi/lessons/fr/04-six-jetons.py"])
    shipped, whole = read_source(tmp_path / "04.py"), read_source(source_paths("fr")[4])
    assert (shipped.cells, shipped.definitions.strip()) == ([], whole.definitions.strip())
    assert not any(name.endswith(".ipynb") for name in ours)


def test_the_work_left_beside_a_source_stays_out_of_the_site(tmp_path, monkeypatch):
    folder = tmp_path / "pachisi/lessons"
    (folder / "en/.ipynb_checkpoints").mkdir(parents=True)
    for name in ("00-a.py", "pachisi-answers.json", ".ipynb_checkpoints/00-a-checkpoint.py"):
        (folder / "en" / name).touch()
    monkeypatch.setattr("pachisi._publish.site.wheels._PACKAGE", folder.parent)
    with ZipFile(write_wheel("pachisi", [], tmp_path)) as wheel:
        assert "pachisi/lessons/en/00-a.py" in wheel.namelist()
        assert [name for name in wheel.namelist() if "answers.json" in name or "-a-" in name] == []
