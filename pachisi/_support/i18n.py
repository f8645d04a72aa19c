"""The current language and its gettext catalogue."""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from pachisi.errors import PachisiError

LANGUAGES = ("en", "fr")

_process_language = "en"
_local_language: ContextVar[str | None] = ContextVar("language", default=None)


def language(code: str | None = None) -> str:
    """Return the language of sentences, errors and numbers, after setting it if asked.

    It holds for the whole process. A widget keeps the language that it was made in.

    Args:
        code: "en" or "fr".
    """
    global _process_language
    if code is not None:
        if code not in LANGUAGES:
            raise PachisiError(
                _("There is no language {code}. Choose 'en' or 'fr'.", code=repr(code))
            )
        _process_language = code
    return _local_language.get() or _process_language


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use a language for a while, without disturbing other threads."""
    token = _local_language.set(code)
    try:
        yield
    finally:
        _local_language.reset(token)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    return gettext.translation("pachisi", Path(__file__).with_name("locale"), [code])


def _(message: str, /, **values: object) -> str:
    """Translate a message and fill in its {placeholders}."""
    return _catalogue(language()).gettext(message).format(**values)


def plural(one: str, many: str, n: int, /, **values: object) -> str:
    """Translate a message that depends on the count {n}."""
    return _catalogue(language()).ngettext(one, many, n).format(n=n, **values)


def N_(message: str) -> str:  # noqa: N802 (the name that gettext gives it)
    """Mark a message for the catalogue; `_` translates it when it is shown."""
    return message


def all_of(items: Iterable[object]) -> str:
    """List items as in "1, 5 and 6"."""
    return _listed(items, N_("{others} and {last}"))


def one_of(items: Iterable[object]) -> str:
    """List items as in "1, 5 or 6"."""
    return _listed(items, N_("{others} or {last}"))


def _listed(items: Iterable[object], pattern: str) -> str:
    *others, last = map(str, items)
    return _(pattern, others=", ".join(others), last=last) if others else last


def capital(text: str) -> str:
    """Raise the first letter and, unlike `str.capitalize`, leave the others alone."""
    return text[:1].upper() + text[1:]
