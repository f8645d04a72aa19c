"""A lesson's questions, answered by calls."""

from pachisi._course.coursework import Coursework
from pachisi._course.questions import BestMove, Choice, Function
from pachisi._drawing.markup import alert, paragraph
from pachisi._support.i18n import _

from .. import lesson_html
from . import Fallback, how_to


class FallbackQuestion(Fallback):
    def __init__(self, lesson: Coursework, title: str, *parts: str) -> None:
        self._title, self._markup = title, [*parts, alert(lesson.sheet.trouble)]

    def _parts(self) -> list[str]:
        return self._markup

    def __repr__(self) -> str:
        return f"<{self._title}>"


def prediction(lesson: Coursework) -> FallbackQuestion:
    title, asked = _("Predict"), lesson.prediction
    question = lesson_html.question(title, asked.question)
    options = lesson_html.options(asked.options)
    predicted = lesson_html.predicted(lesson)
    ending = lesson_html.bold(predicted) if predicted else _how_to_predict()
    return FallbackQuestion(lesson, title, question, options, paragraph(ending))


def _how_to_predict() -> str:
    return how_to(_("To predict, give a letter:"), 'lesson.predict("…")')


def reveal(lesson: Coursework) -> FallbackQuestion:
    title = _("Back to the prediction")
    question = lesson_html.question(title, lesson.prediction.question)
    if not lesson_html.predicted(lesson):
        run_again = paragraph(_("Then run this cell again."))
        return FallbackQuestion(lesson, title, question, _how_to_predict(), run_again)
    lesson.record_reveal()
    return FallbackQuestion(lesson, title, question, lesson_html.answer(lesson))


def exercise(lesson: Coursework, number: int) -> FallbackQuestion:
    asked, title = lesson.numbered(number), _("Exercise {n}", n=number)
    purpose = {
        Choice: _("Answer with a letter, in a new cell:"),
        BestMove: _("Give the square of the piece to move, in a new cell:"),
    }.get(type(asked), _("Answer in a new cell:"))
    parts = [
        lesson_html.question(title, asked.question_on_screen),
        lesson_html.material(asked),
        lesson_html.answer_in_words(lesson, asked),
        lesson_html.answer_given(lesson, asked),
        lesson_html.help_given(lesson, asked),
    ]
    if not isinstance(asked, Function):
        parts.append(how_to(purpose, f'lesson.check({number}, "…")'))
    if lesson.hints_shown(asked) <= len(asked.hints):
        parts.append(how_to(_("For each hint, and then the solution:"), f"lesson.hint({number})"))
    return FallbackQuestion(lesson, title, *parts)
