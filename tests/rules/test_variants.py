import re
from dataclasses import replace

import pytest

from barpoint import (
    VARIANTS,
    AcceptResignation,
    ChooseDouble,
    Cube,
    Game,
    IllegalError,
    InvalidError,
    Match,
    NextGame,
    Phase,
    Play,
    Position,
    Resign,
    Result,
    Roll,
    Rules,
    Side,
)
from barpoint.rules.notation import read_steps
from barpoint.variants import Dice, Next, Restriction, Track, Variant, find_variant
from tests.rules.boards import board, game_on, random_game

SECTIONS = {
    "0. Base rules": "backgammon",
    "Nackgammon": "nackgammon",
    "Hypergammon": "hypergammon",
    "LongGammon": "longgammon",
    "Portes": "portes",
    "Tavla": "tavla",
    "Plakoto": "plakoto",
    "Fevga": "fevga",
    "Long nardy": "long-nardy",
    "American": "acey-deucey",
    "Tabula": "tabula",
    "Nard": "nard",
}


def check_plays(me, variant, mine, theirs, dice, expected):
    position = board(me, mine, theirs, variant)
    found = position.legal_plays(me, dice)
    wanted = {position.after(me, read_steps(text, position.variant)) for text in expected}
    assert len(found) == len(expected), (variant, mine, found)
    assert {position.after(me, play) for play in found} == wanted, (variant, mine, found)


def test_the_worked_cases_of_the_reference(shared, me):
    variant, count = None, 0
    for line in (shared / "variants.md").read_text(encoding="utf-8").splitlines():
        heading = re.sub(r"^(#+|-) ", "", line) if re.match(r"#|- \w+: `", line) else ""
        variant = next((name for key, name in SECTIONS.items() if heading.startswith(key)), variant)
        plain = line.replace("×", "x").replace(" (pinned)", "p")
        for mine, theirs, dice, plays in re.findall(
            r"`Me (.*?); Opp (.*?); ([-\d]+) → (.*?)`", plain
        ):
            expected = [] if plays == "none" else plays.split(" | ")
            check_plays(me, variant, mine, theirs, [int(d) for d in dice.split("-")], expected)
            count += 1
    assert count == 31


@pytest.mark.parametrize(
    ("variant", "mine", "theirs", "dice", "expected"),
    [
        ("tavla", "6 4", "3", (3, 1), ["6/3* 4/3", "6/2", "6/5 4/1", "4/off"]),
        ("plakoto", "12 9p", "9 7", (5, 3), ["12/4"]),
        ("plakoto", "12", "6", (6, 6), ["12/off"]),
        ("fevga", "24x15", "12x15", (4, 3), ["24/17"]),
        ("fevga", "24x14 13", "12x15", (2, 1), ["13/10", "13/11 24/23"]),
        ("long-nardy", "24x14 20", "12x15", (6, 6), ["24/18 20/2"]),
        ("acey-deucey", "res 6", "resx15", (6, 5), ["res/14", "res/19 6/1"]),
        ("nard", "13", "1", (2, 2), ["13/9"]),
        ("tabula", "resx2 13", "resx15", (1, 1, 1), ["res/22", "res/23 res/24", "res/24(2) 13/12"]),
    ],
)
def test_plays(me, variant, mine, theirs, dice, expected):
    check_plays(me, variant, mine, theirs, dice, expected)


@pytest.mark.parametrize(
    ("variant", "mine", "theirs", "dice", "text", "code"),
    [
        ("tavla", "7 6", "5", (2, 1), "6/5*/3", "hit_and_run"),
        ("plakoto", "13 10p", "10", (2, 1), "10/7", "pinned"),
        ("plakoto", "5x2 3p", "3", (5, 1), "5/off 5/4", "pinned_at_home"),
        ("fevga", "24x15", "12x15", (2, 1), "24/22 24/23", "first_runner"),
        ("fevga", "24x10 23 22 21 20 7", "12x15", (5, 1), "24/19 7/6", "starting_quarter"),
        ("fevga", "16 11 10 9 8 7 6", "12x15", (2, 1), "16/13", "unblock"),
        ("long-nardy", "24x15", "12x15", (2, 1), "24/22 24/23", "head_rule"),
        ("long-nardy", "20 8 5 4 3 2 1", "12x15", (2, 1), "8/6 20/19", "six_block"),
        ("tabula", "resx14 13", "resx15", (3, 2, 1), "13/7", "gate"),
    ],
)
def test_a_refused_play_names_the_rule(me, variant, mine, theirs, dice, text, code):
    with pytest.raises(IllegalError) as refused:
        game_on(me, mine, theirs, dice, variant).apply(text)
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("variant", "theirs", "options", "points"),
    [
        ("hypergammon", "5 20 23", {"length": 7}, 3),
        ("hypergammon", "5 20 23", {"jacoby": True}, 1),
        ("hypergammon", "5 20 23", {"jacoby": True, "cube": Cube(2, Side.WHITE)}, 6),
        ("portes", "bar 24x14", {}, 2),
        ("long-nardy", "12x15", {"jacoby": True}, 2),
        ("acey-deucey", "bar 22x3", {}, 4),
        ("nard", "7 24x14", {}, 1),
        ("nard", "6 24x9", {}, 2),
        ("tabula", "resx15", {}, 1),
    ],
)
def test_scores(me, variant, theirs, options, points):
    dice = (1,) * VARIANTS[variant].dice.count
    assert game_on(me, "1", theirs, dice, variant, **options).apply("1/off").result.points == points


