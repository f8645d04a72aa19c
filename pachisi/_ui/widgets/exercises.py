"""An exercise that answers back: a place to answer, hints one at a time, then the solution."""

from typing import Any

import ipywidgets as w

from pachisi._course.coursework import Coursework
from pachisi._course.questions import BestMove, Choice, Function, Value, Verdict
from pachisi._course.reading import MAX_LENGTH
from pachisi._drawing.markup import paragraph, tag
from pachisi._support.i18n import _
from pachisi._work.games import KeptTable

from .. import lesson_html
from .controls import button, on_enter, row
from .panels import TextPanel, mark_chosen, option_buttons
from .playing import PlayWidget


class ExerciseWidget(TextPanel):
    """Answered in a code cell. Subclasses add a way to answer in the widget itself."""

    def __init__(self, lesson: Coursework, number: int) -> None:
        self._lesson = lesson
        self._exercise: Any = lesson.numbered(number)
        title = _("Exercise {n}", n=number)
        super().__init__(title, self._exercise.question_on_screen, lesson.sheet)
        self._verdict: Verdict | None = None
        self._judged: object = None  # what was kept when that verdict was given
        self.reply, self.help = w.HTML(), w.HTML()
        self.hint = button("", self.guard, lambda: self._sheet.add_hint(self._exercise.key))
        self.lay_out(*self._controls(), self.reply, self.help)

    @property
    def _entry(self) -> dict[str, Any]:
        return self._sheet.get(self._exercise.key)

    def _controls(self) -> list[Any]:
        return [row(self.hint)]

    def _answer(self, answer: object) -> None:
        self._verdict = self._lesson.record_answer(self._exercise, answer)
        self._judged = self._kept_answer()

    def _kept_answer(self) -> object:
        return [self._entry.get(field) for field in ("answer", "right", "draft")]

    def _reply(self) -> str:
        verdict = self._verdict if self._judged == self._kept_answer() else None
        return lesson_html.answer_given(self._lesson, self._exercise, verdict)

    def show(self) -> None:
        exercise, helped = self._exercise, self._lesson.hints_shown(self._exercise)
        self.reply.value = paragraph(self._reply(), role="status")
        hints = lesson_html.help_given(self._lesson, exercise)
        self.help.value = tag("div", hints, aria_live="polite")
        self.hint.disabled = helped > len(exercise.hints)
        self.hint.description = (
            _("Hint") if helped < len(exercise.hints) else _("Show the solution")
        )

    def snapshot(self) -> str:
        return "".join(
            [
                self.heading.value,
                lesson_html.material(self._exercise),
                lesson_html.answer_in_words(self._lesson, self._exercise),
                self._reply(),
                lesson_html.help_given(self._lesson, self._exercise),
            ]
        )


class TypedExercise(ExerciseWidget):
    def _controls(self) -> list[Any]:
        self.box = w.Text(description=_("Your answer"), style={"description_width": "initial"})
        self.watch(self.box, self._keep_draft)
        on_enter(self.box, self.guard, self._check)
        self.submit = button(_("Check"), self.guard, self._check, button_style="primary")
        return [row(self.box, self.submit, self.hint)]

    def _check(self) -> None:
        self._answer(self.box.value)

    def _keep_draft(self) -> None:
        self._sheet.update(self._exercise.key, draft=self.box.value[:MAX_LENGTH])

    def show(self) -> None:
        kept = self._entry.get("draft", self._entry.get("answer", ""))
        if kept != self.box.value[:MAX_LENGTH]:
            self.box.value = kept
        super().show()


class ChoiceExercise(ExerciseWidget):
    def _controls(self) -> list[Any]:
        labels = lesson_html.labels(self._exercise.options)
        self.options = option_buttons(labels, self.guard, self._answer)
        return [*self.options.values(), row(self.hint)]

    def show(self) -> None:
        answer = self._entry.get("answer", "")
        mark_chosen(self.options, lesson_html.chosen_letter(self._exercise, answer))
        super().show()


class MoveExercise(ExerciseWidget):
    def _controls(self) -> list[Any]:
        game = self._exercise.game()
        table = KeptTable(game, autoplay="off", is_puzzle=True)
        table.shows_numbers = True
        self._asked = game.moves
        self.board = PlayWidget(table, on_move=self._moved)
        self.again = button(_("Try again"), self.guard, self._set_again)
        return [row(self.again, self.hint)]

    def _set_again(self) -> None:
        self.board.set_puzzle(self._exercise.game())
        self._verdict = None

    def lay_out(self, *parts: Any) -> None:
        super().lay_out(*parts, self.board)

    def _moved(self, move: object) -> None:
        if move in self._asked:
            self.guard(lambda: self._answer(self._asked[self._asked.index(move)].start))

    def show(self) -> None:
        super().show()
        answer = lesson_html.answer_in_words(self._lesson, self._exercise)
        self.reply.value = answer + self.reply.value


_WIDGETS = {
    Value: TypedExercise,
    Choice: ChoiceExercise,
    BestMove: MoveExercise,
    Function: ExerciseWidget,
}


def exercise_widget(lesson: Coursework, number: int) -> ExerciseWidget:
    return _WIDGETS[type(lesson.numbered(number))](lesson, number)
