"""Which is slower, the lap or six stairs?"""

from sympy import Rational

from ... import exact
from ...i18n import later
from ...numerals import format_number
from ...randomisers import Die, Lots
from ..questions import Function, Option, Prediction, Value
from ..reading import P

COIN = Die([1, 2])
STAIRS = exact.journey("petits-chevaux", start=56).throws
LAP = exact.journey("petits-chevaux", start=1).throws.mean - STAIRS.mean
_RACES = [exact.race(COIN, 4, "exact"), exact.race("die", 3, "exact"), exact.race("yut", 5)]
_MEANS = {race.matrix[:-1, :-1].as_immutable(): race.throws.mean for race in _RACES}

PREDICTION = Prediction(
    question=later(
        "A lone horse must run 55 squares from its start to the foot of its stairs, "
        "then climb 6 steps. Which takes more throws, on average?"
    ),
    options=[
        Option(later("The lap, by far"), LAP - STAIRS.mean > 5),
        Option(later("They take about the same"), abs(LAP - STAIRS.mean) <= 5),
        Option(later("The stairs, by far"), STAIRS.mean - LAP > 5),
    ],
    explanation=later(
        "The stairs take {stairs} throws, and the lap {lap}. On the ring most throws "
        "help; on the stairs, five in six are wasted."
    ),
    figures=lambda: {"stairs": STAIRS.mean, "lap": format_number(LAP, 1)},
)

EXERCISES = [
    Value(
        key="three-throws",
        question=later("On this track, what is the chance of having finished after three throws?"),
        expected=exact.race(COIN, 2, "exact").after(3)[2],
        model="3/4 + (1/4)(1/2)",
        wrong={
            "1/8": later("That is finishing on the third throw exactly. Earlier counts too."),
            "3/4": later("That is after two throws. Multiply by M once more."),
        },
        hints=[later("Multiply the last row vector by M, and read its last entry.")],
        solution=later("The piece had finished already, or it was on square 1 and threw a 1."),
    ),
    Value(
        key="track-of-three",
        question=later(
            "The track now ends on square 3, with the same coin and the same exact "
            "finish. How many throws does it take from 0, on average?"
        ),
        expected=exact.race(COIN, 3, "exact").throws.mean,
        model="1 + (1/2)×2 + (1/2)×2",
        wrong={
            "2": later(
                "That is the distance divided by the mean score. It forgets the wasted throws."
            )
        },
        hints=[
            later("Write one equation each for squares 2, 1 and 0, and solve them in that order."),
            later("Squares 1 and 2 are like squares 0 and 1 of the shorter track."),
        ],
        solution=later(
            "From square 1 or square 2 it takes 2 throws, as before. From 0, count one throw more."
        ),
    ),
    Value(
        key="six-steps",
        question=later(
            "Each throw climbs one step with chance p, or else is wasted. How many throws "
            "do six steps take, on average?"
        ),
        expected=exact.race(Lots([0, 1], P), 6).throws.mean,
        model="6/p",
        wrong={
            "1/p": later("That is one step."),
            "6p": later("A smaller p should make the wait longer."),
            "1/p^6": later("A miss does not send you back down, so the waits add."),
        },
        hints=[later("For one step, m = 1 + (1 − p) m.")],
        solution=later("One step takes 1/p throws, and the six means add up."),
    ),
    Value(
        key="stairs",
        question=later("So how many throws do the stairs of Petits chevaux take, on average?"),
        expected=STAIRS.mean,
        model="6 / (1/6)",
        wrong={"6": later("That is one step."), "21": later("A 6 is no harder to throw than a 1.")},
        hints=[later("Whatever the step, one face of the six climbs it.")],
        solution=later("Put p = 1/6 in your formula."),
    ),
    Value(
        key="thirty-throws",
        question=later(
            "Use the matrix S. What is the chance of having climbed the stairs after 30 throws?"
        ),
        expected=STAIRS.at_most(30),
        wrong={
            str(STAIRS[30]): later("That is finishing on throw 30 exactly. Earlier counts too."),
            str(Rational(30, 36)): later("A share of the mean is not a chance."),
        },
        hints=[
            later("Raise S to the power 30. The first row is for a horse that starts at the foot."),
            later("The entry is (S**30)[0, 6]."),
        ],
        solution=later(
            "It is (S**30)[0, 6]. It is also the chance of six successes or more in 30 tries."
        ),
    ),
    Function(
        key="any-chain",
        question=later(
            "Complete the function below: given Q, the mean number of throws from the first state."
        ),
        cases=[(matrix,) for matrix in _MEANS],
        expected=_MEANS.__getitem__,
        model="def mean_throws(Q):\n    return sum((eye(Q.rows) - Q).inv().row(0))",
        wrong=[
            (
                lambda matrix: sum(matrix.row(0)),
                later(
                    "That is the chance of not finishing in one throw. You need the inverse of I "
                    "− Q."
                ),
            )
        ],
        hints=[
            later("eye(Q.rows) is the identity matrix, and .inv() gives an inverse."),
            later("Multiplying by a column of ones adds up each row."),
        ],
        solution=later(
            "From m = 1 + Qm comes (I − Q)m = 1, so add up the first row of the inverse."
        ),
    ),
    Value(
        key="lap",
        question=later(
            "The matrix named lap is Q for squares 1 to 55. How many throws does the lap "
            "take, on average? Give one decimal."
        ),
        expected=LAP,
        decimals=1,
        wrong={
            "55/(7/2)": later("That forgets the wait for the exact score at the foot."),
            str(LAP + STAIRS.mean): later("That includes the stairs."),
        },
        hints=[later("Call your function on it, and give the result to one decimal.")],
        solution=later(
            "It is mean_throws(lap): about 55 divided by 7/2, plus nearly five for having "
            "to stop exactly at the foot."
        ),
    ),
]