@pytest.mark.parametrize(
    ("mine", "theirs", "result"),
    [("9 4", "20x14 1", "win"), ("24 9 4", "20x14 1", None), ("24p 9 4", "24 20x13 1", "draw")],
)
def test_pinning_the_mother(me, mine, theirs, result):
    game = game_on(me, mine, theirs, (3, 1), "plakoto").apply("9/8 4/1")
    assert game.result == {"win": Result(me, 2, 1), "draw": Result(None, 0, 1), None: None}[result]


def test_a_deadlock_is_a_draw(me):
    stuck = replace(VARIANTS["backgammon"], name="stuck", dice=Dice(faces=(6,)))
    game = Game(Position({13: 2}, {18: 2}, variant=stuck), me, (6, 6), rules=Rules(variant=stuck))
    assert game.apply(Play()).result == Result(None, 0, 1)


def test_acey_deucey_earns_a_double_and_another_roll(me):
    game = game_on(me, "resx15", "23x2 resx13", (2, 1), "acey-deucey").apply("res/22")
    assert (game.phase, game.actor) == (Phase.CHOOSE, me)
    again = game.apply(ChooseDouble(6)).apply("res/19(4)")
    assert (again.phase, again.actor) == (Phase.ROLL, me)
    assert again.apply(Roll(6, 6)).apply("res/19(4)").actor is me.opponent
    assert again.apply(Roll(1, 2)).apply("19/16").phase is Phase.CHOOSE


def test_an_acey_deucey_that_cannot_be_played_in_full_ends_the_turn(me):
    game = game_on(me, "resx15", "23x2 22x2", (2, 1), "acey-deucey")
    assert game.apply("res/24").actor is me.opponent
    chosen = game_on(me, "resx15", "19x2 16x2", (2, 1), "acey-deucey").apply("res/22")
    assert chosen.apply(ChooseDouble(6)).apply(Play()).actor is me.opponent


def test_tavli_cycles_its_games_and_the_winner_starts(me):
    match = Match.start(Rules(variant=VARIANTS["tavli"], length=7)).apply(Roll(6, 1))
    assert (match.game.phase, match.game.turn) == (Phase.ROLL, Side.WHITE)
    match = match.apply(Resign(me.opponent, 2)).apply(AcceptResignation()).apply(NextGame())
    assert (match.game.variant.name, match.game.turn) == ("plakoto", me)
    drawn = replace(match, game=replace(match.game, result=Result(None, 0, 1))).apply(NextGame())
    assert (drawn.game.variant.name, drawn.game.phase) == ("fevga", Phase.OPENING)
    last = drawn.apply(Roll(1, 2)).apply(Resign(me)).apply(AcceptResignation()).apply(NextGame())
    assert (last.game.variant.name, last.game.turn) == ("portes", me.opponent)
    assert (last.score[me], last.score[me.opponent]) == (2, 1)


@pytest.mark.parametrize("name", VARIANTS)
def test_random_games_end_conserve_checkers_and_read_back(name):
    variant = VARIANTS[name]
    for game in random_game(variant, seed=1):
        assert [sum(counts) for counts in game.position.counts] == [variant.checkers] * 2
        read = Game.from_id(game.id, variant)
        assert (read.position, read.dice, read.id) == (game.position, game.dice, game.id)
        assert read.phase is game.phase or game.phase is Phase.OPENING
        for play in game.legal_plays()[:3] if game.phase is Phase.MOVE else ():
            assert game.parse_play(str(play)) == play
    assert game.result.points >= 1 or game.result.winner is None


def test_an_unknown_variant_gets_the_known_ones():
    with pytest.raises(InvalidError, match=r"nackgammon.*tabula"):
        find_variant("chess")


def test_what_does_not_fit_a_game_is_refused():
    plakoto, tabula = VARIANTS["plakoto"], VARIANTS["tabula"]
    for attempt, cause in [
        (lambda: Game.from_id("4HPwATDgc/ABMA", plakoto), "cannot hold"),
        (lambda: Game.from_id("4HPwATDgc/ABMA", VARIANTS["hypergammon"]), "has 3 a side"),
        (lambda: Game.from_id("start", tabula).xgid, "cannot hold"),
        (lambda: Game.from_id("fevga=24x15/24x15", plakoto), "not of Plakoto"),
        (lambda: Game.from_id("plakoto=bar/24"), "on the bar"),
        (lambda: Game.from_id("plakoto=10p/24"), "pinned"),
        (lambda: Game.from_id("start", tabula).apply(Roll(6, 5)), "3 dice"),
    ]:
        with pytest.raises(InvalidError, match=cause):
            attempt()


def _sum_of_throw(throw):
    return (sum(throw),)


def _again_on_a_four(end):
    return Next.ROLL_AGAIN if sum(end.change.dice) == 4 else Next.OPPONENT


def test_a_game_with_another_track_and_other_dice_is_a_value_too():
    shared_middle = Track("middle", (0, 0, *range(3, 11), 0, 0, 0, 0))
    variant = Variant(
        name="sticks",
        title="Sticks",
        start=((14, 3),),
        track=shared_middle,
        home=4,
        dice=Dice(count=4, faces=(0, 1), moves=_sum_of_throw),
        opening_reroll=True,
        next_turn=_again_on_a_four,
    )
    *_, end = random_game(variant, seed=3)
    assert end.position.checkers(end.result.winner) == {}
    assert dict(variant.dice.throws)[1, 1, 0, 0] == 6


def test_a_house_rule_is_always_given_whole_positions():
    given = []
    spy = Restriction("spy", "", lambda change: given.extend([change.start, change.after]))
    house = replace(VARIANTS["backgammon"], restrictions=(spy,), early_end=given.append)
    after = Game.from_id("start", house).apply(Roll(3, 1)).apply("8/5 6/5")
    assert (type(after), {type(position) for position in given}) == (Game, {Position})
