"""One spelling for the many signs that keyboards, phones and calculators produce."""

# ruff: noqa: RUF001 (look-alike signs are what this file is about)

import re
import unicodedata

_SAME_SIGN = {
    "*": "×·∙⋅•∗✕✖",
    "/": "⁄∕",
    "÷": "➗",
    "+": "➕",
    "-": "−–—‐‑‒➖",
    "^": "ˆ↑\N{COMBINING CIRCUMFLEX ACCENT}",
    "≈": "~≃≅∼˜",
    "'": "’‘ʼ´′",
    "(": "[{",
    ")": "]}",
    "→": "⇒⟹➡",
    " ": '"“”«»`$#№✓✔✅👍🙂😀😁😃😄😅😊😎🤔🎲',
    "": "\N{ZERO WIDTH SPACE}\N{WORD JOINER}\N{BYTE ORDER MARK}\N{VARIATION SELECTOR-16}",
}
_SIGNS = {ord(sign): usual for usual, signs in _SAME_SIGN.items() for sign in signs}

# Each pattern, and the notation that replaces it. The order matters.
_REWRITES = [
    # Calculators, Python and LaTeX
    (r"\*\*|\^\^", "^"),
    (r"\b(?:sympy|sp|math)\.|\\left|\\right|\\(?=[%(,)])|\.evalf\(\)", ""),
    (r"\\d?frac\(([^()]*)\)\(([^()]*)\)", r"((\1)/(\2))"),
    (r"\\times|\\cdot", "*"),
    (r"(?<=\d)[_'](?=\d{3})", ""),
    # Arrows, comparisons and smiles
    (r"[-=]+>", "→"),
    (r"!=|<>|=/=", "≠"),
    (r"\+/?-(?= )|\+/-", "±"),
    (r"==|≈=|=≈", "="),
    (r" [:;]-?\)$", ""),
    # School notation
    (r"(?<=[\d)p])(?::| : )(?=[\d(]|p\b)", "÷"),
    (r"(?<=[\d)p])\.(?=p|\((?!\d+\)))|(?<=[)p])\.(?=\d)|(?<=[\d)p]) \. (?=[\d(p])", "*"),
    (r"(?<![\d.,])([1-9](?:,\d+)?)\.10\^", r"\1*10^"),
    (r"(?<![\d.,/])(\d+[.,]\d*)\((\d+)\)", r"\1\2\2\2..."),
    (r"(?<=\d) (?:recurring|repeating)\b", "..."),
    (r"(?<![\d.,/])(0[.,]) (?=\d)", r"\1"),
    (r"(\d+) ?(?:c|choose) ?(\d+)", r"binomial(\1;\2)"),
    (r"(\d+) parmi (\d+)", r"binomial(\2;\1)"),
    (r"/(\d+!\d+!)", r"/(\1)"),
    (r" ?(?:squared|au carr[eé])\b", "^2"),
    (r" ?(?:cubed|au cube)\b", "^3"),
    (r"\b(?:square root|racine(?: carr[eé]e)?)(?: of| de)?\b", "√"),
    (r"(?<=\d) pour 100\b(?! \w)", "%"),
    # Notes on rounding, whose numbers are no part of the answer
    (r"(?<=[ (])(?:\d|one|two|three|four) ?(?:d\.?p|s\.?f|sig figs?|decimal places?)\b\.?", ""),
    (r"\b(?:to|with|avec|[aà]) \d (?:d[eé]cimale?s?|chiffres apr[eè]s la virgule)", ""),
    (r"\bto the nearest (?:whole number|\w+)", ""),
    (r"\b[aà] (?:0[.,]0*1|10\^-\d) pr[eè]s|\bau (?:dix-)?(?:dix|cent|mill)i[eè]me( pr[eè]s)?", ""),
    (r"(?<= )\((?:to )?\)|\b[aà] l'unit[eé]", ""),
    # Short forms of words
    (r"n't\b", " not"),
    (r"\b6'?s\b", "sixes"),
    (r"fifty[- ]fifty|moitié[- ]moitié", "50/50"),
    (r"\bi\.e\.?", "ie"),
    (r"\((?:s|es|e)\)", ""),
]


def plain(text: str) -> str:
    """The same text in lower case, with each sign in its usual form."""
    text = re.sub(r"\b[nN] ?[°º]", " ", text).translate(_SIGNS)
    # Unicode's own folding would turn 2³ into 23, and 3½ into 31/2.
    text = re.sub("([⁰¹²³⁴-⁹]+)/([₀-₉]+)", lambda m: " " + _folded(m[0]), text)
    text = re.sub("[⁰¹²³⁴-⁹⁺⁻ⁿ]+", r"^\g<0>", text).replace("^^", "^")
    text = re.sub("(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", text)
    text = re.sub("(?<![0-9] )[¼-¾⅐-⅞](?= ?[\\^0-9])|(?<=[/^])[¼-¾⅐-⅞]", r"(\g<0>)", text)
    text = " ".join(_folded(text).translate(_SIGNS).lower().split())
    for pattern, usual in _REWRITES:
        text = re.sub(pattern, usual, text)
    return " ".join(text.split())


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def unaccented(word: str) -> str:
    letters = unicodedata.normalize("NFD", word)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
