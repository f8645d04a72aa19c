"""What is thrown: dice, two-sided lots, and sums of them."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, islice
from math import comb, prod
from typing import Any, TypeAlias

from pachisi._support.arguments import MAX_DIGITS, count, fraction, shown, suggestion, whole
from pachisi._support.i18n import N_, _
from pachisi.errors import RulesError

Chance: TypeAlias = Any  # a Fraction, or a sympy expression when p is a symbol

HALF = Fraction(1, 2)
MAX_SCORE = 1_000_000
MAX_OUTCOMES = 1_000
MAX_LOTS = 200
MAX_PARTS = 100

# For each kind of lot: its name, and the face that counts.
LOTS = {
    "tokens": (N_("tokens"), N_("dark faces")),
    "cowries": (N_("cowries"), N_("mouths up")),
    "sticks": (N_("sticks"), N_("flat sides up")),
    "beans": (N_("beans"), N_("marked faces")),
}


class Dice:
    """Anything that can be thrown for a score. `a + b` throws both and adds their scores."""

    def outcomes(self) -> Iterable[tuple[int, Chance]]:
        """Each way of falling that the scoring tells apart, as its score and its chance."""
        raise NotImplementedError

    @cached_property
    def law(self) -> tuple[tuple[int, Chance], ...]:
        """Each possible score with its chance, in ascending order."""
        totals: dict[int, Chance] = defaultdict(int)
        for score, chance in self.outcomes():
            totals[score] += chance
        return tuple((score, totals[score]) for score in sorted(totals) if totals[score] != 0)

    @cached_property
    def scores(self) -> tuple[int, ...]:
        """The possible scores, in ascending order."""
        return tuple(score for score, _chance in self.law)

    @property
    def parts(self) -> tuple[Dice, ...]:
        return (self,)

    @property
    def lots(self) -> tuple[Lots, ...]:
        """The parts that are two-sided lots."""
        if isinstance(self, Sum):
            return tuple(lots for part in self.parts for lots in part.lots)
        return (self,) if isinstance(self, Lots) else ()

    @property
    def is_symbolic(self) -> bool:
        return any(not isinstance(lots.p, Fraction) for lots in self.lots)

    def check_numeric(self) -> None:
        if self.is_symbolic:
            raise RulesError(_("A symbol for p serves exact calculations. To play, give a number."))

    def throw(self) -> int:
        """One score, drawn with Python's random module, so that `random.seed` repeats it."""
        self.check_numeric()
        return random.choices(self.scores, cum_weights=self._cumulative)[0]

    @cached_property
    def _cumulative(self) -> list[float]:
        return list(accumulate(float(chance) for _score, chance in self.law))

    def with_bias(self, p: object) -> Dice:
        """The same dice, with this `p` for every lot among them."""
        return self

    def __add__(self, other: Dice) -> Dice:
        if not isinstance(other, Dice):
            return self._no_arithmetic(other)
        return Sum((*self._terms(), *other._terms()))

    def __radd__(self, other: object) -> Dice:
        return self if whole(other) == 0 else self._no_arithmetic(other)  # `sum` starts from 0

    def _no_arithmetic(self, other: object = None) -> Any:
        if isinstance(other, Mapping):  # a law, which knows what to do with dice
            return NotImplemented
        message = _(
            "Dice can only be added to dice. For other arithmetic, take their law, as in "
            "exact.throw(dice) + 1, or one score, as in dice.throw() + 1."
        )
        raise RulesError(message)

    __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __neg__ = _no_arithmetic
    __lt__ = __le__ = __gt__ = __ge__ = _no_arithmetic

    def _terms(self) -> tuple[Dice, ...]:
        return (self,)


