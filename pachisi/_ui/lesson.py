"""What a lesson's notebook calls: its prediction, its exercises, and the final answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING
from warnings import warn

from pachisi._course.coursework import Coursework
from pachisi._course.questions import Verdict
from pachisi._support.extras import has_widgets
from pachisi._support.jupyter import cell_tags

from .fallbacks import Fallback
from .fallbacks import questions as fallbacks

if TYPE_CHECKING:
    from .widgets.exercises import ExerciseWidget
    from .widgets.predictions import PredictionWidget, RevealWidget


class Lesson(Coursework):
    """One lesson's prediction and exercises, with the learner's answers so far.

    Args:
        number: The lesson's number, with which its notebook's name begins.
    """

    _warned_of = ""

    def predict(self, prediction: str | Sequence[int] | None = None) -> PredictionWidget | Fallback:
        """Ask the opening question.

        Args:
            prediction: An answer given in code: a letter, or a count of hands for each option.
        """
        if prediction is not None:
            self.record_prediction(prediction)
            self._warn_if_unsaved()
        self.sheet.document.refresh()
        if not has_widgets():
            return fallbacks.prediction(self)
        from .widgets.predictions import PredictionWidget

        return PredictionWidget(self)

    def reveal(self) -> RevealWidget | Fallback:
        """Offer the answer to the opening question, which shows only when asked for."""
        self.sheet.document.refresh()
        if not has_widgets():
            return fallbacks.reveal(self)
        from .widgets.predictions import RevealWidget

        return RevealWidget(self)

    def exercise(self, number: int) -> ExerciseWidget | Fallback:
        """Show an exercise, with a place to answer, its hints, and then its solution.

        Args:
            number: The exercise's number, from 1.
        """
        self.sheet.document.refresh()
        if not has_widgets():
            return fallbacks.exercise(self, number)
        from .widgets.exercises import exercise_widget

        return exercise_widget(self, number)

    def hint(self, number: int) -> ExerciseWidget | Fallback:
        """Show an exercise with one more hint or, after the last, with its solution.

        Args:
            number: The exercise's number, from 1.
        """
        self.sheet.add_hint(self.numbered(number).key)
        self._warn_if_unsaved()
        return self.exercise(number)

    def check(self, number: int, answer: object, *, keep: bool = True) -> Verdict:
        """Judge an answer given in code. The verdict is true if the answer is right.

        Args:
            number: The exercise's number, from 1.
            answer: A number, a formula, a letter, a move or a function, or text as it is typed.
            keep: If false, as in a teacher's solutions, the learner's own answer stays as it is.
        """
        exercise = self.numbered(number)
        # Teachers' copies that predate `keep` mark their solutions only by this tag.
        if not keep or "solution" in cell_tags():
            return exercise.check(answer)
        verdict = self.record_answer(exercise, answer)
        self._warn_if_unsaved()
        return replace(verdict, message=f"{verdict.message} {self.sheet.trouble}".strip())

    def _warn_if_unsaved(self) -> None:
        """The result says so too, but a program may never show it."""
        trouble = self.sheet.trouble
        if trouble and trouble != self._warned_of:
            warn(trouble, stacklevel=3)
        self._warned_of = trouble

    def __repr__(self) -> str:
        return f"lesson({self.number})"


def lesson(number: int) -> Lesson:
    """The questions of a lesson. Answers are kept in pachisi-answers.json, in the current folder.

    Args:
        number: The lesson's number, with which its notebook's name begins.

    >>> lesson(4).check(4, "20,3 %")
    ✓ Right, rounded. More exactly: 13/64 ≈ 0.2031. I read that as 20.3%.
    """
    return Lesson(number)
