"""Setting aside the words of an answer, to leave its calculations and the links between them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import pairwise, takewhile
from typing import NamedTuple

from ...i18n import LANGUAGES, _, speaking
from .arithmetic import UnreadableError, unreadable
from .notation import plain
from .stated import Link
from .tokens import Token, at, tokenise
from .vocabulary import ALARMS, OPERATORS, TIME_UNITS, Kind, looks_alarming

MOST_NOUNS = 4  # words after a value that may name what it counts

_ARITHMETIC = (Kind.NUMBER, Kind.SIGN, Kind.FUNCTION)
_MUTE = (Kind.ARTICLE, Kind.PREPOSITION, Kind.FILLER, Kind.NOUN)
_OPENINGS = (Kind.ARTICLE, Kind.PREPOSITION, Kind.BECAUSE)
_CLOSINGS = (Kind.EQUALS, Kind.IS, Kind.SO, Kind.BREAK)
# A name for the answer, such as "n =", "E(X) =" or "P(X ≥ 1) =". But p(1 − p) is a product.
_NAME = re.compile(
    r"(?:^|(?<=[,;:.] )|(?<=[a-z] ))(?![cs]\(|p\([^a-z]*p[^a-z]*\))"
    r"(?:[a-z]_?\d?|(?:[a-z]|var|pr|proba?) ?\([^()]*\)) ?(?=[=≈:])"
)


class Calculation(NamedTuple):
    tokens: list[Token]
    link: Link
    lead: list[Token]  # the words and marks that came before it


@dataclass(frozen=True)
class Question:
    """What an answer may repeat from its question, in either language."""

    words: frozenset[str] = frozenset()
    numbers: frozenset[Fraction] = frozenset()
    quantities: frozenset[tuple[Fraction, str]] = frozenset()  # each number with its noun
    counted: str = ""  # the noun of its "how many"

    def has(self, word: Token) -> bool:
        return (word.key if word.kind in ALARMS else _stem(word)) in self.words


def _stem(word: Token) -> str:
    return word.key.removesuffix("s")[:5]


@cache
def question_in(message: str) -> Question:
    tokens = []
    for code in LANGUAGES:
        with speaking(code):
            tokens += tokenise(plain(_(message)))
    words = [token for token in tokens if token.text[0].isalpha()]
    counted = re.search(r"how many (\w+)", message.lower())
    return Question(
        frozenset(token.key if token.kind in ALARMS else _stem(token) for token in words),
        frozenset(token.value for token in tokens if token.kind is Kind.NUMBER),
        frozenset(
            (token.value, _stem(noun))
            for token, noun in pairwise(tokens)
            if token.kind is Kind.NUMBER and noun.kind is Kind.NOUN
        ),
        counted[1] if counted else "",
    )


def calculations(text: str, question: Question) -> list[Calculation]:
    """The calculations in a text in plain notation. There is at least one."""
    tokens = tokenise(_NAME.sub("=;", text))
    tokens = _with_numbers_as_words(tokens, question)
    tokens = _with_asides(tokens)
    tokens = _with_operators(tokens, question)
    tokens = _without_echoes(tokens, question)
    if not any(token.kind is Kind.NUMBER or token.is_sign("p") for token in tokens):
        raise unreadable()
    _check_words(tokens, question)
    values = [index for index, token in enumerate(tokens) if token.kind in _ARITHMETIC]
    if any(token.kind is Kind.OR for token in tokens[: values[0]] + tokens[values[-1] :]):
        raise UnreadableError(_("I read that as a choice between answers. Write only one."))
    return list(_split(tokens))


def _beyond(tokens: Sequence[Token], index: int, step: int, kinds: Sequence[Kind]) -> int:
    """The index of the nearest token on one side that is of none of these kinds."""
    index += step
    while 0 <= index < len(tokens) and tokens[index].kind in kinds:
        index += step
    return index


def _with_numbers_as_words(tokens: list[Token], question: Question) -> list[Token]:
    """Find the spelled numbers that state no value, as in "une case" or "the sixth face"."""
    found = list(tokens)
    numbers = [token for token in tokens if token.kind is Kind.NUMBER]
    for i, token in enumerate(tokens):
        before, after = at(tokens, i - 1), at(tokens, i + 1)
        if token.spelling == "six" and before.is_whole and not before.spelling:
            found[i] = Token(Kind.FILLER, token.spelling)  # "50 six" is fifty sixes in French
            continue
        if not token.spelling or before.kind is Kind.SIGN or _is_divided(tokens, i):
            continue
        is_alone = len(numbers) == 1
        if token.spelling in ("un", "une", "one"):
            has_noun = after.kind in (Kind.NOUN, Kind.FILLER, Kind.NUMBER)
            if has_noun and not (is_alone and question.has(after)):
                found[i] = Token(Kind.ARTICLE, token.spelling)
        elif (token.value, _stem(after)) in question.quantities:
            if not is_alone and before.kind is not Kind.OPERATOR:
                found[i] = Token(Kind.FILLER, token.spelling)
    return found


def _is_divided(tokens: Sequence[Token], index: int) -> bool:
    bar = _beyond(tokens, index, 1, (Kind.NOUN, Kind.FILLER))
    sign, _kind = OPERATORS.get(at(tokens, bar).key, (at(tokens, bar).text, None))
    return sign in ("÷", "/") and at(tokens, bar + 1).starts_value


def _with_asides(tokens: list[Token]) -> list[Token]:
    """Open the brackets that hold a remark, as in "3/8 (37.5%)", and leave those of arithmetic."""
    found = list(tokens)
    for start, end in _outer_brackets(tokens):
        before, after, inside = at(tokens, start - 1), at(tokens, end + 1), tokens[start + 1 : end]
        has_words = any(t.kind not in _ARITHMETIC and t.kind is not Kind.OPERATOR for t in inside)
        is_in_calculation = (
            (before.kind in (Kind.SIGN, Kind.FUNCTION) and not before.ends_value)
            or before.kind is Kind.OPERATOR
            or after.kind in _ARITHMETIC
            or any(token.is_sign("p") for token in inside)
        )
        follows_value = at(tokens, _beyond(tokens, start, -1, _MUTE)).ends_value
        stands_apart = tokens[start].is_spaced or at(tokens, end - 1).is_sign("%")
        if not is_in_calculation and (has_words or (follows_value and stands_apart)):
            found[start], found[end] = Token(Kind.SO, "("), Token(Kind.BREAK, ")")
    return found


def _outer_brackets(tokens: Sequence[Token]) -> Iterator[tuple[int, int]]:
    opened = []
    for index, token in enumerate(tokens):
        if token.is_sign("("):
            opened.append(index)
        elif token.is_sign(")") and opened:
            start = opened.pop()
            if not opened:
                yield start, index


def _with_operators(tokens: list[Token], question: Question) -> list[Token]:
    """Turn "sur" into a sign in "3 issues sur 8", and into a word in "sur la case 10"."""
    found = list(tokens)
    # From the right, so that "sur" is already a sign when "fois" is met in "1 fois sur 2".
    for i in reversed(range(len(found))):
        token = found[i]
        if token.is_sign("/") and token.is_spaced:
            found[i] = replace(token, text="÷")
        if token.kind is not Kind.OPERATOR:
            continue
        sign, kind = OPERATORS[token.key]
        skipped = () if sign == "of" else (Kind.NOUN, Kind.FILLER, Kind.ABOUT, Kind.OPERATOR)
        left = _beyond(found, i, -1, skipped)
        right = _beyond(found, i, 1, (Kind.ARTICLE,) if kind is Kind.PREPOSITION else ())
        if sign == "of":  # "3 of 8", but "1/6 of 300"
            is_count = at(found, left).is_whole and not at(found, left - 1).is_sign("/", "÷")
            sign = "÷" if is_count else "*"
        # "50 sixes in 300 throws" is a count, if a count was asked for.
        gives_context = (
            question.counted
            and (sign, kind) == ("÷", Kind.PREPOSITION)
            and at(found, right).value in question.numbers
            and at(found, right + 1).kind in (Kind.NOUN, Kind.TIME)
        )
        has_right = at(found, right).starts_value or (sign == "^" and at(found, right).text == "-")
        if at(found, left).ends_value and has_right and not gives_context:
            found[i] = Token(Kind.SIGN, sign, spelling=token.key)
        else:
            found[i] = replace(token, kind=kind)
    return found


def _without_echoes(tokens: list[Token], question: Question) -> list[Token]:
    """Drop the clauses that repeat the question, such as "of at least one six"."""
    kept: list[Token] = []
    start = 0
    while start < len(tokens):
        end = _echo_end(tokens, start, question)
        if end == start:
            kept.append(tokens[start])
        start = max(end, start + 1)
    # If all that is left is a number from the question too, the answer may be in a clause.
    numbers = [token.value for token in kept if token.kind is Kind.NUMBER]
    is_calculation = any(token.kind is Kind.SIGN for token in kept)
    if is_calculation or not question.numbers.issuperset(numbers):
        return kept
    has_all = len(numbers) == sum(token.kind is Kind.NUMBER for token in tokens)
    return kept if has_all else tokens


def _echo_end(tokens: Sequence[Token], start: int, question: Question) -> int:
    """Where the clause that opens here ends, if it only repeats the question; or else its start."""
    opening, before = tokens[start], at(tokens, start - 1)
    is_quoted = opening.kind is Kind.BOUND and opening.key in ("before", "avant", "after", "apres")
    if not (opening.kind in _OPENINGS or is_quoted):
        return start
    if before.kind is Kind.SIGN and not before.ends_value:
        return start
    # A bare number is a second value in "10 to 6" and "10 and the 6".
    is_range = before.ends_value and opening.key in ("to", "a", "au")
    is_item = start > 0 and before.kind is Kind.BREAK and opening.kind is Kind.ARTICLE
    if (is_range or is_item) and at(tokens, start + 1).kind is Kind.NUMBER:
        return start
    is_reason = opening.kind is Kind.BECAUSE
    end = start + 1
    while end < len(tokens) and (is_reason or tokens[end].kind not in _CLOSINGS):
        end += 1
    clause = tokens[start:end]
    numbers = [token for token in clause if token.kind is Kind.NUMBER]
    alarms = [token for token in clause if token.kind in (*ALARMS, Kind.OR)]
    is_echo = (
        all(number.value in question.numbers for number in numbers)
        and all(map(question.has, alarms))
        and not any(t.kind is Kind.SIGN and not t.is_sign("%") for t in clause)
        and not any(t.key in ("x", "times", "fois") and n.starts_value for t, n in pairwise(clause))
        # In "4 de plus", the last word bears on the answer.
        and (numbers or clause[-1] not in alarms or at(tokens, end).kind is Kind.IS)
    )
    return end if is_echo and (numbers or alarms or is_reason) else start


def _check_words(tokens: Sequence[Token], question: Question) -> None:
    """Refuse any word that could make the answer mean something else than its values."""
    for token in tokens:
        if token.kind is Kind.DENIAL:
            raise UnreadableError(
                _(
                    "With “{word}”, I cannot tell your answer. Write its value.",
                    word=token.text,
                )
            )
        if token.kind is Kind.BOUND:
            raise UnreadableError(
                _("I read “{word}” as a bound. Write only the value itself.", word=token.text)
            )
    for index, token in enumerate(tokens):
        if (
            token.kind is Kind.CHANGE
            or (token.kind is Kind.TIME and TIME_UNITS[token.key] != question.counted)
            or (token.kind is Kind.NOUN and not _is_harmless(tokens, index, question))
        ):
            raise UnreadableError(
                _(
                    "I cannot read “{word}” here. Write only a number or a calculation.",
                    word=token.text,
                )
            )


def _is_harmless(tokens: Sequence[Token], index: int, question: Question) -> bool:
    """Whether an unlisted word is the question's, or stands where it cannot alter a value."""
    word = tokens[index]
    if not word.text.replace("'", "").isalpha():
        return False
    is_subject = at(tokens, _beyond(tokens, index, 1, _MUTE)).kind in (Kind.EQUALS, Kind.IS)
    value = _beyond(tokens, index, -1, (*_MUTE, Kind.ABOUT))
    follows_value = at(tokens, value).ends_value
    if len(word.text) <= 2 and word.text.isalpha() and word.text not in ("dé", "an"):
        return is_subject and not follows_value  # or else it is algebra, as in 2pq
    if question.has(word):
        return True
    # After any other preposition it may start a phrase such as "at best".
    since = tokens[value + 1 : index]
    is_counted = (
        follows_value
        and len(since) < MOST_NOUNS
        and all(t.kind is not Kind.PREPOSITION or t.key in ("of", "de", "des", "d'") for t in since)
    )
    before, after = at(tokens, index - 1), at(tokens, index + 1)
    is_place = after.key in ("on", "sur") or (before.kind is Kind.ARTICLE and after.is_whole)
    return (is_subject or is_counted or is_place) and not looks_alarming(word.key)


