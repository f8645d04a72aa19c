"""The manual's API page, from the docstrings. `write_docs.py` writes it."""

import inspect
import re
from functools import cached_property
from types import FunctionType, ModuleType

import pachisi
from pachisi.simulation.coaching import Advice, Rating
from pachisi.simulation.measures import Measure
from pachisi.simulation.simulating import Simulation
from pachisi.simulation.tournaments import Tournament
from pachisi.solver.solving import Solution
from pachisi.tallies.inference import Estimate, Fit
from pachisi.ui.lesson import Lesson

RETURNED = (
    Estimate,
    Fit,
    Simulation,
    Tournament,
    Measure,
    Solution,
    Advice,
    Rating,
    Lesson,
)
MEMBERS = (FunctionType, classmethod, property, cached_property)
HEAD = """# API

<!-- Written by scripts/write_docs.py, from the docstrings -->

What the manual names is public, and keeps working in later releases.
`rules` may always be a game's name. The examples run as tests, after:

```pycon
>>> from pachisi import *
>>> from pachisi.exact import *
>>> from pachisi.tallies import *

```
"""


def call(name: str, thing: object) -> str:
    """A name with its arguments, and without their types."""
    if not callable(thing) or (inspect.isclass(thing) and issubclass(thing, Exception)):
        return name
    signature = inspect.signature(thing)
    bare = [
        p.replace(annotation=p.empty) for p in signature.parameters.values() if p.name != "self"
    ]
    return name + str(signature.replace(parameters=bare, return_annotation=signature.empty))


def first_paragraph(thing: object) -> str:
    return " ".join(thing.__doc__.split("\n\n")[0].split())


def entry(title: str, thing: object) -> str:
    text = re.sub(
        r"^>>> .*?(?=\n\n|\Z)",
        "```pycon\n\\g<0>\n\n```",
        inspect.cleandoc(thing.__doc__),
        flags=re.M | re.S,
    )
    members = [
        f"- `{call(name, getattr(thing, name))}`: {first_paragraph(value)}\n"
        for name, value in (vars(thing).items() if inspect.isclass(thing) else ())
        if isinstance(value, MEMBERS) and value.__doc__ and not name.startswith("_")
    ]
    return f"\n### `{title}`\n\n{text}\n" + "\n" * bool(members) + "".join(members)


def section(module: ModuleType) -> str:
    things = {name: getattr(module, name) for name in module.__all__}
    inner = [thing for thing in things.values() if inspect.ismodule(thing)]
    entries = [
        entry(call(name, thing), thing) for name, thing in things.items() if thing not in inner
    ]
    return f"\n## {module.__name__}\n\n{module.__doc__}\n" + "".join(
        [*entries, *map(section, inner)]
    )


def page() -> str:
    returned = "".join(entry(kind.__name__, kind) for kind in RETURNED)
    return f"{HEAD}{section(pachisi)}\n## What they return\n{returned}"
