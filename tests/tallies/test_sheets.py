"""A sheet gives its counts or a question, and never other counts. All the sheets are invented."""

import re
from ast import literal_eval
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pachisi import parse_tally
from pachisi.errors import TallyError

from .sheets import ASKED, READ, SIX, THROWN, TWO_DICE, down, each, paired

ARGUMENT = r"(\w+)=(\[.*?\]|'.*?'|True|False)"


def thrown(tally):
    return +Counter(tally.counts)


def advised(error):
    """Each piece of advice in an error, as its arguments and the total that it promises."""
    pieces = re.findall(rf"((?:{ARGUMENT}(?:, )?)+) \([^()]*?([\d,]+) throws?\)", str(error))
    return [
        (
            {name: literal_eval(value) for name, value in re.findall(ARGUMENT, arguments)},
            int(total.replace(",", "")),
        )
        for arguments, *_last, total in pieces
    ]


def readings(text, dice):
    """The one tally of a sheet, or all those that its question leads to."""
    try:
        return [parse_tally(text, dice)]
    except TallyError as error:
        advice = advised(error)
    tallies = [parse_tally(text, dice, **arguments) for arguments, _total in advice]
    assert [tally.total for tally in tallies] == [total for _arguments, total in advice]
    return tallies


@pytest.mark.parametrize(("text", "dice", "counts"), READ.values(), ids=list(READ))
def test_a_sheet_with_one_reading_is_read(text, dice, counts):
    assert thrown(parse_tally(text, dice)) == counts


@pytest.mark.parametrize(("text", "dice", "answers"), ASKED.values(), ids=list(ASKED))
def test_a_question_offers_answers_that_give_the_totals_promised(text, dice, answers):
    with pytest.raises(TallyError) as asked:
        parse_tally(text, dice)
    assert readings(text, dice)
    for answer, counts in answers.items():
        assert answer in str(asked.value)
        if counts:
            name, value = answer.split("=")
            assert thrown(parse_tally(text, dice, **{name: literal_eval(value)})) == counts


@pytest.mark.parametrize("columns", [["roll 1", "Roll 2"], [5, 6], range(5, 7), ["roll 1", 6]])
def test_columns_are_chosen_by_heading_or_by_number(columns):
    assert thrown(parse_tally(READ["diary"][0], "die", columns=columns)) == THROWN


def test_a_chosen_column_is_counted_whatever_its_heading():
    assert thrown(parse_tally(each("id,Age", "{i},{k}"), "die", columns="Age")) == THROWN


def test_a_column_that_is_not_there_is_named_with_those_that_are():
    with pytest.raises(TallyError, match=r"no column 'rol'.*columns=\['roll 1', 'roll 2'\] \(12"):
        parse_tally(READ["diary"][0], "die", columns="rol")


def test_a_result_shows_its_total_and_what_it_left_out():
    tally = parse_tally(READ["models"][0], "die")
    for shown in (str(tally), repr(tally), tally._repr_html_()):
        assert all(part in shown for part in ("60", "theoretical", "fitted"))


def test_single_dice_are_not_taken_for_their_sums():
    with pytest.raises(TallyError, match="single dice"):
        parse_tally(paired("Die 1,Die 2", "{a},{b}"), TWO_DICE)


def test_unspaced_digits_are_refused_where_a_score_has_two():
    with pytest.raises(TallyError, match="12 may be one throw or two"):
        parse_tally("3412534", "darion")


def test_a_last_class_takes_the_chance_of_all_that_it_holds():
    tally = parse_tally("Face,Count\n1,10\n2,10\n3+,40", "die")
    assert (tally.counts, tally.fit().chi_square) == ({1: 10, 2: 10, 3: 40}, 0)


def test_a_question_is_asked_in_french(french):
    with pytest.raises(TallyError, match=r"quelles colonnes compter.*\['Observé'\] \(60 lancers\)"):
        parse_tally(down("Face;Observé;Poisson", "{k};{n};1{i}", SIX), "die")


def decoy_columns(draw, size, known, unknown):
    """Columns that hold no throws. Their numbers could be those of a die, to be the more trying."""
    faces = st.lists(st.integers(1, 6), min_size=size, max_size=size)
    decoys = {heading: draw(faces) for heading in known + unknown}
    decoys |= {heading: range(1, size + 1) for heading in ("id", "N°", "rownames")}
    decoys["Date"] = [f"{day % 28 + 1}/03/2026" for day in range(size)]
    decoys["Place"] = ["kitchen"] * size
    chosen = draw(st.lists(st.sampled_from(list(decoys)), max_size=3, unique=True))
    return [[heading, *decoys[heading]] for heading in chosen]


@st.composite
def results_among_decoys(draw):
    results = draw(st.lists(st.integers(1, 6), min_size=8, max_size=30))
    heading = draw(st.sampled_from(["Result", "Résultat", "roll", "Score", "face", "Dé", "seen"]))
    decoys = decoy_columns(draw, len(results), ["Age", "Day", "Durée", "dice_id"], ["Mood"])
    columns = draw(st.permutations([[heading, *results], *decoys]))
    return list(zip(*columns, strict=True)), Counter(results)


@st.composite
def counts_among_decoys(draw):
    counts = draw(st.lists(st.integers(1, 6) | st.integers(0, 90), min_size=6, max_size=6))
    counts[0] += not any(counts)
    outcome = draw(st.sampled_from(["Face", "Issue", "Score", "Outcome"]))
    count = draw(st.sampled_from(["Count", "Effectif", "Observed", "Group A"]))
    models = ["Expected", "Effectif théorique", "Fitted", "Mean", "Cumulative"]
    unknown = [] if count == "Group A" else ["Poisson"]  # beside one name, it would be another
    decoys = decoy_columns(draw, 6, models, unknown)
    lines = [[outcome, *range(1, 7)], *draw(st.permutations([[count, *counts], *decoys]))]
    is_upright = draw(st.booleans())
    rows = list(zip(*lines, strict=True)) if is_upright else lines
    return rows, +Counter(dict(enumerate(counts, 1)))


@settings(max_examples=600)
@given(
    results_among_decoys() | counts_among_decoys(),
    st.sampled_from([",", ";", "\t"]),
    st.sampled_from([[], ["Our throws, 3 March", ""]]),
    st.sampled_from([[], ["", "Estimate of p{0}0.47"], ["Thrown by 5B"]]),
)
def test_decoys_give_the_right_counts_or_a_question(sheet, separator, above, below):
    rows, counts = sheet
    lines = [separator.join(map(str, row)) for row in rows]
    text = "\n".join(above + lines + below).format(separator)
    tallies = readings(text, "die")
    assert not tallies or counts in map(thrown, tallies)
