import random

from hypothesis import strategies as st

import pachisi
from pachisi import Game, ruleset

NAMES = {name: getattr(pachisi, name) for name in pachisi.__all__}  # for evaluating reprs


def thrown(name, position, score, first=None, **options):
    """A game on a set position, with a score waiting to be played."""
    game = Game(ruleset(name, **options), position=position, first=first)
    game.throw(score)
    return game


def played(name, position, score, start=None, first=None, **options):
    """The same, after its first move, or the move from `start`."""
    game = thrown(name, position, score, first, **options)
    game.play(next(move for move in game.moves if start in (None, move.start)))
    return game


def ways(game):
    """The legal moves as (start, end); a pass is (None, None)."""
    return [(move.start, move.end) for move in game.moves]


PASS = (None, None)


def random_steps(game, seed, throws):
    """Play at random, yielding each move just before it is made."""
    picker = random.Random(seed)
    for _ in range(throws):
        if game.winners:
            return
        game.throw()
        move = picker.choice(game.moves)
        yield move
        game.play(move)


def play_randomly(game, seed, throws):
    for _ in random_steps(game, seed, throws):
        pass
    return game


_FLAG = st.booleans()
_HOUSE_RULES = {
    "petits-chevaux": {
        "stables": st.integers(1, 2),
        "ring": st.sampled_from([8, 12, 24, 56]),
        "jumping": _FLAG,
        "final_six": _FLAG,
    },
    "darion": {
        "ring": st.sampled_from([16, 24, 32, 40]),
        "safe_gates": _FLAG,
        "promotion": _FLAG,
        "keep_promotion": _FLAG,
        "enter_on": st.sampled_from([{1: 1, 5: 2, 6: 3}, {1}]),
        "p": st.sampled_from([0.5, 0.4]),
    },
    "ludo": {"blocks": _FLAG, "three_sixes": _FLAG, "stars": _FLAG},
    "mensch": {"one_out": _FLAG},
    "pachisi": {"teams": _FLAG, "may_pass": _FLAG, "p": st.sampled_from([0.5, 0.4])},
}


@st.composite
def rulesets(draw):
    name = draw(st.sampled_from(list(_HOUSE_RULES)))
    common = {
        "players": st.sampled_from([4, 2, 3, 1]),
        "pieces": st.sampled_from([3, 4, 2, 1]),
        "to_win": st.sampled_from([None, 1]),
        "again_when_blocked": _FLAG,
    }
    options = draw(st.fixed_dictionaries(common | _HOUSE_RULES[name]))
    if name == "darion" and options["players"] == 1:
        options["promotion"] = False
    return ruleset(name, **options)


seeds = st.integers(0, 2**32)


def press(board, action="step", value=0, **message):
    """What the browser sends when a board's button is pressed."""
    surface = board._surface
    sent = {"revision": surface.scene["revision"], "action": action, "value": value}
    surface._handle_custom_msg(sent | message, [])
