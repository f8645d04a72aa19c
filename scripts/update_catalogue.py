"""Bring the French catalogue in line with the source, and compile it.

Run it after changing a message, translate what it lists in pachisi.po, then run it again.
"""

import io
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parents[1] / "pachisi"
SOURCE = PACKAGE / "_support/locale/fr/LC_MESSAGES/pachisi.po"
KEYWORDS = {"_": None, "N_": None, "plural": (1, 2)}


def updated() -> Catalog:
    """The messages of the source, each with its French if the catalogue has it."""
    with SOURCE.open("rb") as file:
        catalogue = read_po(file)
    messages = Catalog(creation_date=catalogue.creation_date)
    # Without a filter, Babel passes over folders whose names start with an underscore.
    found = extract_from_dir(PACKAGE, keywords=KEYWORDS, directory_filter=lambda _folder: True)
    for path, _line, message, *_rest in found:
        messages.add(message, locations=[(path, None)])
    catalogue.update(messages, no_fuzzy_matching=True)
    return catalogue


def compiled(catalogue: Catalog) -> bytes:
    data = io.BytesIO()
    write_mo(data, catalogue)
    return data.getvalue()


def untranslated(catalogue: Catalog) -> list[object]:
    return [m.id for m in catalogue if not all(m.string if m.pluralizable else [m.string])]


if __name__ == "__main__":
    french = updated()
    with SOURCE.open("wb") as file:
        write_po(file, french, width=100, ignore_obsolete=True)
    SOURCE.with_suffix(".mo").write_bytes(compiled(french))
    for message in untranslated(french):
        print(repr(message))
