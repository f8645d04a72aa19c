import pytest
import sympy

from pachisi import Lots, ruleset
from pachisi._game.rules.description import describe
from pachisi._game.rules.games import GAMES


@pytest.mark.parametrize("name", GAMES)
def test_each_house_rule_is_named_on_the_card_and_changes_it(name):
    usual = ruleset(name, players=4 if name == "pachisi" else 2)
    for option, declared in GAMES[name].options.items():
        other = declared.choices[0] if declared.choices else not declared.default
        assert f"<code>{option}</code>" in usual._repr_html_()
        assert describe(ruleset(usual, **{option: other})) != describe(usual)


def test_a_reading_is_marked_until_the_caller_overrides_it():
    assert "◆ A captured pawn loses its star" in ruleset("darion")._repr_html_()
    assert "<li>A captured pawn keeps" in ruleset("darion", keep_promotion=True)._repr_html_()


def test_darions_board_is_called_a_reconstruction(french):
    assert "reconstitution" in ruleset("darion")._repr_html_()


def test_a_symbols_name_stays_text():
    rules = ruleset("darion", dice=Lots([1, 2], sympy.Symbol("<b>{x}")))
    assert "p = &lt;b&gt;{x}" in rules._repr_html_()
