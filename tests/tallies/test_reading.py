"""All the tallies here are invented."""

import re
import zipfile
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pachisi import parse_tally, read_tally
from pachisi.errors import TallyError

from .files import write_ods, write_xlsx

COUNTS = {1: 9, 2: 14, 3: 0, 4: 8}
SAME = {
    "rows": "group,1,2,3,4\nA,4,9,0,3\nB,5,5,0,5",
    "no corner": ",1,2,3,4\nA,4,9,,3\nB,5,5,-,5",
    "no names": "1,2,3,4\n4,9,0,3\n5,5,0,5",
    "names last": "1,2,3,4,Name\n4,9,0,3,Max\n5,5,0,5,Mean Girls",
    "numbered groups": "Group \\ Score,1,2,3,4\n1,4,9,0,3\n2,5,5,0,5",
    "two heading rows": "Group,Score,,,,Total\n,1,2,3,4,\nA,4,9,0,3,16\nB,5,5,0,5,15",
    "worded outcomes": "ÉQUIPE;Face 1;Face 2;Face 3;Face 4\nA;4;9;0;3\nB;5;5;0;5",
    "margins": "Classe;5\n;;\nNom;1;2;3;4;Total;%\nA;4;9;;3;16;51,6\nB;5;5;;5;15;48,4\n"
    "TOTAUX;9;14;0;8;31;100\nFréquence (%);29;45;0;26\nMoyenne;4,5;7;0;4\nFait le lundi",
    "parts": "g,1,2,3,4\nA,4,9,0,3\nSubtotal,4,9,0,3\nB,5,5,0,5\nSubtotal,5,5,0,5\nSum,9,14,0,8",
    "unnamed total": "group,1,2,3,4\nA,4,9,0,3,16\nB,5,5,0,5,15\n,9,14,0,8,31",
    "class row": "group,1,2,3,4\nA,4,9,0,3\nB,5,5,0,5\nClass,9,14,0,8",
    "headings again": "group,1,2,3,4\nA,4,9,0,3\n\ngroup,1,2,3,4\nB,5,5,0,5",
    "remarks": "group,age,1,2,3,4,notes\nA,12,4,9,0,3,fell; twice\nB,11,5,5,0,5,",
    "spaces": "Our 31 throws\nGroup 1 2 3 4\nTeam A 4 9 0 3\nTeam B 5 5 0 5",
    "aligned": "          1  2  3  4\nTable 1   4  9  0  3\nTable 2   5  5  0  5",
    "markdown": "| group | 1 | 2 | 3 | 4 |\n|---|---|---|---|---|\n| A | 9 | 14 | 0 | 8 |",
    "excel hint": "sep=;\r\ngroup;1;2;3;4\r\nA;9,0;14,00;0;8\r\n",
    "columns": "Score\tLéa\tTom\tTotal\n1\t4\t5\t9\n2\t9\t5\t14\n3\t\t\t0\n4\t3\t5\t8",
    "columns, no corner": "\tLéa\tTom\n1\t4\t5\n2\t9\t5\n3\t0\t0\n4\t3\t5",
    "numbered columns": "Score \\ Group,1,2\n1,4,5\n2,9,5\n3,0,0\n4,3,5",
    "pairs": "Issue;Effectif;Fréquence\n1;9;0,29\n2;14;0,45\n3;;0\n4;8;0,26\nTotal;31;1",
    "pairs, count first": "count,outcome\n9,1\n14,2\n0,3\n8,4",
    "pairs, blank first": "outcome,count\n3,\n1,9\n2,14\n4,8",
    "pairs, no heading": "1 9\n2 14\n3 0\n4 8",
    "english frequency": "Score,Tally,Frequency\n1,IIII IIII,9\n2,IIII IIII IIII,14\n3,,0\n4,III,8",
    "lying pairs": "Issue;1;2;3;4;Total\nEffectif;9;14;0;8;31\nFréquence;9/31;14/31;0;8/31;1",
}
RESULTS = [3, 1, 3, 6, 2, 3]
RAW = {
    "line": "3 1 3 6 2 3",
    "commas": "3, 1, 3, 6, 2, 3,",
    "labelled line": "Results: 3 1 3 6 2 3",
    "column": "Class 5, room 12\nRésultat\n3\n1\n\n3\n6\n2\n3",
    "decimal column": "3,0\n1,0\n3,0\n6,0\n2,0\n3,0",
    "block": "3\t1\t3\t6\n2\t3",
    "numbered throws": "Throw,Result\n1,3\n2,1\n3,3\n4,6\n5,2\n6,3",
    "throw number": "Throw number,Score\n1,3\n2,1\n3,3\n4,6\n5,2\n6,3",
    "throws across": "Lancer;1;2;3\nLéa;3;1;3\nTom;6;2;3",
    "throw headings": "Name,Throw 1,Throw 2,Throw 3\nLéa,3,1,3\nTom,6,2,3",
    "names above": "Léa,Tom\n3,6\n1,2\n3,3\nTotal,6",
    "names beside": "Name,Result\nLéa,3\nLéa,1\nLéa,3\nTom,6\nTom,2\nTom,3",
    "two dice": "Die 1,Die 2\n3,6\n1,2\n3,3",
}
REFUSED = {
    "group,1,2\nA,4,-1": "Row 2 ('A'), column 3 ('2'): '-1' is negative",
    "Issue;Effectif\n1;4\n2;2,5": "Row 3 ('2'), column 2 ('Effectif'): '2,5' is not a whole number",
    "group,1,2\n\nA,4,x": "Row 3 ('A'), column 3 ('2'): 'x' is not a number",
    "group,1,2,total\nA,4,5,9\nB,6,5,9": "Row 3 ('B'), column 4 ('total'): the counts add up to 11",
    "group,1,2\nA,4,5\nB,6,5\nTotal,10,11": "Row 4 ('Total'), column 3 ('2'): the counts add up",
    "Score,Count,%\n1,1,25\n2,3,57": "Row 3 ('2'), column 3 ('%'): 3 out of 4 is 0.75, not 57",
    "group,1,2\nA,4,5,7": "Row 2 ('A'), column 4: this number has no outcome",
    "group,1,2,2\nA,4,5,7": "the outcome 2 is there twice",
    "group,1,2,3 or 4\nA,4,5,7": "'3 or 4' is not an outcome",
    "Group,1,2,3,Total\nA,3,1,2,6\nB,1,2": "Row 3 ('B'), column 4: this row has 3 cells, not 5",
    "Issue;Fréquence\n1;25\n2;75": "Frequencies alone",
    "Group 1 2 3 4\nA 4 5 6": "spaces do not show which is which",
    "group,1,2\nA,1,2\ngroup,3,4\nB,1,1": "a second table",
    "1\n2\n3,5\n4": "Row 3, column 1: '3,5' is not a whole number",
    "1 1 x 4\n3 3 1 1": "Row 1, column 3: 'x' is not a number",
    "Score,1,2,3,4": "counts beside them",
    "Issue;Effectif\n;20\n;28": "needs its outcomes",
    "nothing here": "no numbers",
    "": "no numbers",
    "1\0": "not plain text",
}