@dataclass(frozen=True, init=False, repr=False)
class Die(Dice):
    """A die with any whole numbers on its faces.

    Args:
        faces: The score on each face.
        weights: A weight for each face, to load the die.

    >>> Die([1, 2, 5, 6]).scores
    (1, 2, 5, 6)
    """

    faces: tuple[int, ...]
    weights: tuple[Fraction, ...]

    def __init__(
        self, faces: Iterable[int] = range(1, 7), weights: Iterable[object] | None = None
    ) -> None:
        marks = _scores(faces, "faces", 1, MAX_OUTCOMES)
        given = [1] * len(marks) if weights is None else weights
        loads = [fraction(w) for w in _items(given, "weights", len(marks), len(marks))]
        valid = [_checked_length(load) for load in loads if load is not None and load >= 0]
        if len(valid) < len(marks) or not any(valid):
            raise RulesError(_("The weights must be numbers, none negative and not all zero."))
        total = sum(valid)
        vars(self).update(
            faces=marks, weights=tuple(_checked_length(load / total) for load in valid)
        )

    @property
    def is_loaded(self) -> bool:
        return len(set(self.weights)) > 1

    def outcomes(self) -> Iterable[tuple[int, Chance]]:
        return zip(self.faces, self.weights, strict=True)

    def __repr__(self) -> str:
        weights = f", weights={[str(w) for w in self.weights]}" if self.is_loaded else ""
        return f"Die({list(self.faces)}{weights})"


@dataclass(frozen=True, init=False, repr=False)
class Lots(Dice):
    """Two-sided lots thrown together.

    Args:
        table: `table[k]` is the score when k show the counted face. It starts at k = 0.
        p: The chance that one lot shows the counted face.
        kind: What they are drawn as: "tokens", "cowries", "sticks" or "beans".
        number: How many lots there are, to check that the table has one entry more.

    >>> Lots([5, 1, 2, 3, 4], p=0.6).p
    Fraction(3, 5)
    """

    table: tuple[int, ...]
    p: Chance
    kind: str

    def __init__(
        self,
        table: Iterable[int],
        p: object = HALF,
        *,
        kind: str = "tokens",
        number: int | None = None,
    ) -> None:
        if not isinstance(kind, str) or kind not in LOTS:
            unknown = _("There are no lots of the kind {kind}.", kind=shown(kind))
            raise RulesError(f"{unknown} {suggestion(kind, LOTS)}")
        vars(self).update(table=_scores(table, "table", 2, MAX_LOTS + 1), p=bias(p), kind=kind)
        if number is not None and count(number, "number", 1, MAX_LOTS, RulesError) != self.number:
            message = _(
                "For {n} {lots} the table needs {needed} scores, from 0 to {n} {faces}; "
                "it has {given}.",
                n=number,
                lots=_(LOTS[kind][0]),
                faces=_(LOTS[kind][1]),
                needed=number + 1,
                given=len(self.table),
            )
            raise RulesError(message)

    @property
    def number(self) -> int:
        """How many lots are thrown."""
        return len(self.table) - 1

    def outcomes(self) -> Iterable[tuple[int, Chance]]:
        n, p = self.number, self.p
        return ((s, comb(n, k) * p**k * (1 - p) ** (n - k)) for k, s in enumerate(self.table))

    def with_bias(self, p: object) -> Lots:
        return Lots(self.table, p, kind=self.kind)

    def __repr__(self) -> str:
        p = repr(str(self.p)) if isinstance(self.p, Fraction) else str(self.p)
        biased = "" if self.p == HALF else f", p={p}"
        kind = "" if self.kind == "tokens" else f", kind={self.kind!r}"
        return f"Lots({list(self.table)}{biased}{kind})"


