import pytest
import sympy

import pachisi
from pachisi import Die, Lots, exact, ruleset


@pytest.mark.parametrize(
    ("result", "line"),
    [
        (exact.throw("darion"), r"\binom{6}{3}"),
        (exact.throw("darion"), r"= 20 \times \frac{1}{64} = \frac{20}{64}"),
        (exact.throw("chaupar"), r"P(X = 3) &= \frac{1}{64}"),
        (exact.throw(ruleset("darion", p=sympy.Symbol("p"))), r"p^{3} \left(1 - p\right)^{3}"),
        (exact.wait("darion"), r"\frac{6}{64} + \frac{6}{64} + \frac{1}{64} = \frac{13}{64}"),
        (exact.wait("petits-chevaux"), r"E(T) &= \frac{1}{q} = 6"),
        (exact.wait(ruleset("darion", enter_on={1})), r"\frac{32}{3} \approx 10.6667"),
        (exact.turn_total("pachisi"), r"= \frac{271}{56}"),
        (exact.turn_total(ruleset("darion", again_on=[])), "so S = X"),
        (exact.race(Die([1, 2]), 2, "exact"), r"m_{0} &= 1 + \frac{1}{2} \times 2 + "),
        (exact.race("die", 5, "bounce"), "m_{4} &= 6"),
        (exact.race("pachisi", 84, "exact"), r"P(T = \infty) &\approx 0.373014"),
        (exact.journey("darion").throws, r"m_{0} &\approx 25.7925"),
    ],
    ids=range(13),
)
def test_the_working_reaches_the_result(result, line):
    latex = result.working._repr_latex_()
    assert line in latex
    assert latex.count("{") == latex.count("}")


def test_the_working_follows_the_language():
    law = exact.turn_total("petits-chevaux")
    pachisi.language("fr")
    assert "Soit a la probabilité de rejouer" in repr(law.working)
    assert "= 4{,}2" in repr(law.working)


DIE, WAIT = exact.throw("die"), exact.wait("die")


@pytest.mark.parametrize(
    ("law", "line"),
    [
        (DIE, r"V(X) &= \frac{91}{6} - \left(\frac{7}{2}\right)^2 = \frac{35}{12}"),
        (DIE + DIE, r"P(Z = 3) &= P(1,\ 2) + P(2,\ 1) ="),
        (DIE - DIE, r"V(X) + V(Y) = \frac{35}{12} + \frac{35}{12}"),
        (DIE * DIE, r"= \frac{49}{4}"),
        (DIE / DIE, r"P(Z = 6) &= P(6,\ 1)"),
        (2 * DIE, r"V(Z) &= a^2 \, V(X) = 2^2 \times \frac{35}{12}"),
        (sum([DIE] * 3), r"E(Z) &= 3 \, E(X)"),
        (DIE.sum_of(0), "sum of 0"),
        (WAIT + WAIT, r"= \frac{5}{108}"),
        (WAIT.up_to(4).sum_of(3), r"P(Z = 3) &= P(2,\ 1)"),
        (WAIT.given({1, 2}), r"P(2 \mid B) &= \frac{5}{36} \div \frac{11}{36} = \frac{5}{11}"),
        (exact.joint(DIE, DIE).given(lambda x, y: x + y == 11).map(max), r"P(Z = 6 \mid B)"),
        (DIE.then(lambda k: Die(range(k))), r"P(2) \times P(1 \mid 2)"),
        (DIE.map(lambda _k: "$}"), r"\unicode{36}\unicode{125}"),
        (exact.throw(Lots([0, 1], sympy.Symbol("p"))).sum_of(3), r"3 \times p = 3 p"),
    ],
    ids=range(15),
)
def test_a_law_made_from_others_has_a_working(law, line):
    latex = law.working._repr_latex_()
    assert line in latex
    assert latex.count("{") == latex.count("}")


def test_french_writes_a_condition_as_an_index(french):
    assert "P_{B}(6)" in repr(DIE.given({5, 6}).working)
