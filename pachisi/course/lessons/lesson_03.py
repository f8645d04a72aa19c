"""Is six the hardest face?"""

from sympy import Rational

from ... import exact
from ...i18n import later
from ...numerals import format_number
from ...randomisers import Lots
from ...rules.rulesets import ruleset
from ...tallies import Tally, weldon
from ..questions import Choice, Option, Prediction, Value
from .shortcuts import nearest

SIXES = exact.throw(Lots([0, 1], exact.throw("die")[6]))
NO_SIX = SIXES.sum_of(10)[0]
SOMEONE = 1 - (1 - NO_SIX) ** 28
IN_TEN, IN_A_HUNDRED = (1 - SIXES.sum_of(n).at_most(3 * n // 10 - 1) for n in (10, 100))
FOR_SIX, FOR_TWO = (exact.wait(ruleset("petits-chevaux", enter_on={n})).mean for n in (6, 2))
SAME_FACES = later("Each face has one chance in six, whatever is painted on it.")

PREDICTION = Prediction(
    question=later(
        "28 pupils each throw a fair die ten times. What is the chance that at least one of "
        "them gets no six at all?"
    ),
    options=nearest(
        SOMEONE,
        {
            0: later("Almost impossible"),
            Rational(1, 6): later("About 1 in 6"),
            Rational(1, 2): later("About 1 in 2"),
            1: later("Almost certain"),
        },
    ),
    explanation=later(
        "It is {someone}. One pupil gets no six {alone} of the time, and there are 28 of them. "
        "So nearly every class has someone who can swear that six is the hardest face, and "
        "someone who could say the same of two."
    ),
    figures=lambda: {
        "someone": format_number(SOMEONE, 1, percent=True),
        "alone": format_number(NO_SIX, 0, percent=True),
    },
)

EXERCISES = [
    Value(
        key="frequency",
        question=later("You throw ten times and get three sixes. What is your frequency of six?"),
        expected=Tally({"": {6: 3, 1: 7}}).estimate(6).p,
        model="3/10",
        wrong={
            "3": later("That is the count. Divide it by the number of throws."),
            "1/6": later("That is the chance. The frequency says what really happened."),
            "3/7": later("Divide by all the throws, sixes included."),
        },
        hints=[later("How many sixes, out of how many throws?")],
        solution=later("Divide the count by the number of throws."),
    ),
    Value(
        key="pooling",
        question=later(
            "One group gets 2 sixes in 10 throws, and another gets 7 sixes in 50. What is the "
            "pooled frequency of six?"
        ),
        expected=Tally({"A": {6: 2, 1: 8}, "B": {6: 7, 1: 43}}).estimate(6).p,
        model="(2 + 7) / (10 + 50)",
        wrong={
            "(2/10 + 7/50) / 2": later(
                "That average gives the small group as much weight as the large one. Add the "
                "counts instead."
            ),
            "2/10 + 7/50": later("Add the counts, not the frequencies."),
        },
        hints=[later("How many sixes are there in all? How many throws?")],
        solution=later("Add the sixes, add the throws, and only then divide."),
    ),
    Value(
        key="expected-count",
        question=later("A class makes 300 throws. How many sixes should it expect, on average?"),
        expected=300 * SIXES.mean,
        model="300 × 1/6",
        wrong={"60": later("That is one throw in five. A die has six faces.")},
        hints=[later("Share the throws equally among the faces.")],
        solution=later(
            "It is one throw in six. A real class will get a little more or a little less."
        ),
    ),
    Choice(
        key="small-samples",
        question=later(
            "You win if at least 30% of your throws are sixes. How many times would you rather "
            "throw?"
        ),
        options=[
            Option(later("10 times"), IN_TEN > IN_A_HUNDRED),
            Option(
                later("100 times"),
                IN_TEN < IN_A_HUNDRED,
                later("Many throws keep the frequency near one in six, which is well under 30%."),
            ),
            Option(
                later("It makes no difference"),
                IN_TEN == IN_A_HUNDRED,
                later("Look at the pale band. Is it as wide after 100 throws as after 10?"),
            ),
        ],
        hints=[later("In the first chart, which reach 30%: the dots or the diamonds?")],
        solution=later(
            "You need a frequency far from the chance, and only small samples stray that far."
        ),
    ),
    Choice(
        key="no-six",
        question=later("Your neighbour gets no six in ten throws. What can you say of that die?"),
        options=[
            Option(
                later("It cannot be fair"),
                NO_SIX == 0,
                later("A fair die can do that. Look at the chance just above."),
            ),
            Option(
                later("A fair die would hardly ever do that"),
                0 < NO_SIX < Rational(1, 20),
                later("Turn the percentage above into one time in how many."),
            ),
            Option(later("Nothing yet: fair dice often do that"), Rational(1, 20) <= NO_SIX),
        ],
        hints=[later("How many groups in the class got no six?")],
        solution=later(
            "It happens about one time in six. It would take many more throws to judge the die."
        ),
    ),
    Choice(
        key="on-a-two",
        question=later("Horses now come out on a two. On average, how long is the wait?"),
        options=[
            Option(later("Shorter than for a six"), FOR_TWO < FOR_SIX, SAME_FACES),
            Option(later("The same as for a six"), FOR_TWO == FOR_SIX),
            Option(later("Longer than for a six"), FOR_TWO > FOR_SIX, SAME_FACES),
        ],
        hints=[later("How many faces let you out? How many keep you in?")],
        solution=later(
            "One face lets you out and five do not. Any face that you wait for is up against "
            "five others."
        ),
    ),
    Value(
        key="weldon",
        question=later(
            "In Weldon's 26,306 throws of twelve dice, 106,602 dice showed a five or a six. "
            "What is their frequency? Give four decimals."
        ),
        expected=weldon().estimate().p,
        decimals=4,
        model="106602 / (12 × 26306)",
        wrong={
            "106602/26306": later("A frequency is never more than 1. Each throw is twelve dice."),
            "1/3": later("That is the chance for fair dice. What did these dice do?"),
        },
        hints=[later("How many dice fell in all?")],
        solution=later(
            "It is a little more than one third. On these real dice, the high faces were "
            "slightly easier, not harder."
        ),
    ),
]