def _split(tokens: Sequence[Token]) -> Iterator[Calculation]:
    current: list[Token] = []
    lead: list[Token] = []
    between: list[Token] = []
    for token in tokens:
        if token.kind not in _ARITHMETIC:
            between.append(token)
        elif current and _continues(current, between, token):
            current.append(token)
            between = []
        else:
            if current:
                yield Calculation(current, _link(lead, between), lead)
            current, lead, between = [token], between, []
    yield Calculation(current, _link(lead, between), lead)


def _continues(current: Sequence[Token], between: Sequence[Token], token: Token) -> bool:
    """Whether a token belongs to the calculation so far, as the 3 of "4 players × 3" does."""
    last = current[-1]
    if not between:
        is_next_number = token.kind is Kind.NUMBER and not last.is_sign(")", "p", "!")
        if last.ends_value and is_next_number and not token.is_spaced:
            raise unreadable()
        return not (last.ends_value and is_next_number)
    is_lone_sign = len(current) == 1 and last.is_sign("+", "-")  # "+ de 10" is a bound
    return (
        all(map(_is_mute, between))
        and not is_lone_sign
        and not (last.ends_value and token.starts_value)
    )


def _is_mute(word: Token) -> bool:
    return word.kind in (*_MUTE, Kind.ABOUT, Kind.TIME)


def _link(lead: Sequence[Token], tail: Sequence[Token]) -> Link:
    """What the words before a value make of it, given those after it."""
    kinds = {word.kind for word in lead}
    if Kind.EQUALS in kinds and not kinds & {Kind.BREAK, Kind.OR, Kind.SO, Kind.BECAUSE}:
        return Link.EQUAL
    # With a noun of its own, as in "0.62 (opponent 0.38)", it may be another quantity.
    own_words = [*takewhile(_is_mute, reversed(lead)), *takewhile(_is_mute, tail)]
    if any(word.kind is Kind.NOUN for word in own_words):
        return Link.LISTED
    if kinds & {Kind.ABOUT, Kind.ALMOST} or (kinds & {Kind.IS, Kind.SO} and Kind.OR not in kinds):
        return Link.RESTATED
    return Link.LISTED
