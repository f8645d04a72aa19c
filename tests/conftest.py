import errno
import os
import shutil

import matplotlib
import pytest
from hypothesis import HealthCheck, settings

import pachisi
from pachisi._course import sources
from pachisi._work import store

matplotlib.use("agg")
settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    pachisi.language("en")


@pytest.fixture
def french():
    pachisi.language("fr")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A learner's own folder, in which work is saved."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv(store.SWITCH)
    return tmp_path


@pytest.fixture
def restart():
    """Forget what a new kernel would not know."""
    return store._documents.clear


@pytest.fixture
def disk(monkeypatch):
    """Set its `is_full` to make every write fail."""

    class Disk:
        is_full = False

    def fsync(_descriptor):
        if Disk.is_full:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    return Disk


@pytest.fixture
def edit_source(tmp_path, monkeypatch):
    """Replace some text in lesson 4's English source, within a copy of the sources."""
    monkeypatch.setattr(sources, "FOLDER", shutil.copytree(sources.FOLDER, tmp_path / "lessons"))
    path = sources.source_paths("en")[4]

    def edit(old, new):
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new), "utf-8")
        return path

    return edit
