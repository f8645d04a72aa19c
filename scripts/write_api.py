"""The manual's API page, from `public.py` and the docstrings. `write_docs.py` writes it."""

import inspect
import re
from importlib import import_module

from . import public

HEAD = """# API

<!-- Written by scripts/write_docs.py, from the docstrings -->

These names are public, with the attributes that the manual names, and keep working in later
releases. Any module or name that starts with an underscore is private.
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


def parts(thing: object) -> tuple[str, dict[str, str], str]:
    """A docstring's prose, its arguments with their meanings, and its example."""
    text, prompt, example = inspect.cleandoc(thing.__doc__).partition(">>> ")
    prose, _heading, listed = text.partition("Args:\n")
    found = re.findall(r"^    (\S+): (.*(?:\n        .*)*)", listed, flags=re.M)
    meanings = {name: " ".join(meaning.split()) for name, meaning in found}
    return prose.strip(), meanings, prompt + example


def member(owner: type, name: str) -> str:
    thing = getattr(owner, name)
    prose, meanings, _example = parts(thing)
    summary = " ".join(prose.split("\n\n")[0].split())
    arguments = "".join(f"  - `{argument}`: {text}\n" for argument, text in meanings.items())
    return f"- `{call(name, thing)}`: {summary}\n{arguments}"


def entry(title: str, thing: object) -> str:
    prose, meanings, example = parts(thing)
    blocks = [f"### `{title}`\n", f"{prose}\n"]
    if meanings:
        blocks.append("".join(f"- `{name}`: {text}\n" for name, text in meanings.items()))
    if example:
        blocks.append(f"```pycon\n{example}\n\n```\n")
    if members := public.MEMBERS.get(thing.__name__, "").split():
        blocks += ["Its members:\n", "".join(member(thing, name) for name in members)]
    return "".join(f"\n{block}" for block in blocks)


def section(path: str) -> str:
    module = import_module(path)
    things = {name: getattr(module, name) for name in public.NAMES[path].split()}
    entries = "".join(entry(call(name, thing), thing) for name, thing in things.items())
    return f"\n## {path}\n\n{module.__doc__}\n{entries}"


def page() -> str:
    sections = "".join(map(section, public.NAMES))
    returned = "".join(entry(kind.__name__, kind) for kind in public.RETURNED)
    return f"{HEAD}{sections}\n## What they return\n{returned}"
