import re

import pytest
import sympy

from pachisi import Die, exact, ruleset
from pachisi._drawing.laws import summary
from pachisi.exact._typesetting import percentage

p = sympy.Symbol("p")


def test_a_table_has_the_common_denominator_the_lowest_terms_and_the_percentage():
    table = exact.throw("darion")._repr_html_()
    assert all(part in table for part in (r"\frac{20}{64}", r"\frac{5}{16}", ">31.25%<"))


def test_a_table_in_french(french):
    table = exact.throw("darion")._repr_html_()
    assert all(part in table for part in ("31,25\u202f%", "Espérance", "3{,}1875"))


def test_a_long_fraction_is_a_decimal():
    table = exact.journey("darion").throws._repr_html_()
    assert r"\approx 25.7925" in table
    assert r"\frac" not in table


@pytest.mark.parametrize(
    "make",
    [
        lambda: exact.wait("darion"),
        lambda: exact.wait(ruleset("darion", p=p)),
        lambda: exact.turn_total("pachisi"),
        lambda: exact.race("pachisi", 84, "exact").turns,
        lambda: exact.race("die", 200).throws,
        lambda: exact.throw(Die([-3, 4])).sum_of(50),
        lambda: exact.throw("die").sum_of(9).map(lambda k: k / 9),
        lambda: exact.wait("darion").up_to(30),
        lambda: exact.turn_total("darion").sum_of(10),
        lambda: exact.wait("die") / 3 - exact.throw("die"),
        lambda: exact.wait(ruleset("darion", p=p)) / 2 + 1,
        lambda: exact.race("pachisi", 20, "exact").throws + 1,
        lambda: exact.journey("pachisi").after(4),
    ],
)
def test_the_rows_shown_are_few_and_leave_nothing_out(make):
    law = make()
    rows = summary(law)
    assert len(rows) <= 22
    assert sympy.expand(sum(chance for _label, chance in rows)) == 1
    assert law._repr_html_().count("<span") == len(rows)


def test_an_outcome_stays_text():
    assert "&lt;b&gt;" in exact.throw("die").map(lambda _k: "<b>")._repr_html_()


def test_a_near_miss_is_never_shown_as_none_or_all():
    tiny = sympy.Rational(1, 10**9)
    shown = [percentage(chance) for chance in (0 * tiny, tiny, 1 - tiny, sympy.Rational(1, 3))]
    assert shown == ["0%", "< 0.01%", "> 99.99%", "≈ 33.33%"]


def test_a_pair_is_a_two_way_table_with_its_margins():
    pairs = exact.Distribution({"<b>": 0.25, "b": 0.75}).then(lambda x: Die([1, 2][: len(x)]))
    table = pairs._repr_html_()
    assert re.findall(r"frac\{(\d)\}\{8\}", table) == ["1", "1", "2", "6", "6", "7", "1"]
    assert "&lt;b&gt;" in table


def test_a_pair_too_large_for_two_ways_is_listed():
    assert "all others" in exact.joint(Die(range(20)), Die())._repr_html_()


def test_a_long_chain_is_tabulated_in_floats_that_agree_with_the_exact_chances():
    for law in (exact.race("darion", 210).turns, exact.race("pachisi", 210, "exact").throws):
        shown = law._on_screen()
        assert shown is not law
        for k in (30, 45, 60, sympy.oo):
            assert float(shown[k]) == pytest.approx(float(law[k]), rel=1e-9)