@pytest.mark.parametrize("text", SAME.values(), ids=list(SAME))
def test_each_layout_of_counts(text):
    layout = "rows" if text == SAME["no names"] else None
    assert parse_tally(text, layout=layout).counts == COUNTS


@pytest.mark.parametrize("text", RAW.values(), ids=list(RAW))
@pytest.mark.parametrize("dice", [None, "die"])
def test_each_layout_of_raw_results(text, dice):
    assert +Counter(parse_tally(text, dice).counts) == Counter(RESULTS)


@pytest.mark.parametrize(("text", "cause"), REFUSED.items(), ids=range(len(REFUSED)))
def test_a_fault_is_refused_with_its_place(text, cause):
    with pytest.raises(TallyError, match=re.escape(cause)):
        parse_tally(text)


@pytest.mark.parametrize(
    ("text", "dice", "readings"),
    [
        ("1,2\n2,1\n3,3\n4,1", None, {"layout='columns'": 7, "layout='rows'": 14}),
        ("group,1,2,3\n1,4,4,4\n2,5,5,5", None, {"layout='rows'": 27, "layout='columns'": 27}),
        ("Score;Count\n1;1,200\n2;5", None, {"thousands=','": 1205}),
        ("group,1,2\nA,1,2\nB,3,4\n5B,4,6", None, {"totals=True": 10, "totals=False": 20}),
        ("group,5,6\nA,1,2", "darion", {"counted='scores'": 3, "counted='faces'": 3}),
    ],
)
def test_two_readings_are_named_with_the_argument_that_chooses(text, dice, readings):
    for argument, total in readings.items():
        with pytest.raises(TallyError, match=argument):
            parse_tally(text, dice)
        assert parse_tally(text, dice, **eval(f"dict({argument})")).total == total


