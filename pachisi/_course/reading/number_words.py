"""Numbers spelled out in English or French, without accents and split at their hyphens."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_ENGLISH = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_ENGLISH_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_FRENCH = """zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze
    quinze seize dix-sept dix-huit dix-neuf"""
_FRENCH_TENS = "vingt trente quarante cinquante soixante septante quatre-vingt nonante"
_VARIANTS = {"une": "un", "vingts": "vingt", "cents": "cent", "milles": "mille"}
_VARIANTS |= {"nought": "zero", "fourty": "forty", "k": "mille"}

SCALES = {"million": 10**6, "thousand": 1000, "mille": 1000, "hundred": 100, "cent": 100}
# These name a part even with no number before them.
PARTS = {"half": 2, "halves": 2, "demi": 2, "demie": 2, "demis": 2, "moitie": 2, "tiers": 3}
PARTS |= {"quarter": 4, "quarters": 4, "quart": 4, "quarts": 4}
_IRREGULAR_RANKS = {
    "first": "one",
    "premier": "un",
    "premiere": "un",
    "second": "two",
    "seconde": "deux",
    "third": "three",
    "fifth": "five",
    "eighth": "eight",
    "ninth": "nine",
    "twelfth": "twelve",
    "cinquieme": "cinq",
    "neuvieme": "neuf",
}


class Spelled(NamedTuple):
    value: int
    length: int  # in words


def _below_a_hundred() -> dict[tuple[str, ...], int]:
    names: dict[str, int] = {}
    for small, tens in ((_ENGLISH, _ENGLISH_TENS), (_FRENCH, _FRENCH_TENS)):
        units = small.split()
        names |= {name: n for n, name in enumerate(units)}
        for n, ten in enumerate(tens.split(), 2):
            names[ten] = 10 * n
            last = 19 if ten in ("soixante", "quatre-vingt") else 9
            for unit in range(1, last + 1):
                joint = "-et-" if units[unit] in ("un", "onze") else "-"
                names[f"{ten}-{units[unit]}"] = names[ten + joint + units[unit]] = 10 * n + unit
    return {tuple(name.split("-")): n for name, n in names.items()}


_SMALL = _below_a_hundred()
_NOTHING = Spelled(0, 0)


def cardinal(words: Sequence[str]) -> Spelled:
    """The longest number that starts these words. Its length is 0 if there is none."""
    return _below([_VARIANTS.get(word, word) for word in words], [10**6, 1000, 100])


def _below(words: Sequence[str], scales: Sequence[int]) -> Spelled:
    if not scales:
        starts = (tuple(words[:length]) for length in (4, 3, 2, 1))
        return next((Spelled(_SMALL[s], len(s)) for s in starts if s in _SMALL), _NOTHING)
    scale, *smaller = scales
    head = _below(words, smaller)
    if head.length == len(words) or SCALES.get(words[head.length]) != scale:
        return head
    value, length = scale * (head.value if head.length else 1), head.length + 1
    joint = 1 if list(words[length : length + 1]) == ["and"] else 0
    rest = _below(words[length + joint :], smaller)
    return Spelled(value + rest.value, length + joint + rest.length if rest.length else length)


def ordinal(words: Sequence[str]) -> Spelled:
    """The rank that starts these words, as "sixty fourths" or "dixieme" does."""
    for length, word in enumerate(words[:5], 1):
        if stem := _stem(word):
            found = cardinal([*words[: length - 1], stem])
            return found if found.length == length else _NOTHING
    return _NOTHING


def _stem(word: str) -> str | None:
    """The cardinal that an ordinal word is made from."""
    if word in ("seconds", "secondes"):
        return None
    word = word.removesuffix("s")
    if word in _IRREGULAR_RANKS:
        return _IRREGULAR_RANKS[word]
    if not (parts := re.fullmatch("(.+?)(ieth|th|ieme)", word)):
        return None
    stems = (parts[1] + ending for ending in ("", "e", "y"))
    return next((stem for stem in stems if (stem,) in _SMALL or stem in SCALES), None)
