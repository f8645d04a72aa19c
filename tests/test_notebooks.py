"""What nbval cannot see: it passes on a cleared notebook, and knows one language at a time."""

import re

import nbformat
import pytest
from nbclient import NotebookClient

import pachisi
from pachisi.course.copies import copy_course, originals
from pachisi.course.lessons import NUMBERS
from pachisi.course.questions import Function, Value

PAIRS = list(zip(originals("en"), originals("fr"), strict=True))
ALL = [path for pair in PAIRS for path in pair]
each_notebook = pytest.mark.parametrize("path", ALL, ids=lambda path: path.stem)


def read(path):
    return nbformat.read(path, as_version=4)


def tags(cell):
    return cell.metadata.get("tags", [])


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code" and cell.source]


def said(cell, kinds=("text/plain",)):
    texts = [out.get("text", "") for out in cell.get("outputs", [])]
    texts += [out.get("data", {}).get(k, "") for out in cell.get("outputs", []) for k in kinds]
    return "\n".join(texts)


def lesson_of(path):
    return pachisi.lesson(int(path.name[:2]))


def test_every_lesson_has_its_notebooks():
    assert [int(path.name[:2]) for path in ALL] == sorted(NUMBERS * 2)


@each_notebook
def test_an_unrun_notebook_shows_its_results_and_a_picture_for_each_widget(path):
    notebook = read(path)
    assert "widgets" not in notebook.metadata
    for cell in code_cells(notebook):
        assert cell.outputs
        shown = set(cell.outputs[-1].get("data", ()))
        assert "application/vnd.jupyter.widget-view+json" not in shown
        if "opening" in tags(cell) or re.search(r"(pachisi\.|^)play\(|explore\.", cell.source):
            assert {"image/png", "image/svg+xml"} < shown
        elif cell.source.startswith("lesson."):
            assert "text/html" in shown


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: pair[0].stem)
def test_the_two_languages_have_the_same_cells_and_code(pair):
    def skeleton(path):
        return [
            (tags(cell), cell.cell_type == "code" and cell.source.replace('("fr")', '("en")'))
            for cell in read(path).cells
        ]

    assert skeleton(pair[0]) == skeleton(pair[1])


@each_notebook
def test_each_exercise_is_set_and_its_solution_cell_is_judged_right(path):
    cells = code_cells(read(path))
    numbers = list(range(1, len(lesson_of(path).exercises) + 1))
    asked = [int(n) for cell in cells for n in re.findall(r"lesson\.exercise\((\d+)", cell.source)]
    solved = [
        int(n)
        for cell in cells
        if "solution" in tags(cell) and said(cell).strip().startswith("✓")
        for n in re.findall(r"lesson\.check\(\s*(\d+)", cell.source)
    ]
    assert asked == solved == numbers
    solutions = "".join(cell.source for cell in cells if "solution" in tags(cell))
    assert solutions.count("keep=False") == solutions.count("lesson.check(")


@each_notebook
def test_the_teachers_plan_fills_the_lessons_time(path):
    cells = read(path).cells
    (notes,) = (cell.source for cell in cells if "teacher" in tags(cell))
    planned = sum(map(int, re.findall(r"^\| (\d+) \|", notes, re.MULTILINE)))
    assert f"· {planned} minutes ·" in cells[0].source


@each_notebook
def test_every_figure_in_the_prose_comes_from_a_cell(path):
    """A figure is a fraction, a decimal, a percentage, or a whole number above the scores."""
    cells = read(path).cells
    computed = "\n".join(cell.source + said(cell) for cell in cells if cell.cell_type == "code")
    route = pachisi.ruleset("petits-chevaux").route
    known = {*re.findall(r"\d+(?:[/.,]\d+)?", computed), str(route.turn_in)}
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    # Ages and minutes are not results.
    prose = re.sub(r"\d+\+|[Dd]ès \d+|From \d+|\d+ minutes|^\| \d+ \|", "", prose, flags=re.M)
    figures = re.findall(r"\d+(?:[/.,]\d+)?(?:\s?%)?", prose)
    assert [f for f in figures if not (f.isdigit() and int(f) <= 12) and f not in known] == []


def test_links_between_notebooks_lead_somewhere():
    links = [
        path.parent / link
        for path in ALL
        for cell in read(path).cells
        for link in re.findall(r"\]\(([^)]+\.ipynb)\)", cell.source)
    ]
    assert links
    assert [link for link in links if not link.exists()] == []


@pytest.mark.parametrize("path", originals("fr"), ids=lambda path: path.stem)
def test_a_pupils_copy_runs_and_gives_nothing_away(path, tmp_path, monkeypatch, french):
    copy_course("fr", tmp_path)
    notebook = read(tmp_path / path.name)
    nbformat.validate(notebook)
    assert [tags(cell) for cell in notebook.cells if tags(cell) or said(cell)] == [["opening"]]

    monkeypatch.delenv("PACHISI_NO_ANSWER_FILE")
    NotebookClient(notebook, timeout=60).execute(cwd=tmp_path)
    assert list(tmp_path.glob("*.json")) == []
    page = "\n".join(
        cell.source + said(cell, ("text/plain", "text/latex")) for cell in notebook.cells
    )
    widgets = str(notebook.metadata.widgets)
    assert "✓" not in page + widgets
    assert "Corrigé" not in widgets
    assert "La réponse\xa0:" not in widgets.replace("\\xa0", "\xa0")
    for exercise in lesson_of(path).exercises:
        if isinstance(exercise, Function):
            assert exercise.model not in page
        elif isinstance(exercise, Value) and len(str(exercise.expected)) > 3:
            assert str(exercise.expected) not in page