def test_a_darion_six_is_a_score_or_six_dark_faces():
    assert parse_tally("6 6 3", "darion", counted="faces").counts[12] == 2
    assert parse_tally("6 6 3", "darion", counted="scores").counts[6] == 2
    assert parse_tally("6 6 12", "darion").counts[6] == 2
    converted = parse_tally("6 6 0", "darion")
    assert (converted.counts[12], converted.counts[6]) == (2, 1)
    assert "turned into scores" in converted.notes[-1]


def test_an_outcome_that_the_dice_cannot_give_is_refused_in_french(french):
    with pytest.raises(TallyError, match=r"Ligne 2, colonne 3.: 7 est impossible"):
        parse_tally("1 2 2 3\n4 4 7 1", "die")


def test_it_says_what_it_read_and_left_out():
    tally = parse_tally(SAME["margins"])
    assert list(tally.groups) == ["A", "B"]
    said = " ".join(tally.notes)
    for part in ("one group in each row", "row 1, 'Classe 5'", "'TOTAUX'", "'Moyenne'", "lundi"):
        assert part in said


def test_namesakes_stay_apart():
    assert list(parse_tally("group,1,2\nLéa,1,2\nLéa,3,5\n,1,1").groups) == [
        "Léa",
        "Léa (2)",
        "Group 3",
    ]


@st.composite
def written_tallies(draw):
    outcomes = draw(st.sampled_from([[1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6, 12], [0, 1, 2, 3, 4]]))
    size = st.integers(0, 30) | st.integers(0, 40_000)
    line = st.lists(size, min_size=len(outcomes), max_size=len(outcomes)).filter(any)
    groups = draw(st.lists(line, min_size=1, max_size=5))
    pooled = [sum(column) for column in zip(*groups, strict=True)]
    case = draw(st.sampled_from([str.lower, str.upper, str]))
    words = draw(st.sampled_from(["Group Outcome Total Frequency", "Équipe Issue Somme Fréquence"]))
    group, outcome, total, frequency = map(case, words.split())
    layout = draw(st.sampled_from(["rows", "columns", "raw"]))
    zero = draw(st.sampled_from([0, ""]))
    rows = [[f"Binôme {n}", *(k or zero for k in g)] for n, g in enumerate(groups, 1)]
    rows.insert(0, [group if layout == "rows" else outcome, *outcomes])
    if draw(st.booleans()):
        rows.append([total, *pooled])
    if draw(st.booleans()):
        for row in rows:
            row.append(total if row is rows[0] else sum(filter(None, row[1:])))
    if len(groups) > 2 and rows[-1][0] != total:  # or one group might pass for a total
        rows.append([total, *pooled])
    if draw(st.booleans()):
        rows.append([frequency, *(round(n / sum(pooled), 3) for n in pooled)])
    if layout == "columns":
        rows = [[row[n] if n < len(row) else "" for row in rows] for n in range(len(rows[0]))]
    if layout == "raw":
        results = draw(st.lists(st.sampled_from(outcomes), min_size=20, max_size=60))
        width = draw(st.sampled_from([1, 10, 60]))
        rows = [results[n : n + width] for n in range(0, len(results), width)]
        pooled = [results.count(n) for n in outcomes]
    if draw(st.booleans()):
        rows.insert(draw(st.integers(0, len(rows))), [])
    title = draw(st.sampled_from([[], [["Lancers de dés, 5e B"], []], [["Class 7"]]]))
    margin = [""] * draw(st.integers(0, 1))
    counts = +Counter(dict(zip(outcomes, pooled, strict=True)))
    return layout, [margin + row for row in title + rows], counts


