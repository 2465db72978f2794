"""Plays and dice as people type them."""

import pytest

from barpoint import BAR, BarpointError, Play, Position, Side
from barpoint.variants import VARIANTS

DICE = VARIANTS["backgammon"].dice


def played(dice, text, position=None):
    return str((position or Position.start()).parse_play(Side.WHITE, dice, text))


@pytest.mark.parametrize(
    "text",
    [
        *("61: 13/7 8/7", "16:13/7 8/7", "6-1: 13/7 8/7", "(6 1) 13-7 8-7", "61 13/7 8/7"),
        *("6-1 13/7 8/7", "13/7 8/7.", "13/7 8/7!", "13/7! 8/7?!", '"13/7, 8/7."', "13/7; 8/7"),
        *("13–7 8–7", "13 - 7, 8 - 7", "13\u22127 8\u20147", "13->7 8->7", "13→7 8→7"),
        *("13 to 7 and 8 to 7", "13\\7 8\\7", "13/7\xa08/7", "\uff11\uff13\uff0f\uff17 8/7"),
    ],
)
def test_one_play_in_many_spellings(text):
    assert played((6, 1), text) == "13/7 8/7"


@pytest.mark.parametrize(
    "text",
    ["8/5x2 6/3x2", "8/5 x2, 6/3 X 2", "8/5×2 6/3 (x2)", "2x8/5 2 x 6/3", "8/5[2] 6-3 ( 2 )"],
)
def test_repeated_steps(text):
    assert played((3, 3), text) == "8/5(2) 6/3(2)"


def test_hits_the_bar_and_bearing_off():
    position = Position(white={BAR: 1, 13: 2}, black={6: 2, 4: 1})
    for text in ("Bar-21x 13-7", "barx21 13/7", "bar/21 * 13/7"):
        assert played((6, 4), text, position) == "bar/21* 13/7"
    home = Position(white={6: 2, 4: 1}, black={1: 1})
    for text in ("6 off, 4 off", "6off 4off", "6/out 4/out", "6–OFF 4–OFF"):
        assert played((6, 4), text, home) == "6/off 4/off"
    shut = Position(white={BAR: 1}, black={6: 2})
    for text in ("66:", "66: Can’t move.", "no play", "dance"):
        assert shut.parse_play(Side.WHITE, (6, 6), text) == Play()


def test_a_move_that_looks_like_the_roll_is_a_move():
    position = Position(white={13: 2, 4: 1}, black={1: 1})
    assert played((4, 2), "4-2 13-9", position) == "13/9 4/2"
    assert played((4, 2), "4-2 13/9 13/11", position) == "13/11 13/9"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("52: 13/7 8/7", "a play of 5-2, and the roll is 6-1"),
        ("61: 13/7", "both dice"),
        ("13/x", "13/x"),
    ],
)
def test_wrong_plays_are_still_refused(text, cause):
    with pytest.raises(BarpointError, match=cause):
        played((6, 1), text)


@pytest.mark.parametrize(
    "text", ["6:1", "6/1", "1–6", "(6, 1)", "[6][1]", "6x1", "6 and 1", "61:", "⚅⚀", "\uff16\uff11"]
)
def test_dice(text):
    assert DICE.parse(text) == (6, 1)


@pytest.mark.parametrize("text", ["", "-61", "6", "7:1", "6a1", "6:1:2"])
def test_wrong_dice(text):
    with pytest.raises(BarpointError):
        DICE.parse(text)
