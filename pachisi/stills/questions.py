"""A lesson's questions, answered by calls."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..course import pages
from ..course.questions import BestMove, Choice, Function
from ..drawing.markup import alert, paragraph
from ..i18n import _
from . import Still, how_to

if TYPE_CHECKING:
    from ..course.teaching import Lesson


class StillQuestion(Still):
    def __init__(self, lesson: Lesson, title: str, *parts: str) -> None:
        self._title, self._markup = title, [*parts, alert(lesson.sheet.trouble)]

    def _parts(self) -> list[str]:
        return self._markup

    def __repr__(self) -> str:
        return f"<{self._title}>"


def prediction(lesson: Lesson) -> StillQuestion:
    title, asked = _("Predict"), lesson.prediction
    ending = pages.bold(pages.predicted(lesson)) if pages.predicted(lesson) else _how_to_predict()
    return StillQuestion(
        lesson,
        title,
        pages.question(title, asked.question),
        pages.options(asked.options),
        paragraph(ending),
    )


def _how_to_predict() -> str:
    return how_to(_("To predict, give a letter:"), 'lesson.predict("…")')


def reveal(lesson: Lesson) -> StillQuestion:
    title = _("Back to the prediction")
    question = pages.question(title, lesson.prediction.question)
    if not pages.predicted(lesson):
        return StillQuestion(
            lesson, title, question, _how_to_predict(), paragraph(_("Then run this cell again."))
        )
    lesson.record_reveal()
    return StillQuestion(lesson, title, question, pages.answer(lesson))


def exercise(lesson: Lesson, number: int) -> StillQuestion:
    asked, title = lesson.numbered(number), _("Exercise {n}", n=number)
    purpose = {
        Choice: _("Answer with a letter, in a new cell:"),
        BestMove: _("Give the square of the piece to move, in a new cell:"),
    }.get(type(asked), _("Answer in a new cell:"))
    parts = [
        pages.question(title, asked.question),
        pages.material(asked),
        pages.answer_in_words(lesson, asked),
        pages.answer_given(lesson, asked),
        pages.help_given(lesson, asked),
    ]
    if not isinstance(asked, Function):
        parts.append(how_to(purpose, f'lesson.check({number}, "…")'))
    if lesson.helped(asked) <= len(asked.hints):
        parts.append(how_to(_("For each hint, and then the solution:"), f"lesson.hint({number})"))
    return StillQuestion(lesson, title, *parts)