@settings(max_examples=300)
@given(
    written_tallies(),
    st.sampled_from([",", ";", "\t", "xlsx", "ods"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["", " ", "\xa0"]),
)
def test_a_random_tally_in_a_random_layout_reads_back(tmp_path, tally, kind, code, end, gap):
    def typed(cell):
        if isinstance(cell, str):
            return f'"{cell}"' if kind in cell else cell
        return f"{cell:,}".replace(",", gap).replace(".", "." if kind == "," else ",")

    layout, rows, counts = tally
    path = tmp_path / "tally"
    if kind in ("xlsx", "ods"):
        (write_xlsx if kind == "xlsx" else write_ods)(path, rows)
    else:
        path.write_bytes(end.join(kind.join(map(typed, row)) for row in rows).encode(code))
    try:
        read = read_tally(path)
    except TallyError as error:
        # Results can, by chance, begin 1, 2, 3, 4 like a list of outcomes.
        if layout != "raw" or "layout='raw'" not in str(error):
            raise
        read = read_tally(path, layout="raw")
    assert +Counter(read.counts) == counts


@settings(max_examples=500)
@given(
    st.lists(
        st.sampled_from(
            [*'0123 ,;\t\n\n"-%|', "Total", "Score", "Group", "Throw", "A", "freq", "count"]
        )
    ),
    st.sampled_from([None, "rows", "columns", "raw"]),
)
def test_any_text_gives_a_tally_or_a_clear_error(parts, layout):
    try:
        reply = parse_tally("".join(parts), layout=layout).notes[0]
    except TallyError as error:
        reply = str(error)
    assert reply.endswith(".")


def test_a_workbook_with_two_sheets_of_numbers_asks_which(tmp_path):
    path = write_xlsx(tmp_path / "a.xlsx", [[1, 1, 2]], [["Read me"]], [[6, 6]])
    with pytest.raises(TallyError, match=r"sheet='S0' \(3 throws\) or sheet='S2' \(2 throws\)"):
        read_tally(path)
    assert read_tally(path, sheet="S2").counts == {6: 2}


def test_a_formula_with_no_value_is_not_a_zero(tmp_path):
    rows = [["group", 1, 2, "total"], ["A", 3, 4, "=B2+C2"]]
    assert read_tally(write_xlsx(tmp_path / "a.xlsx", rows)).total == 7
    rows[1][1] = "=1+2"
    with pytest.raises(TallyError, match=r"Row 2.*has no value yet"):
        read_tally(write_xlsx(tmp_path / "a.xlsx", rows))


def test_files_past_the_limits_or_damaged_are_refused(tmp_path):
    (tmp_path / "long.csv").write_bytes(b"1\n" * 10_000_001)
    (tmp_path / "cut.xlsx").write_bytes(write_xlsx(tmp_path / "a.xlsx", [[1]]).read_bytes()[:900])
    with zipfile.ZipFile(tmp_path / "packed.ods", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", bytes(100_000_001))
    write_ods(tmp_path / "repeated.ods", [[1, 2]], repeat=10**9)
    with zipfile.ZipFile(tmp_path / "entity.ods", "w") as archive:
        archive.writestr("content.xml", '<!DOCTYPE a [<!ENTITY b "1">]><a>&b;</a>')
    causes = {
        "entity.ods": "damaged",
        "long.csv": "20 MB",
        "cut.xlsx": "damaged",
        "packed.ods": "100 MB once unpacked",
        "repeated.ods": "3,000,000 cells",
        "missing.csv": "no such file",
    }
    for name, cause in causes.items():
        with pytest.raises(TallyError, match=cause):
            read_tally(tmp_path / name)
