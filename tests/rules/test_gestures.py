import pytest

from barpoint import IllegalError, Play
from barpoint.rules import gestures
from barpoint.rules.turn import Turn
from tests.rules.boards import board


def begin(me, mine, theirs, dice, variant="backgammon"):
    return Turn.begin(board(me, mine, theirs, variant), me, dice)


def written(turn):
    return str(Play(turn.steps))


def test_a_drag_spends_one_die_rather_than_two(me):
    turn = begin(me, "20 18", "24", (3, 2, 1), "tabula")
    landed = {(origin, target): there for origin, target, there in gestures.landings(turn)}
    assert turn.move(20, 17).left == landed[20, 17].left == (2, 1)


def test_a_drag_off_spends_the_smallest_die_that_will_do(me):
    assert begin(me, "3x2", "24", (6, 3)).move(3, 0).left == (6,)


def test_a_click_falls_back_on_the_other_die(me):
    turn = begin(me, "24 13", "18x2", (6, 1))
    assert written(gestures.play_first_die(turn, 13, (6, 1))) == "13/7"
    assert written(gestures.play_first_die(turn, 24, (6, 1))) == "24/23"


def test_making_a_point_takes_the_nearest_checkers(me):
    assert written(gestures.make_point(begin(me, "13x2 9x2", "1", (4, 4)), 5)) == "9/5(2)"
    assert written(gestures.make_point(begin(me, "13x2", "1", (4, 4)), 5)) == "13/5(2)"
    with pytest.raises(IllegalError, match="do not bring two"):
        gestures.make_point(begin(me, "13x2", "1", (4, 3)), 9)


def test_the_tray_takes_off_what_it_can_and_leaves_the_other_die(me):
    turn = gestures.bear_off(begin(me, "6x2 5", "24", (5, 2)))
    assert (written(turn), turn.left) == ("5/off", (2,))


def test_bearing_off_is_automatic_only_when_it_cannot_be_wrong(me):
    assert written(gestures.greedy_bear_off(begin(me, "6x2 5", "24", (6, 5)))) == "6/off 5/off"
    assert gestures.greedy_bear_off(begin(me, "6x2 5", "24", (6, 2))) is None
    assert gestures.greedy_bear_off(begin(me, "6x2 5", "2", (6, 5))) is None
    assert gestures.greedy_bear_off(begin(me, "6x2 5", "bar", (6, 5))) is None
