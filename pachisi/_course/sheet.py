"""The learner's predictions and answers, in one JSON file beside the notebooks.

docs/saves.md describes the format.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from pachisi._support.i18n import _
from pachisi._work import store

NAME = "pachisi-answers.json"
PREDICTION = "prediction"  # its key, among those of the exercises

Entry = dict[str, Any]

_FIELDS = {
    "answer": str,
    "right": bool,
    "earlier": list,
    "draft": str,
    "hints": int,
    "hands": list,
    "revealed": bool,
}


def _is_valid(value: object, depth: int) -> bool:
    """Whether it is dicts to that depth, with entries of the right types at the bottom."""
    if not isinstance(value, dict):
        return False
    if depth:
        return all(_is_valid(inner, depth - 1) for inner in value.values())
    return (
        all(isinstance(inner, _FIELDS.get(name, object)) for name, inner in value.items())
        and all(isinstance(count, int) for count in value.get("hands", ()))
        and all(_is_valid(attempt, 0) for attempt in value.get("earlier", ()))
    )


# Version 2 only adds fields, so a file of version 1 is read as it stands.
FORMAT = store.Format(
    name="pachisi-answers",
    version=2,
    megabytes=5,
    empty={"lessons": {}},
    is_sound=lambda content: _is_valid(content.get("lessons"), depth=2),
)


class Sheet:
    """One lesson's entries. If the file cannot be used, they last until the kernel stops."""

    def __init__(self, lesson: int) -> None:
        self._lesson = str(lesson)
        self.document = store.document(None if store.is_switched_off() else Path(NAME), FORMAT)

    @property
    def trouble(self) -> str:
        cause = self.document.trouble
        return _("Your answers are not being saved. {cause}", cause=cause) if cause else ""

    def get(self, key: str) -> Entry:
        return dict(self.document.content["lessons"].get(self._lesson, {}).get(key, {}))

    def change(self, key: str, change: Callable[[Entry], object]) -> None:
        def changed(content: store.Content) -> None:
            change(content["lessons"].setdefault(self._lesson, {}).setdefault(key, {}))

        self.document.change(changed)

    def update(self, key: str, **fields: object) -> None:
        self.change(key, lambda entry: entry.update(fields))

    def add_hint(self, key: str) -> None:
        self.change(key, lambda entry: entry.update(hints=max(0, entry.get("hints", 0)) + 1))

    def add_answer(self, key: str, answer: str, right: bool) -> None:
        """The answer that it replaces joins the earlier ones."""

        def add(entry: Entry) -> None:
            earlier = entry.get("earlier", [])
            if "right" in entry:
                last = {"answer": entry.get("answer", ""), "right": entry["right"]}
                if last != {"answer": answer, "right": right} and last not in earlier:
                    entry["earlier"] = [*earlier, last]
            entry.pop("draft", None)
            entry.update(answer=answer, right=right)

        self.change(key, add)

    def change_prediction(self, change: Callable[[Entry], object]) -> None:
        """Once the answer has been shown, the prediction stays as it is."""
        self.change(PREDICTION, lambda entry: None if entry.get("revealed") else change(entry))