@dataclass(frozen=True, repr=False)
class Sum(Dice):
    """Several dice thrown together and added up. A total of 0 scores `blank`."""

    terms: tuple[Dice, ...]
    blank: int = 0

    def __post_init__(self) -> None:
        span = 1 + sum(term.scores[-1] - term.scores[0] for term in self.terms)
        totals = min(span, prod(len(term.scores) for term in self.terms))
        if len(self.terms) > MAX_PARTS or totals > MAX_OUTCOMES:
            message = _(
                "A sum takes at most {parts} dice, with at most {totals} different totals.",
                parts=MAX_PARTS,
                totals=MAX_OUTCOMES,
            )
            raise RulesError(message)

    @property
    def parts(self) -> tuple[Dice, ...]:
        return self.terms

    def outcomes(self) -> Iterable[tuple[int, Chance]]:
        totals: Mapping[int, Chance] = {0: 1}
        for term in self.terms:
            widened: dict[int, Chance] = defaultdict(int)
            for total, chance in totals.items():
                for score, weight in term.law:
                    widened[total + score] += chance * weight
            totals = widened
        return ((total or self.blank, chance) for total, chance in totals.items())

    def with_bias(self, p: object) -> Sum:
        return Sum(tuple(term.with_bias(p) for term in self.terms), self.blank)

    def _terms(self) -> tuple[Dice, ...]:
        return (self,) if self.blank else self.terms

    def __repr__(self) -> str:
        names = [name for name, known in NAMED.items() if known == self]
        return f"dice({names[0]!r})" if names else " + ".join(map(repr, self.terms))


def bias(p: object) -> Chance:
    """`p` as an exact fraction from 0 to 1, or unchanged if it is a sympy symbol."""
    if getattr(p, "is_Symbol", False):
        return p
    number = fraction(p)
    if number is None or not 0 <= number <= 1:
        message = _(
            "p is a chance: give a number between 0 and 1, such as 0.6 or '3/5', not {value}.",
            value=shown(p),
        )
        raise RulesError(message)
    return _checked_length(number)


def _checked_length(number: Fraction) -> Fraction:
    if number.denominator > 10**MAX_DIGITS:
        message = _("A chance may have at most {n} digits below its fraction bar.", n=MAX_DIGITS)
        raise RulesError(message)
    return number


def _items(values: object, name: str, least: int, most: int) -> tuple[object, ...]:
    if not isinstance(values, Iterable) or isinstance(values, str | bytes | Mapping):
        raise RulesError(
            _("{name} must be a list of numbers, not {value}.", name=name, value=shown(values))
        )
    items = tuple(islice(values, most + 1))
    if least == most != len(items):
        raise RulesError(_("{name} must hold exactly {n} numbers.", name=name, n=least))
    if not least <= len(items) <= most:
        raise RulesError(
            _("{name} must hold from {least} to {most} numbers.", name=name, least=least, most=most)
        )
    return items


def _scores(values: object, name: str, least: int, most: int) -> tuple[int, ...]:
    return tuple(
        count(value, _("A score"), -MAX_SCORE, MAX_SCORE, RulesError)
        for value in _items(values, name, least, most)
    )


NAMED: dict[str, Dice] = {
    "die": Die(),
    "petits-chevaux": Die(),
    "ludo": Die(),
    "mensch": Die(),
    "darion": Lots([6, 1, 2, 3, 4, 5, 12]),
    "pachisi": Lots([25, 10, 2, 3, 4, 5, 6], kind="cowries"),
    "pachisi-herklots": Lots([6, 10, 2, 3, 4, 25, 12], kind="cowries"),
    "pachisi-seven": Lots([6, 10, 2, 3, 4, 25, 30, 12], kind="cowries"),
    "ashta-chamma": Lots([8, 1, 2, 3, 4], kind="cowries"),
    "yut": Lots([5, 1, 2, 3, 4], kind="sticks"),
    "patolli": Lots([0, 1, 2, 3, 4, 10], kind="beans"),
    "chaupar": Sum((Die([1, 2, 5, 6]),) * 3),
    "dayam": Sum((Die([0, 1, 2, 3]),) * 2, blank=12),
}


def dice(name: str) -> Dice:
    """The dice of a game.

    Args:
        name: A game of the package, or another such as "yut" or "chaupar".

    >>> dice("yut")
    Lots([5, 1, 2, 3, 4], kind='sticks')
    """
    if not isinstance(name, str) or name not in NAMED:
        unknown = _("There are no dice called {name}.", name=shown(name))
        raise RulesError(f"{unknown} {suggestion(name, NAMED)}")
    return NAMED[name]
