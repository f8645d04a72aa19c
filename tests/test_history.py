import pytest

import pachisi
from pachisi import dice, history, ruleset
from pachisi._game.rules.games import GAMES
from pachisi.errors import RulesError
from pachisi.history._descent import FAMILY, KINDS
from pachisi.history._timelines import GRADES


def test_every_claim_has_a_date_a_place_a_grade_and_a_source():
    record = history.claims()
    assert all(c.date and c.place and c.sources and c.grade in GRADES for c in record)
    years = [claim.year for claim in record if claim.year]
    assert years == sorted(years)
    assert len({claim.key for claim in record}) == len(record)


def test_claims_follow_the_language_but_their_grades_do_not():
    english = history.claims()
    pachisi.language("fr")
    for one, other in zip(english, history.claims(), strict=True):
        assert one.text != other.text
        assert (one.key, one.grade) == (other.key, other.grade)


def test_grades_and_kinds_differ_without_colour():
    assert len({(sign, line) for _name, sign, _colour, line in GRADES.values()}) == len(GRADES)
    assert len({dashes for _name, dashes, _colour in KINDS.values()}) == len(KINDS)


def test_the_timeline_folds_each_claim_and_opens_them_for_print():
    folded, printed = history.timeline().html, history.timeline(expanded=True).html
    assert folded.count("<details") == printed.count('open="open"') == len(history.claims())
    assert 'open="open"' not in folded
    assert "doi.org/10.2478/bgs-2021-0003" in folded


def test_the_tree_has_every_game_and_claims_no_more_than_the_record():
    assert set(GAMES) <= set(FAMILY)
    kinds = [FAMILY[name].kind for name in ("ludo", "darion", "patolli", "yut")]
    assert kinds == ["documented", "likely", "resemblance", "resemblance"]
    assert history.family_tree().svg.count('class="resemblance"') == 3  # and one in the key


def test_darion_has_the_scores_of_dayam():
    assert dice("darion").scores == dice("dayam").scores


def test_a_comparison_follows_the_rulesets():
    table = history.compare("pachisi", ruleset("petits-chevaux", ring=8)).html
    assert all(part in table for part in ("25.2473", "$= 49$", "ring=8", "6 cowries"))
    assert history.compare().html.count("<img") == len(GAMES)
    with pytest.raises(RulesError, match="'darion', 'ludo' or 'mensch'"):
        history.compare("parcheesi")
