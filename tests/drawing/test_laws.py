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
