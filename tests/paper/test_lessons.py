import re

import pytest
from reportlab.pdfbase.pdfmetrics import getFont

from pachisi import lesson as questions_of
from pachisi._course.questions import Choice, Function, right_option
from pachisi._course.sources import source_paths
from pachisi._publish.paper.layout import SANS, Document, pdf
from pachisi._publish.paper.lessons import printed_lesson
from pachisi._publish.paper.prose import from_html, from_markdown
from pachisi._publish.paper.worksheets import worksheet
from pachisi._support.i18n import _, language

from ..course.support import NUMBERS
from .pages import grey_pages, inked, squeezed, text_of


def sheet_and_key(printed, number):
    name = source_paths(language())[number].stem
    return (
        printed.text(_("worksheet-{lesson}", lesson=name)),
        printed.text(_("key-{lesson}", lesson=name)),
    )


def for_teachers(number):
    """What gives an answer away, and the teacher's notes between their marks of Markdown."""
    lesson = questions_of(number)
    yield lesson.prediction.explained()
    yield _("The answer: {option}.", option=right_option(lesson.prediction.options))
    for exercise in lesson.exercises:
        yield exercise.solution
        yield from exercise.hints
        if isinstance(exercise, Function):
            yield exercise.model
        else:
            yield _("Answer:") + re.split(r"\^\d", exercise.conclusion())[0]
    (notes,) = (cell.text for cell in printed_lesson(number).cells if "teacher" in cell.tags)
    stretches = re.split(r"\$.*?\$|\]\(.*?\)|[\n*|`\[#]", notes)
    yield from (stretch for stretch in stretches if len(stretch) > 50)


def rendered(story, tmp_path):
    (tmp_path / "a.pdf").write_bytes(pdf(Document("", story), "a4"))
    return tmp_path / "a.pdf"


@pytest.mark.parametrize("number", NUMBERS)
def test_a_worksheet_asks_every_question(printed, number):
    sheet, _key = sheet_and_key(printed, number)
    lesson = questions_of(number)
    asked = [lesson.prediction.question, *(o.label for o in lesson.prediction.options)]
    for n, exercise in enumerate(lesson.exercises, 1):
        asked.append(_("Exercise {n}", n=n) + "." + exercise.question)
        if isinstance(exercise, Choice):
            asked += [option.label for option in exercise.options]
    assert [text for text in asked if squeezed(text) not in sheet] == []


@pytest.mark.parametrize("number", NUMBERS)
def test_answers_and_notes_are_in_the_key_and_not_on_the_worksheet(printed, number):
    sheet, key = sheet_and_key(printed, number)
    secrets = list(map(squeezed, for_teachers(number)))
    assert [text for text in secrets if text not in key] == []
    assert [text for text in secrets if text in sheet] == []


@pytest.mark.parametrize("number", NUMBERS)
def test_no_markup_or_keystroke_reaches_a_worksheet(printed, number):
    sheet, key = sheet_and_key(printed, number)
    assert not re.search(r"\\[a-z]|[$`]|&\w+;|</|<span", sheet + key)
    assert not re.search(r"Shift|Ctrl|lesson\.(check|exercise|reveal|predict)", sheet)


def test_a_puzzle_names_the_safe_squares_that_its_pieces_may_hide(printed):
    sheet, _key = sheet_and_key(printed, 1)
    assert "8,12,21,25,29,38" in sheet


def test_the_font_has_every_character_of_the_lessons(printed):
    cells = [cell for number in NUMBERS for cell in printed_lesson(number).cells]
    texts = [text for cell in cells for output in cell.outputs for text in output.values()]
    used = set("".join(texts + [cell.text for cell in cells])) - set("\n\t")
    assert {c for c in used if ord(c) not in getFont(SANS).face.charToGlyph} == set()


def test_a_question_is_printed_without_its_sentence_about_the_screen(printed):
    question, on_screen = {
        "en": ("What is the variance of the tokens' score?", "You may use the cell below."),
        "fr": ("Quelle est la variance du score des jetons ?", "Tu peux utiliser la cellule"),
    }[printed.language]
    assert on_screen in questions_of(6).exercise(3).heading.value
    for text in sheet_and_key(printed, 6):
        assert squeezed(question) in text
        assert squeezed(on_screen) not in text


@pytest.mark.parametrize("number", NUMBERS)
def test_no_instruction_for_the_screen_is_left_unmarked(printed, number):
    sheet, _key = sheet_and_key(printed, number)
    assert not re.search("[Cc]lick|Press|slider|greycell|[Cc]lique|Appuie|curseur|cellule", sheet)


@pytest.mark.parametrize("number", NUMBERS)
def test_a_board_is_marked_with_the_game_that_it_shows(number):
    for cell in printed_lesson(number).cells:
        svg = "".join(output.get("image/svg+xml", "") for output in cell.outputs)
        if cell.game:
            assert f"<title>{cell.game.declaration.title}. " in svg
        else:
            assert not re.search(r"<title>[^<]*\bred:", svg)


def edited_worksheet(edit_source, tmp_path, old, new):
    edit_source(old, new)
    return text_of(rendered(worksheet(questions_of(4), printed_lesson(4)).story, tmp_path))


@pytest.mark.parametrize("tag", ["screen", "teacher", "solution"])
def test_a_tag_keeps_a_cell_off_the_worksheet(edit_source, tmp_path, tag):
    old, new = "[markdown]\n# ## Calculate", f'[markdown] tags=["{tag}"]\n# ## Calculate'
    text = edited_worksheet(edit_source, tmp_path, old, new)
    assert "Startsmall" in text
    assert "wouldbehuge" not in text


def test_only_a_mark_keeps_words_off_the_worksheet(edit_source, tmp_path):
    new = """Click your fingers. <span class="screen">Look *up*.</span> Rest.
# <span class="paper">Use a ruler.</span>

# %% [markdown] tags=["paper"]
# Fold here."""
    text = edited_worksheet(edit_source, tmp_path, "Start small.", new)
    assert "Clickyourfingers.Rest.Usearuler.Foldhere." in text


def test_text_is_never_taken_for_markup(tmp_path):
    story = from_html("<div><div>1 &lt;b&gt; 2 &amp; 3</div></div>") + from_markdown("a < b & c")
    assert "1<b>2&3a<b&c" in text_of(rendered(story, tmp_path))


def test_a_wide_table_is_cut_into_parts_that_fit(tmp_path):
    numbers = [str(n) for n in range(100_000, 100_030)]
    cells = "".join(f"<td>{number}</td>" for number in numbers)
    path = rendered(from_html(f"<table><tr><th>Total</th>{cells}</tr></table>"), tmp_path)
    assert "".join(numbers) in text_of(path).replace("Total", "")
    assert inked(grey_pages(path, 1)[0])[2] <= 199
