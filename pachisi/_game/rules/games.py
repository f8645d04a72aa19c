"""The games. Nothing else in the package tells them apart by name."""

from pachisi._support.i18n import N_

from ..dice import dice
from .board import cross
from .parts import Declaration, Option, Switches, Words

MAX_RING = 1_000

PACHISI = Declaration(
    name="pachisi",
    title="Pachisi",
    colours=("red", "yellow", "green", "black"),
    clockwise=False,
    picture="cloth",
    words=Words(
        N_("piece"),
        N_("pieces"),
        N_("out of the Charkoni"),
        N_("back to the Charkoni"),
        N_("a castle"),
    ),
    dice=dice("pachisi"),
    enter_on={6: 1, 10: 1, 25: 1},
    again_on=frozenset({6, 10, 25}),
    options={
        "teams": Option(N_("Four players form two teams"), True),
        "may_pass": Option(N_("A player may decline to move"), True),
    },
    board=lambda options: cross(ring=68, lane_out=7, lap=69, lane_home=7, safe=(0, 4, 13)),
    switches=lambda options: Switches(
        castles=True,
        enter_at_score=True,
        free_entry=True,
        grace_finishes=True,
        again_on_capture=True,
        may_pass=options.may_pass,
        teams=options.teams and options.players == 4,
    ),
    sources=(
        N_(
            "This is a common modern form of a game that is played in many ways in India. "
            "Some accounts allow a second lap; it is not played here."
        ),
    ),
)

PETITS_CHEVAUX = Declaration(
    name="petits-chevaux",
    title="Petits chevaux",
    picture="stables",
    words=Words(N_("horse"), N_("horses"), N_("out of the stable"), N_("back to the stable")),
    again_when_blocked=False,
    options={
        "stables": Option(N_("Stables each, for two players"), 2, range(1, 3)),
        "ring": Option(N_("Squares in the ring"), 56, range(8, MAX_RING + 1, 4)),
        "jumping": Option(N_("Horses may pass each other"), False),
        "final_six": Option(N_("One more 6 after step 6"), False),
    },
    board=lambda options: cross(
        ring=options.ring,
        lap=options.ring,
        lane_home=6 if options.final_six else 5,
        stairs=(1, 2, 3, 4, 5, 6, 6) if options.final_six else (1, 2, 3, 4, 5, 6),
    ),
    switches=lambda options: Switches(
        jumping=options.jumping,
        sharing=False,
        two_colours=options.stables == 2 and options.players == 2,
    ),
    sources=(
        N_(
            "These are the rules of the Nathan leaflet of 1993, for 2 to 4 players; playing alone "
            "is our extension. The leaflet does not count the squares: the usual French cross has "
            "56 (option ring)."
        ),
    ),
)

DARION = Declaration(
    name="darion",
    title="Darion",
    picture="houses",
    words=Words(
        N_("pawn"),
        N_("pawns"),
        N_("out of the house"),
        N_("back to the house"),
        N_("a safe square"),
    ),
    dice=dice("darion"),
    pieces=3,
    enter_on={1: 1, 5: 2, 6: 3},
    again_on=frozenset({1, 5, 6}),
    again_when_blocked=False,
    options={
        "ring": Option(N_("Squares in the ring"), 40, range(16, MAX_RING + 1, 8)),
        "safe_gates": Option(N_("The gates are safe"), False, changes_safe_squares=True),
        "promotion": Option(N_("Only promoted pawns go home"), True),
        "keep_promotion": Option(N_("A captured pawn keeps its star"), False),
    },
    board=lambda options: cross(
        ring=options.ring,
        lane_out=3,
        lap=options.ring + 1,
        lane_home=3,
        safe=(0, options.ring // 8) if options.safe_gates else (options.ring // 8,),
    ),
    switches=lambda options: Switches(
        promotion=options.promotion,
        keep_promotion=options.promotion and options.keep_promotion,
    ),
    sources=(
        N_(
            "The rulebook from La Réunion is for 4 players; other numbers are our extension. "
            "Its scoring table is misprinted, so the scores follow its text, with 2 to 4 inferred."
        ),
        N_(
            "The board is a reconstruction from descriptions, with a ring of 40 squares. "
            "A ring of 32 fits them too (option ring)."
        ),
    ),
)

LUDO = Declaration(
    name="ludo",
    title="Ludo",
    picture="yards",
    words=Words(
        N_("piece"),
        N_("pieces"),
        N_("out of the yard"),
        N_("back to the yard"),
        N_("a safe square"),
    ),
    options={
        "blocks": Option(N_("Two pieces make a block"), True),
        "three_sixes": Option(N_("A third 6 ends the turn"), True),
        "stars": Option(N_("Eight squares are safe"), False, changes_safe_squares=True),
    },
    board=lambda options: cross(ring=52, lap=51, lane_home=5, safe=(0, 8) if options.stars else ()),
    switches=lambda options: Switches(blocks=options.blocks, three_sixes=options.three_sixes),
    sources=(N_("This is a common form of the British game. Its options are usual house rules."),),
)

MENSCH = Declaration(
    name="mensch",
    title="Mensch ärgere Dich nicht",
    picture="circles",
    words=Words(N_("pawn"), N_("pawns"), N_("out of the corner"), N_("back to the corner")),
    options={"one_out": Option(N_("One pawn begins on the start"), True)},
    board=lambda options: cross(ring=40, lap=40, lane_home=3, goal=True),
    switches=lambda options: Switches(sharing=False, must_enter=True, one_out=options.one_out),
    sources=(
        N_(
            "This is the German game in its plain form, without the three tries at a 6 that many "
            "families allow."
        ),
    ),
)

GAMES = {game.name: game for game in (PACHISI, PETITS_CHEVAUX, DARION, LUDO, MENSCH)}
