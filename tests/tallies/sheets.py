"""Invented sheets, each with the dice that were thrown and the counts that it holds."""

from collections import Counter

from pachisi import Die

SIX = {1: 12, 2: 9, 3: 15, 4: 8, 5: 11, 6: 5}
SMALL = {1: 3, 2: 1, 3: 4, 4: 2, 5: 6, 6: 2}
SHELLS = {25: 1, 10: 4, 2: 9, 3: 12, 4: 7, 5: 3, 6: 2}
THROWS = [4, 2, 6, 6, 1, 3, 5, 2, 2, 6, 4, 1]
THROWN = Counter(THROWS)
PAIRS = list(zip(THROWS[::2], THROWS[1::2], strict=True))
SUMS = Counter(map(sum, PAIRS))
TWO_DICE = Die() + Die()


def down(heading, row, counts=SIX):
    """One outcome `k` to a row, with its count `n` and the row's rank `i`."""
    rows = (row.format(i=i, k=k, n=n) for i, (k, n) in enumerate(counts.items(), 1))
    return "\n".join([heading, *rows]).lstrip("\n")


def each(heading, row):
    """One throw `k` to a row: the row `i`, which is the throw `j` of the group `g`."""
    rows = (
        row.format(i=i + 1, z=i, g=i // 4 + 1, j=i % 4 + 1, k=k, other=THROWS[i - 5])
        for i, k in enumerate(THROWS)
    )
    return "\n".join([heading, *rows]).lstrip("\n")


def paired(heading, row):
    rows = (row.format(i=i, a=a, b=b, s=a + b) for i, (a, b) in enumerate(PAIRS, 1))
    return "\n".join([heading, *rows]).lstrip("\n")


READ = {
    "R's row names": (down("rownames,pips,Freq", "{i},{k},{n}"), "die", SIX),
    "write.csv": (down('"","Var1","Freq"', '"{i}","{k}",{n}'), "die", SIX),
    "write.csv, small counts": (down('"","x","Freq"', '"{i}","{k}",{n}', SMALL), "die", SMALL),
    "write.table": (down('"Var1" "Freq"', '"{i}" "{k}" {n}'), "die", SIX),
    "R's print": (down("  Var1 Freq", "{i}    {k}   {n}"), "die", SIX),
    "R's table": ("x\n 1  2  3  4  5  6 \n12  9 15  8 11  5 ", "die", SIX),
    "row names of shells": (down("rownames,k,Freq", "{i},{k},{n}", SHELLS), "pachisi", SHELLS),
    "row names, groups across": (",Name,1,2,3,4,5,6\n1,Léa,12,9,15,8,11,5", "die", SIX),
    "row names of throws": (each('"","x"', '"{i}",{k}'), "die", THROWN),
    "pandas": (each(",result", "{z},{k}"), "die", THROWN),
    "pandas, twice": (each("Unnamed: 0,roll", "{z},{k}"), None, THROWN),
    "value_counts": (down("roll,count", "{k},{n}"), "die", SIX),
    "models": (down("n,observed,theoretical,fitted", "{k},{n},10,1{i}"), "die", SIX),
    "models in French": (down("Face;Effectif observé;Effectif attendu", "{k};{n};10"), "die", SIX),
    "models in rows": (
        "Face,1,2,3,4,5,6\nObserved,12,9,15,8,11,5\nFitted,9,9,9,9,12,12",
        "die",
        SIX,
    ),
    "a model above its heading": (
        down(",Observed,Expected\nFace,Count,Count", "{k},{n},10"),
        "die",
        SIX,
    ),
    "numbered counts": (down("No.,Count", "{k},{n}"), "die", SIX),
    "counts group by group": (
        "Group,Face,Count\nA,1,3\nA,2,4\nB,1,5\nB,2,1",
        "die",
        {1: 8, 2: 5},
    ),
    "spelled": ("Batch,One,Two,Three,Four,Five,Six\n1,2,0,3,1,4,1\n2,1,1,1,1,2,1", "die", SMALL),
    "spelled, with a mean": (
        "Lot,Ones,Twos,Threes,Fours,Fives,Sixes,Mean\nA,3,1,4,2,6,2,3.7",
        "die",
        SMALL,
    ),
    "spelled down": ("Face;Nombre\nun;3\ndeux;1\ntrois;4\nquatre;2\ncinq;6\nsix;2", "die", SMALL),
    "spelled alone": ("Un;Deux;Trois;Quatre;Cinq;Six\n3;1;4;2;6;2", "die", SMALL),
    "spelled throws": ("Result\nfour\ntwo\nsix\nsix", "die", {4: 1, 2: 1, 6: 2}),
    "long": (each("dice_id,roll_num,result", "0{g},{j},{k}"), "die", THROWN),
    "long, no dice": (each("id,Group,Throw,Value", "10{i},{g},{j},{k}"), None, THROWN),
    "long in French": (
        each("Date;Élève;N° du lancer;Résultat", "0{g}/03/25;E{g};{j};{k}"),
        "die",
        THROWN,
    ),
    "long with a measure": (each("Trial,Celsius,Roll", "{i},2{g},{k}"), "die", THROWN),
    "long with an age": (each("Name,Age,Score", "Léa,6,{k}"), "die", THROWN),
    "lying down": (
        "Lancer;1;2;3;4;5;6;7\nRésultat;4;4;1;2;6;1;4\nDurée;2;3;2;2;1;2;2",
        "die",
        {4: 3, 1: 2, 2: 1, 6: 1},
    ),
    "numbered across": ("Name,1,2,3,4,5,6,7,8\nLéa,1,1,2,2,2,6,6,6", "die", {1: 2, 2: 3, 6: 3}),
    "diary": (
        paired("date,rolls,sum,place,roll 1,roll 2", '3/{i}/25,"{a}, {b}",{s},home,{a},{b}'),
        "die",
        THROWN,
    ),
    "a series": ("T1,T2\n" + "1,4\n1,2\n4,1\n4,4\n6,2\n6,6", "die", {1: 3, 2: 2, 4: 4, 6: 3}),
    "days": ("Day 1,4,4,2\nDay 2,6,1,1", "die", {4: 2, 2: 1, 6: 1, 1: 2}),
    "sums, two dice": (paired("Roll 1,Roll 2,Total", "{a},{b},{s}"), TWO_DICE, SUMS),
    "sums, one die": (paired("Dé 1;Dé 2;Somme", "{a};{b};{s}"), "die", THROWN),
    "sums, numbered": (paired("Lancer;Rouge;Bleu;Somme", "{i};{a};{b};{s}"), TWO_DICE, SUMS),
    "sums with no heading": (paired("", "{a} {b} {s}"), TWO_DICE, SUMS),
    "sums alone": (paired("Throw,Sum", "{i},{s}"), TWO_DICE, SUMS),
    "unspaced": ("4266135\n22641", "die", THROWN),
    "unspaced, in fives": ("42661 35226 41", "die", THROWN),
    "unspaced, named": ("Léa,426613\nTom,522641", "die", THROWN),
    "unspaced, long": ("426613522641" * 9, "die", {k: 9 * n for k, n in THROWN.items()}),
    "colons": (down("", "{k}: {n}", SMALL), "die", SMALL),
    "colons in French": (down("Nos résultats", "Face {k} : {n} fois", SMALL), "die", SMALL),
    "colons and a total": (down("", "{k}: {n}", SMALL) + "\nTotal: 18", None, SMALL),
    "arrows": (down("", "{k} -> {n}", SMALL), "die", SMALL),
    "a dictionary": (str(SMALL), "die", SMALL),
    "two heading rows": (
        "Fentes;0;1;2;3;4;5;6\nScore;25;10;2;3;4;5;6\nA;1;4;9;12;7;3;2",
        "pachisi",
        SHELLS,
    ),
    "scores above mouths": (
        "Points,25,10,2,3,4,5,6\nMouths up,0,1,2,3,4,5,6\nA,1,4,9,12,7,3,2",
        "pachisi",
        SHELLS,
    ),
    "an untitled heading row": (
        "Groupe;0;1;2;3;4;5;6\n;25;10;2;3;4;5;6\nA;1;4;9;12;7;3;2",
        "pachisi",
        SHELLS,
    ),
    "two heading columns": (
        "Fentes;Score;Effectif\n0;25;1\n1;10;4\n2;2;9",
        "pachisi",
        {25: 1, 10: 4, 2: 9},
    ),
    "mouths in words": (
        "Groupe;0 fente;1 fente;2 fentes\nA;1;4;9",
        "pachisi",
        {25: 1, 10: 4, 2: 9},
    ),
    "numbered mouths": (
        each("Lancer, Fentes", "{i}, {k}"),
        "pachisi",
        {10: 2, 2: 3, 3: 1, 4: 2, 5: 1, 6: 3},
    ),
    "an estimate below": (down("Face;Effectif", "{k};{n}") + "\nEstimation de p;0,47", "die", SIX),
    "an estimate below throws": (
        each("Lancer,Face", "{i},{k}") + "\nEstimation de p, 0,47",
        "die",
        THROWN,
    ),
    "an estimate below groups": ("Groupe;1;2;3;4;5;6\nA;12;9;15;8;11;5\np;0,47", "die", SIX),
    "a remark below": ("Groupe;1;2;3;4;5;6\nA;12;9;15;8;11;5\n\nAbsents;3", "die", SIX),
    "a mean below throws": (each("Result", "{k}") + "\nMean,4", "die", THROWN),
    "a title above throws": (each("Our throws of 3 March", "{k}"), "die", THROWN),
}

# Each answer that the question offers, and the counts that it gives.
ASKED = {
    "no headings": (
        "2 0 3 1 4 1\n1 1 1 1 2 1",
        "die",
        {"layout='rows'": SMALL},
    ),
    "no headings, no zero": (
        "Léa,2,1,3,1,4,1\nTom,1,1,1,1,2,1",
        "die",
        {"layout='rows'": SMALL | {2: 2}, "layout='raw'": {1: 8, 2: 2, 3: 1, 4: 1}},
    ),
    "one row of counts": ("12 9 15 8 11 5", "die", {"layout='rows'": SIX}),
    "counts or numbered throws": (
        down("", "{k},{n}", SMALL),
        "die",
        {"layout='columns'": SMALL, "layout='raw'": None},
    ),
    "an unknown model": (
        down("Face,Observed,Poisson", "{k},{n},1{i}"),
        "die",
        {
            "columns=['Observed']": SIX,
            "columns=['Poisson']": None,
            "columns=['Observed', 'Poisson']": None,
        },
    ),
    "an unknown model beside R's Freq": (
        down("x,Freq,Zipf", "{k},{n},1{i}"),
        "die",
        {"columns=['Freq']": SIX, "columns=['Zipf']": None, "columns=['Freq', 'Zipf']": None},
    ),
    "an even share": (
        down("Face,Léa,E", "{k},{n},10"),
        "die",
        {"columns=['Léa']": SIX, "columns=['E']": None, "columns=['Léa', 'E']": None},
    ),
    "an unknown column": (
        each("Result,Mood", "{k},{other}"),
        "die",
        {
            "columns=['Result']": THROWN,
            "columns=['Mood']": THROWN,
            "columns=['Result', 'Mood']": None,
        },
    ),
    "unknown identifiers": (
        each("cup,seen", "{g},{k}"),
        "die",
        {"columns=['seen']": THROWN, "columns=['cup']": None, "columns=['cup', 'seen']": None},
    ),
    "a sum or a group": (
        "group,1,2\nA,1,2\nB,3,4\n5B,4,6",
        None,
        {"totals=True": {1: 4, 2: 6}, "totals=False": {1: 8, 2: 12}},
    ),
    "sums called a score": (
        paired("Die 1,Die 2,Score", "{a},{b},{s}"),
        TWO_DICE,
        {"layout='raw'": SUMS, "layout='columns'": None},
    ),
    "numbered pupils and throws": (
        "Élève,1,2,3,4,5,6,7,8\n1,4,2,6,6,1,3,5,2\n2,2,6,4,1,4,4,4,4",
        "die",
        {"layout='raw'": THROWN + Counter({4: 4})},
    ),
    "thousands": ("Score;Count\n1;1,200\n2;5", "die", {"thousands=','": {1: 1200, 2: 5}}),
    "scores or faces": (
        "group,5,6\nA,1,2",
        "darion",
        {"counted='scores'": {5: 1, 6: 2}, "counted='faces'": {5: 1, 12: 2}},
    ),
}
