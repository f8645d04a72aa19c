"""The law of a random outcome."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property
from typing import Any

import sympy
from sympy import oo

from pachisi._support.arguments import count, fraction, shown
from pachisi._support.i18n import _
from pachisi.errors import CalculationError

from . import _limits as limits
from ._outcomes import MoreThan, applied, as_chance, as_number, as_outcome, is_number, ordered
from ._sums import summed
from ._typesetting import Working
from ._weights import Exact, as_sympy, tidy

Event = Callable[[Any], object] | Collection[Any]


class Distribution(Mapping[Any, Exact]):
    """An immutable law: `d[k]` is the exact chance of the outcome k, and 0 if it cannot happen.

    Args:
        chances: The chance of each outcome, as a number, a text such as "3/5", or a formula.

    >>> coin = Distribution({0: 0.4, 1: "3/5"})
    >>> coin.sum_of(2)
    Distribution({0: 4/25, 1: 12/25, 2: 9/25})
    """

    name = ""  # what it is the law of, as a catalogue key
    is_finite = True
    _table: dict[Any, Exact]
    _derive: Callable[[], Working] | None = None

    def __init__(self, chances: Mapping[Any, object]) -> None:
        if not isinstance(chances, Mapping):
            raise CalculationError(_("A law is a dict from each outcome to its chance."))
        exact = {as_outcome(outcome): as_chance(chance) for outcome, chance in chances.items()}
        if (total := tidy(sympy.Add(*exact.values()))) != 1:
            raise CalculationError(_("The chances add up to {total}, not to 1.", total=total))
        vars(self)["_table"] = ordered(exact)

    @staticmethod
    def _of(chances: Mapping[Any, Exact], **details: object) -> Distribution:
        """From chances that are known to be exact and to add up."""
        law = object.__new__(Distribution)
        vars(law).update(details, _table=ordered(chances))
        return law

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(_("A law never changes. Make another with map or given."))

    def __getitem__(self, outcome: object) -> Exact:
        outcome = as_outcome(outcome)
        last = next(reversed(self._table))
        if isinstance(last, MoreThan) and is_number(outcome):
            last.check_below(outcome)
        return self._table.get(outcome, sympy.S.Zero)

    def __contains__(self, outcome: object) -> bool:
        return bool(self[outcome] != 0)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._table)

    def __len__(self) -> int:
        return len(self._table)

    def __bool__(self) -> bool:
        return True

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Mapping):
            return NotImplemented
        if not (self.is_finite and getattr(other, "is_finite", True)):
            return self._definition() == getattr(other, "_definition", tuple)()
        return set(self) == set(other) and all(tidy(self[k] - other[k]) == 0 for k in self)

    def __hash__(self) -> int:
        return hash(frozenset(self) if self.is_finite else self.name)

    def _definition(self) -> object:
        """What tells one unbounded law from another, as their outcomes cannot be listed."""
        return None

    @property
    def is_symbolic(self) -> bool:
        return any(chance.free_symbols for chance in self._table.values())

    def is_small(self, most: int) -> bool:
        return len(self) <= most

    @property
    def working(self) -> Working:
        """The derivation, line by line."""
        if self._derive is None:
            message = _("There is a working for throw, wait, turn_total, journey and race only.")
            raise CalculationError(message)
        return self._derive()

    @cached_property
    def mean(self) -> Exact:
        """The expected value; `oo` if the outcome may be "never"."""
        return self._moment(1)

    @cached_property
    def variance(self) -> Exact:
        return oo if self.mean == oo else tidy(self._moment(2) - self.mean**2)

    def _moment(self, power: int) -> Exact:
        if oo in self._terms():
            return oo
        return tidy(sympy.Add(*(k**power * chance for k, chance in self._table.items())))

    def _terms(self) -> dict[Any, Exact]:
        """The table, refused unless all its outcomes are numbers."""
        for outcome in self:
            if isinstance(outcome, MoreThan):
                raise CalculationError(_("This law was cut short by up_to. Ask the whole law."))
            as_number(outcome)
        return self._table

    def at_most(self, value: object) -> Exact:
        """The chance of this value or less.

        Args:
            value: A number.
        """
        bound = as_number(value)
        if not isinstance(next(reversed(self._table)), MoreThan):
            self._terms()
        return self.chance(lambda outcome: outcome <= bound)

    def quantile(self, level: object) -> Exact:
        """The smallest outcome k for which `at_most(k)` reaches the level.

        Args:
            level: A number from 0 to 1; 1/2 gives the median.
        """
        wanted = fraction(level)
        if wanted is None or not 0 <= wanted <= 1:
            raise CalculationError(
                _("A quantile's level is a number from 0 to 1, not {value}.", value=shown(level))
            )
        if self.is_symbolic:
            raise CalculationError(_("A quantile needs a number for p, not a symbol."))
        return as_sympy(self._quantile(as_sympy(wanted)))

    def _quantile(self, level: Exact) -> Any:
        for outcome in self._terms():
            level -= self._table[outcome]
            if level <= 0:
                break
        return outcome

    def up_to(self, n: int) -> Distribution:
        """A finite law: the outcomes up to n, and one more, shown ">n", for all the rest.

        Args:
            n: The largest outcome to list.
        """
        n = count(n, "n", -(10**12), 10**12, CalculationError)
        rest = {MoreThan(n): tidy(1 - self.at_most(n))}
        return self._of(self._head(n) | rest, name=self.name)

    def _head(self, n: int) -> dict[Any, Exact]:
        return {outcome: chance for outcome, chance in self._table.items() if outcome <= n}

    def chance(self, event: Event) -> Exact:
        """The chance of an event.

        Args:
            event: A set of outcomes, or a function that says which belong.
        """
        return tidy(sympy.Add(*(self[outcome] for outcome in self._within(event))))

    def given(self, event: Event) -> Distribution:
        """The law once the event is known to have happened.

        Args:
            event: A set of outcomes, or a function that says which belong.
        """
        outcomes = self._within(event)
        total = self.chance(outcomes)
        if total == 0:
            raise CalculationError(_("That event cannot happen, so nothing follows from it."))
        return self._of({k: tidy(self[k] / total) for k in outcomes}, name=self.name)

    def _within(self, event: Event) -> list[Any]:
        if callable(event):
            return [outcome for outcome in self if applied(event, outcome)]
        if not isinstance(event, Collection) or isinstance(event, str):
            raise CalculationError(
                _("An event is a set such as {{5, 6}}, or a function such as lambda k: k > 4.")
            )
        limits.check(_("outcomes in an event"), len(event), limits.MAX_STEPS * 10)
        return list(dict.fromkeys(map(as_outcome, event)))

    def map(self, function: Callable[[Any], object]) -> Distribution:
        """The law of a function of the outcome.

        Args:
            function: Gives the new outcome for each old one.
        """
        merged = defaultdict(list)
        for outcome, chance in self._table.items():
            merged[as_outcome(applied(function, outcome))].append(chance)
        return self._of(
            {k: c[0] if len(c) == 1 else tidy(sympy.Add(*c)) for k, c in merged.items()}
        )

    def __add__(self, other: Distribution) -> Distribution:
        """The sum of two independent outcomes. `d + d` is two throws, not one doubled."""
        if not isinstance(other, Distribution):
            return NotImplemented
        return self._of(summed([self._terms(), other._terms()], 1))

    def sum_of(self, n: int) -> Distribution:
        """The sum of n independent copies.

        Args:
            n: How many copies to add.
        """
        n = count(n, "n", 0, limits.MAX_STEPS, CalculationError)
        return self._of(summed([self._terms()], n))

    def generating_function(self, z: Exact = None) -> Exact:
        """The sum of d[k]·z**k.

        Args:
            z: A number or a sympy expression; the symbol z if left out.
        """
        z = sympy.Symbol("z") if z is None else z
        z = z if isinstance(z, sympy.Expr) else as_number(z)
        return sympy.Add(*(self[k] * as_sympy(z) ** k for k in self._terms() if k != oo))

    def __repr__(self) -> str:
        from pachisi._drawing.laws import law_text

        return law_text(self)

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(repr(self))

    def _repr_html_(self) -> str:
        from pachisi._drawing.laws import law_table

        return law_table(self)
