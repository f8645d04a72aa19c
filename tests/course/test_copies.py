import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pachisi import cli
from pachisi._publish.copies import copy_course, finished_notebooks


def test_a_changed_file_is_kept_and_the_others_are_written_afresh(tmp_path):
    copy_course("fr", tmp_path)
    edited, emptied, deleted, untouched, *_ = sorted(tmp_path.iterdir())
    mine = edited.read_text().replace("Pour commencer", "Mes notes")
    edited.write_text(mine)
    emptied.write_text("")
    deleted.unlink()
    assert copy_course("fr", tmp_path, teacher=True) == [edited, emptied]
    assert (edited.read_text(), emptied.read_text()) == (mine, "")
    assert all('"solution"' in path.read_text() for path in (deleted, untouched))


@pytest.mark.parametrize("teacher", [[], ["--teacher"]])
def test_the_course_command(tmp_path, teacher):
    assert cli.main(["course", str(tmp_path / "new/class"), "--lang", "fr", *teacher]) == 0
    copies = sorted((tmp_path / "new/class").iterdir())
    assert [copy.name for copy in copies] == [path.name for path in finished_notebooks("fr")]
    assert all(('"teacher"' in copy.read_text()) == bool(teacher) for copy in copies)


@pytest.mark.skipif(not shutil.which("bash"), reason="Binder's script needs bash")
def test_binder_opens_on_a_pupils_copy(tmp_path):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    script = Path(__file__).parents[2] / "postBuild"
    subprocess.run(
        ["bash", script], env=os.environ | {"HOME": str(tmp_path), "PATH": path}, check=True
    )
    settings = json.loads((tmp_path / ".jupyter/jupyter_server_config.json").read_text())
    first = settings["LabApp"]["default_url"].removeprefix("/lab/tree/")
    assert '"solution"' not in Path(settings["ServerApp"]["root_dir"], first).read_text()


def test_a_teachers_copies_stay_a_teachers(tmp_path, capsys):
    cli.main(["course", str(tmp_path), "--teacher"])
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert "teacher's copies" not in capsys.readouterr().out
    cli.main(["course", str(tmp_path)])
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    assert "For pupils, choose another folder" in capsys.readouterr().out
