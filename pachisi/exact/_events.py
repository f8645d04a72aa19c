"""Events, as the outcomes that they hold."""

from collections.abc import Callable, Collection
from typing import Any

from pachisi._support.i18n import _
from pachisi._support.progress import tracked
from pachisi.errors import CalculationError

from . import _limits as limits
from ._outcomes import as_outcome, is_tuple, on_outcomes

Event = Callable[..., object] | Collection[Any]


def outcomes_within(event: Event, law: Collection[Any], of_tuples: bool) -> list[Any]:
    """The outcomes for which a function holds, or the members of a set, each once."""
    if callable(event):
        holds = on_outcomes(event)
        return [outcome for outcome in tracked(law) if holds(outcome)]
    if not isinstance(event, Collection) or isinstance(event, str):
        raise CalculationError(
            _("An event is a set such as {{5, 6}}, or a function such as lambda k: k > 4.")
        )
    limits.check(_("outcomes in an event"), len(event), limits.MAX_STEPS * 10)
    outcomes = list(dict.fromkeys(map(as_outcome, event)))
    if of_tuples and outcomes and not any(map(is_tuple, outcomes)):
        message = _(
            "The outcomes here are such as {outcome}. An event is a set of them, such as "
            "{{{outcome}}}, or a function such as lambda x, y: x > y.",
            outcome=repr(next(iter(law))),
        )
        raise CalculationError(message)
    return outcomes
