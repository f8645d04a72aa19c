"""Dropping the parts of an answer that only repeat its question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from fractions import Fraction
from functools import cache
from itertools import pairwise

from .notation import plain
from .tokens import Token, at, tokenise
from .vocabulary import ALARMS, TIME_UNITS, Kind

SHORTEST_QUOTATION = 3  # in tokens; fewer could match by chance

_OPENINGS = (Kind.ARTICLE, Kind.PREPOSITION, Kind.BECAUSE)
_CLOSINGS = (Kind.EQUALS, Kind.IS, Kind.SO, Kind.BREAK)
# These bear on the number after them, and not on the answer: "32 instead of 12".
_COMPARISONS = ("before", "avant", "after", "apres", "instead", "au lieu")


@dataclass(frozen=True)
class Question:
    """What an answer may repeat from its question, in either language."""

    text: str
    words: frozenset[str]
    numbers: frozenset[Fraction]
    counted: str  # the word after its "how many"

    def has(self, word: Token) -> bool:
        return (word.key if word.kind in ALARMS else _stem(word)) in self.words

    def has_one_like(self, word: Token) -> bool:
        return bool(get_close_matches(word.key, self.words, n=1, cutoff=0.88))

    def says(self, tokens: Sequence[Token]) -> bool:
        return _in_a_row(tokens) in self.text


def _stem(word: Token) -> str:
    return word.key.removesuffix("s")[:5]


def _in_a_row(tokens: Sequence[Token]) -> str:
    return "|" + "".join(token.key + "|" for token in tokens)


@cache
def question_in(text: str) -> Question:
    tokens = tokenise(plain(text))
    words = [token for token in tokens if token.text[0].isalpha()]
    asked = re.search(r"(?:how many |combien de |combien d’)(\w+)", text.lower())
    counted = tokenise(asked[1])[0].key if asked else ""
    return Question(
        _in_a_row(tokens),
        frozenset(form for word in words for form in (word.key, _stem(word))),
        frozenset(token.value for token in tokens if token.kind is Kind.NUMBER),
        TIME_UNITS.get(counted, counted),
    )


def without_quotations(tokens: list[Token], question: Question) -> list[Token]:
    """Drop what is copied word for word from the question: "no six in three throws"."""
    kept: list[Token] = []
    start = 0
    while start < len(tokens):
        end = start
        while end < len(tokens) and question.says(tokens[start : end + 1]):
            end += 1
        is_operand = any(map(_calculates, (at(tokens, start - 1), at(tokens, end))))
        is_quotation = _would_mislead(tokens[start:end]) and not is_operand
        if not is_quotation:
            kept.append(tokens[start])
        start = end if is_quotation else start + 1
    return _if_answer_is_kept(kept, tokens, question)


def _would_mislead(words: Sequence[Token]) -> bool:
    """Whether these words hold a number, or a denial of their own as "the pawn without a star"."""
    if len(words) < SHORTEST_QUOTATION or words[0].kind in (Kind.NUMBER, Kind.SIGN, Kind.OR):
        return False
    has_alarm = any(word.kind in ALARMS for word in words[1:]) and words[-1].kind is Kind.NOUN
    return has_alarm or bool(_numbers(words))


def _calculates(token: Token) -> bool:
    return token.kind is Kind.OPERATOR or token.is_sign(*"+-*/÷^")


def without_echoes(tokens: list[Token], question: Question) -> list[Token]:
    """Drop the clauses that are made of the question's words and numbers, in any order."""
    kept: list[Token] = []
    start = 0
    while start < len(tokens):
        end = _echo_end(tokens, start, question)
        if end == start:
            kept.append(tokens[start])
        start = max(end, start + 1)
    return _if_answer_is_kept(kept, tokens, question)


def _numbers(tokens: Sequence[Token]) -> list[Fraction]:
    return [token.value for token in tokens if token.kind is Kind.NUMBER]


def _if_answer_is_kept(kept: list[Token], tokens: list[Token], question: Question) -> list[Token]:
    """If only numbers from the question are left, the answer may be among those dropped."""
    is_calculation = any(token.kind is Kind.SIGN for token in kept)
    if is_calculation or not question.numbers.issuperset(_numbers(kept)):
        return kept
    return kept if _numbers(kept) == _numbers(tokens) else tokens


def _echo_end(tokens: Sequence[Token], start: int, question: Question) -> int:
    """Where the clause that opens here ends, if it only repeats the question; or else its start."""
    if not _opens_clause(tokens, start):
        return start
    is_reason = tokens[start].kind is Kind.BECAUSE
    end = start + 1
    while end < len(tokens) and (is_reason or tokens[end].kind not in _CLOSINGS):
        end += 1
    clause = tokens[start:end]
    numbers = _numbers(clause)
    alarms = [token for token in clause if token.kind in (*ALARMS, Kind.OR)]
    is_echo = (
        question.numbers.issuperset(numbers)
        and all(question.has(word) or (numbers and word.key in _COMPARISONS) for word in alarms)
        and not any(t.kind is Kind.SIGN and not t.is_sign("%") for t in clause)
        and not any(t.key in ("x", "times", "fois") and n.starts_value for t, n in pairwise(clause))
        # In "4 de plus", the last word bears on the answer.
        and (numbers or clause[-1] not in alarms or at(tokens, end).kind is Kind.IS)
    )
    return end if is_echo and (numbers or alarms or is_reason) else start


def _opens_clause(tokens: Sequence[Token], index: int) -> bool:
    before, word, after = (at(tokens, index + step) for step in (-1, 0, 1))
    if before.kind is Kind.SIGN and not before.ends_value:
        return False
    # A bare number is a second value in "10 to 6" and "10 and the 6".
    is_range = before.ends_value and word.key in ("to", "a", "au")
    is_item = index > 0 and before.kind is Kind.BREAK and word.kind is Kind.ARTICLE
    if (is_range or is_item) and after.kind is Kind.NUMBER:
        return False
    return word.kind in _OPENINGS or word.key in _COMPARISONS
