"""What the words above and beside a table mean, in English and in French."""

import re
import unicodedata
from enum import Enum


class Role(Enum):
    """Each role's words, unaccented and singular. In a heading that has several, the first wins."""

    OTHER = (
        "mean average avg moyenne median mediane theory theorie model modele fit binomial loi exp "
        "prob proba difference diff residual chi sd variance range etendue minimum maximum ecc fcc "
        "date day jour month year annee time hour heure age duration duree secondes note"
    )
    FREQUENCY = "frequency frequencie frequence freq % percent percentage pourcentage proportion"
    TOTAL = "total totaux tot sum somme subtotal overall altogether ensemble pooled all tou"
    OUTCOME = (
        "outcome issue score face result resultat value valeur point pt dark foncee mouth bouche "
        "ouverture fente head pile obtenu sorti shown side spot pip dot"
    )
    GROUP = (
        "group groupe team equipe binome pair name nom prenom pupil eleve student table ilot "
        "player joueur batch sample echantillon serie session"
    )
    INDEX = "id index # no num numero row rowname ligne rank rang order"
    COUNT = "count effectif number nombre nb times foi occurrence apparition observed observe tally"
    DIE = "die dice"
    TRIAL = "throw lancer roll trial essai tirage toss attempt jet"
    CLASS = "class classe"
    NAME = ""  # of one group, such as "Group A"


SUMMARIES = (Role.TOTAL, Role.FREQUENCY, Role.OTHER)
LABELS = (Role.GROUP, Role.INDEX, Role.OTHER, Role.CLASS)
_ROLES = {word: role for role in Role for word in role.value.split()}
_FILLER = re.compile(
    "of|the|in|up|per|on|des?|du|la|les?|en|par|sur|grand|general|sub|sous|relative|whole|entiere"
    "|croissante?s?|rolled|thrown|first|premier|second|deuxieme"
)
_PHRASES = {
    r"\bdés?(?![a-z])|^d(?=\d)": "die ",
    r"n[°º]|(?<=throw|trial|.roll) (number|nb)|(?<=roll|dice) (number|nb)": " no ",
    r"number (rolled|thrown)": "result",
    r"^n$": "count",
    r"\w ?[×*] ?\w|²|produit|product": " fitted ",
    r"^unnamed: 0$|\bid\b.*|.*\bid$": "index",
    r"^(day|jour|row|ligne|#| no) *\d+$": "group",
}
# Whatever stands beside these words, nobody threw what is under them.
_CALCULATED = re.compile(r"\b(expect|theor[ei]|fitted|predict|attendu|probabil|cumul|estim|ecart)")
_SPELLED = (
    "zero one two three four five six seven eight nine ten eleven twelve",
    "zero un deux trois quatre cinq six sept huit neuf dix onze douze",
)
_NUMBERS = {word: str(n) for words in _SPELLED for n, word in enumerate(words.split())}
_NUMBERS |= {word + "s": n for word, n in _NUMBERS.items()} | {"sixes": "6"}
AT_LEAST = re.compile(r"(?:≥|>=) ?\d+|\d+ ?(?:\+|(?:or|ou|et) (?:more|plus|\+))", re.I)


def folded(text: str) -> str:
    """Lower case, with no accents."""
    return unicodedata.normalize("NFKD", text.casefold()).encode("ascii", "ignore").decode()


def role_of(text: str) -> Role | None:
    """A heading's role. Anything with a word of its own, like "Mean Girls", is a group's name."""
    plain = re.sub(r"[_.]|(?<=[a-z])(?=[A-Z][a-z])", " ", text[:200]).casefold()
    for phrase, meaning in _PHRASES.items():
        plain = re.sub(phrase, meaning, plain)
    words = [w for w in re.findall(r"[a-z]{2,}|[%#]", folded(plain)) if not _FILLER.fullmatch(w)]
    roles = [_ROLES.get(word) or _ROLES.get(word.removesuffix("s")) for word in words]
    if _CALCULATED.search(folded(plain)):
        return Role.OTHER
    if None in roles:
        return roles[0] if roles[0] in (Role.TOTAL, Role.FREQUENCY) and len(words[0]) > 4 else None
    role = next((role for role in Role if role in roles), None)
    is_one_of_many = role in (Role.GROUP, Role.CLASS) and re.search(r"\d|\b[A-Z]\W*$", text)
    return Role.NAME if is_one_of_many else role


def heading(text: str) -> tuple[int | None, Role | None]:
    """The outcome that some words name, and their role: none if it may be a rank, as in "X2"."""
    plain = re.sub("[a-z]+", lambda word: _NUMBERS.get(word[0], word[0]), folded(text[:200]))
    role, numbers = role_of(text), re.findall(r"\d+", plain)
    if len(numbers) != 1 or len(numbers[0]) > 7:
        return None, role
    if re.fullmatch(r"(x|n|result[a-z]*)[ _]?\d+", plain):
        return int(numbers[0]), None
    is_bare = re.fullmatch(r"((number of|nombre de|nb de|count)[ _])?\d+('?s| ?:)?", plain)
    if is_bare or AT_LEAST.fullmatch(text) or role_of(plain) is Role.OUTCOME:
        return int(numbers[0]), Role.OUTCOME
    return int(numbers[0]) if not role and re.match(r"\d+ [a-z]{3}", plain) else None, role
