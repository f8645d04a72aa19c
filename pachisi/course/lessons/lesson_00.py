"""Start here."""

from ... import exact
from ...i18n import later
from ...numerals import format_number
from ...randomisers import Lots
from ...rules.rulesets import ruleset
from ..questions import BestMove, Choice, Option, Prediction, Value
from .shortcuts import first_move, nearest

DARION = ruleset("darion")
TRIP = exact.journey(DARION).throws

PREDICTION = Prediction(
    question=later(
        "A Darion pawn, alone on the board, must come out, go round and get home. How "
        "many throws does that take, on average?"
    ),
    options=nearest(TRIP.mean, {8: later("About 8"), 15: later("About 15"), 25: later("About 25")}),
    explanation=later(
        "The mean is {mean} throws. Of those, {wasted} move nothing: the pawn is "
        "waiting to come out, or waiting for the exact score to get home."
    ),
    figures=lambda: {"mean": format_number(TRIP.mean, 1), "wasted": format_number(_wasted(), 1)},
)


def _wasted() -> object:
    journey = exact.journey(DARION)
    return sum(journey.time_on(n) * journey.matrix[n, n] for n in range(journey.finish))


EXERCISES = [
    Value(
        key="move-by-four",
        question=later("A pawn stands on square 6 and scores 4. On which square does it land?"),
        expected=first_move(DARION, "red: 6", 4).end,
        model="6 + 4",
        wrong={"9": later("Do not count the square that it starts from.")},
        hints=[later("Count on from 6: the next square is 7.")],
        solution=later("A pawn moves as many squares as the score."),
    ),
    Choice(
        key="three-out",
        question=later("Which score brings three pawns out of the house at once?"),
        options=[
            Option(
                label,
                DARION.entries.get(score) == 3,
                later(
                    "Not that one. The Rules page beside the board says what each score brings out."
                ),
            )
            for score, label in {
                3: later("A three"),
                6: later("A six"),
                12: later("A twelve"),
            }.items()
        ],
        hints=[later("On the Rules page, read the part about entering.")],
        solution=later("A 1 brings out one pawn, a 5 two, and a 6 three."),
    ),
    BestMove(
        key="capture",
        question=later("Red has scored 2. Play the move that captures."),
        rules=ruleset(DARION, players=2),
        position="red: 5 15; blue: 37",
        score=2,
        merit=lambda move: len(move.captured),
        mistake=later("That pawn lands on an empty square."),
        hints=[later("A dotted ring marks where each pawn would land.")],
        solution=later("To capture, land exactly on the other pawn's square."),
    ),
    Value(
        key="one-token",
        question=later(
            "One token is as likely to fall dark as light. What is the chance of dark? A "
            "fraction, a decimal or a percentage will do."
        ),
        expected=exact.throw(Lots([0, 1]))[1],
        model="1/2",
        wrong={"1/6": later("That would be one face of a die. A token has only two.")},
        hints=[later("How many faces has a token, and how many are dark?")],
        solution=later("One face of the two is dark."),
    ),
    Value(
        key="pawns-in-all",
        question=later(
            "How many pawns are there in a game for four players? Answer in the cell "
            "below: put a calculation in place of the three dots, then press ▶, or "
            "Shift and Enter."
        ),
        expected=len(DARION.colours) * DARION.pieces,
        model="4 * 3",
        wrong={"16": later("In Darion each player has three pawns.")},
        hints=[later("In Python, the sign for times is a star: 2 * 5.")],
        solution=later("Four players have three pawns each."),
    ),
]
