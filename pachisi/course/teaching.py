"""What a lesson's notebook calls: its prediction, its exercises, and the final answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING
from warnings import warn

from ..arguments import count, shown, whole
from ..errors import PachisiError
from ..extras import has_widgets
from ..i18n import _, one_of
from ..notebook import cell_tags
from ..stills import Still
from ..stills import questions as stills
from .lessons import NUMBERS
from .questions import Exercise, Prediction, Verdict, letter
from .reading import MAX_LENGTH
from .sheet import PREDICTION, Sheet

if TYPE_CHECKING:
    from ..widgets.exercises import ExerciseWidget
    from ..widgets.predictions import PredictionWidget, RevealWidget

MOST_HANDS = 999


class Lesson:
    """One lesson's prediction and exercises, with the learner's answers so far."""

    def __init__(self, number: int) -> None:
        module = import_module(f".lessons.lesson_{number:02}", __package__)
        self.number = number
        self.prediction: Prediction = module.PREDICTION
        self.exercises: Sequence[Exercise] = module.EXERCISES
        self.sheet = Sheet(number)
        self._warned_of = ""

    def predict(self, prediction: str | Sequence[int] | None = None) -> PredictionWidget | Still:
        """Ask the opening question. In code, give a letter, or a count of hands for each option."""
        if prediction is not None:
            self.record_prediction(prediction)
            self._warn_if_unsaved()
        self.sheet.document.refresh()
        if not has_widgets():
            return stills.prediction(self)
        from ..widgets.predictions import PredictionWidget

        return PredictionWidget(self)

    def reveal(self) -> RevealWidget | Still:
        """Offer the answer to the opening question, which shows only when asked for."""
        self.sheet.document.refresh()
        if not has_widgets():
            return stills.reveal(self)
        from ..widgets.predictions import RevealWidget

        return RevealWidget(self)

    def exercise(self, number: int) -> ExerciseWidget | Still:
        """Show an exercise, with a place to answer, its hints, and then its solution."""
        self.sheet.document.refresh()
        if not has_widgets():
            return stills.exercise(self, number)
        from ..widgets.exercises import exercise_widget

        return exercise_widget(self, number)

    def hint(self, number: int) -> ExerciseWidget | Still:
        """Show an exercise with one more hint or, after the last, with its solution."""
        self.sheet.add_hint(self.numbered(number).key)
        self._warn_if_unsaved()
        return self.exercise(number)

    def check(self, number: int, answer: object, *, keep: bool = True) -> Verdict:
        """Judge an answer given in code. The verdict is true if the answer is right.

        With `keep=False`, as in a teacher's solutions, the learner's own answer stays as it is.
        """
        exercise = self.numbered(number)
        # Teachers' copies that predate `keep` mark their solutions only by this tag.
        if not keep or "solution" in cell_tags():
            return exercise.check(answer)
        verdict = self.record_answer(exercise, answer)
        self._warn_if_unsaved()
        return replace(verdict, message=f"{verdict.message} {self.sheet.trouble}".strip())

    def numbered(self, number: object) -> Exercise:
        name = _("An exercise's number")
        return self.exercises[count(number, name, 1, len(self.exercises), PachisiError) - 1]

    def helped(self, exercise: Exercise) -> int:
        return max(0, int(self.sheet.get(exercise.key).get("hints", 0)))

    def record_answer(self, exercise: Exercise, answer: object) -> Verdict:
        verdict = exercise.check(answer)
        if verdict.is_right is not None:
            text = answer if isinstance(answer, str) else "" if callable(answer) else shown(answer)
            self.sheet.add_answer(exercise.key, text[:MAX_LENGTH], verdict.is_right)
        return verdict

    def record_reveal(self) -> None:
        self.sheet.update(PREDICTION, revealed=True)

    def record_prediction(self, prediction: object) -> None:
        options = self.prediction.options
        if isinstance(prediction, str):
            fields: dict[str, object] = {"answer": letter(prediction, options)}
        else:
            counts = prediction if isinstance(prediction, Sequence) else ()
            hands = [count(n, _("A count of hands"), 0, MOST_HANDS, PachisiError) for n in counts]
            if len(hands) != len(options) or not any(hands):
                raise PachisiError(
                    _("Count the hands for each of the {n} answers.", n=len(options))
                )
            fields = {"hands": hands}
        self.sheet.change_prediction(lambda entry: entry.update(fields))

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

    >>> lesson(4).check(4, "20,3 %")
    ✓ Right, rounded. More exactly: 13/64 ≈ 0.2031. I read that as 20.3%.
    """
    if whole(number) not in NUMBERS:
        unknown = _("There is no lesson {value}.", value=shown(number))
        raise PachisiError(f"{unknown} " + _("Choose {names}.", names=one_of(NUMBERS)))
    return Lesson(int(number))
