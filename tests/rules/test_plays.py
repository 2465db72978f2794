import csv
import weakref

import pytest
from hypothesis import given

from barpoint import BAR, OFF, AmbiguousError, Game, IllegalError, InvalidError, Position, Side
from barpoint.rules.turn import Turn
from barpoint.rules.turn_tree import turn_tree
from tests.rules.boards import board, positions, rolls, sides

START = "24x2 13x5 8x3 6x5", "1x2 12x5 17x3 19x5"


def plays(position, side, dice):
    return {str(play) for play in position.legal_plays(side, dice)}


@pytest.mark.parametrize(
    ("mine", "theirs", "dice", "expected"),
    [
        ("24 8 6x13", "4x2 16x2 18x3 19x4 20x4", (6, 2), {"24/22 8/2"}),
        (
            "bar 24x3 22 6x3 5x2 3x2 2x3",
            "19x6 17x3 12x3 7 1x2",
            (5, 3),
            {"bar/20 24/21", "bar/20 6/3", "bar/20 5/2"},
        ),
        ("24 2x14", "13x2", (6, 5), {"24/18"}),
        ("24 7x2 3x12", "18x2 1x2", (6, 1), {"24/17"}),
        ("5 2", "24", (4, 2), {"5/1 2/off", "5/off"}),
        ("4", "24", (6, 2), {"4/off"}),
        ("bar 6", "19x2 20x2", (6, 5), set()),
        ("24", "18x2 19x2", (6, 5), set()),
        ("6 2", "1x2", (5, 5), set()),
    ],
)
def test_cases_that_other_programs_got_wrong(me, mine, theirs, dice, expected):
    assert plays(board(me, mine, theirs), me, dice) == expected


def test_the_reference_plays(shared, me):
    with (shared / "positions" / "legal-plays.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert len(rows) == 2500
    for row in rows:
        position = Game.from_id(row["id"]).position
        if me is Side.WHITE:
            position = Position(position.checkers(Side.BLACK), position.checkers(Side.WHITE))
        found = position.legal_plays(me, [int(die) for die in row["dice"]])
        after = [position.after(me, play).id(me.opponent) for play in found]
        assert sorted(after) == sorted(row["results"].split()), row


@pytest.mark.parametrize(
    "text",
    ["8/5 6/5", "6/5,8/5", " 8 / 5  6/5 ", "8-5 6-5", "8 5 6 5", "8/5* 6/5", "8/7/5 6/5"],
)
def test_a_play_reads_however_it_is_typed(me, text):
    assert str(board(me, *START).parse_play(me, (3, 1), text)) == "8/5 6/5"


@pytest.mark.parametrize(
    ("mine", "theirs", "dice", "text", "written"),
    [
        ("bar 13", "21", (4, 2), "25/21 13/11", "bar/21* 13/11"),
        ("bar 13", "21", (4, 2), "13/11 Bar/21*", "bar/21* 13/11"),
        ("24", "1", (6, 5), "18/13 24/18", "24/13"),
        ("8x2 6x2", "5", (3, 3), "8/5(2)* 6/3(2)", "8/5*(2) 6/3(2)"),
        ("8", "7", (2, 1), "8/5", "8/5"),
        ("8", "7", (2, 1), "8/7/5", "8/7*/5"),
        ("8", "7 6x2", (2, 1), "8/5", "8/7*/5"),
        ("13", "9", (4, 2), "13/7", "13/7"),
        ("13", "9", (4, 4), "13/off", "13/9*/off"),
        ("4", "24", (6, 2), "4/2 2/off", "4/off"),
        ("2x2", "24", (6, 5), "2/0 2/o", "2/off(2)"),
        ("bar", "19x2 20x2", (6, 5), "Cannot Move", ""),
    ],
)
def test_notation(me, mine, theirs, dice, text, written):
    assert str(board(me, mine, theirs).parse_play(me, dice, text)) == written


def test_both_ways_of_bearing_off_are_the_same_play(me):
    position = board(me, "4", "24")
    assert position.parse_play(me, (6, 2), "4/off") == position.parse_play(me, (6, 2), "4/2 2/off")


def test_a_merged_step_is_ambiguous_when_every_route_hits(me):
    with pytest.raises(AmbiguousError, match="every route hits"):
        board(me, "13", "11 9").parse_play(me, (4, 2), "13/7")


@pytest.mark.parametrize(
    ("mine", "theirs", "dice", "text", "reason"),
    [
        ("24 13", "18x2", (6, 1), "24/18 13/12", "Your 18-point is blocked."),
        ("24 13", "18x2 19x2", (6, 5), "24/13", "Your 18-point is blocked."),
        ("bar 13", "1", (6, 1), "13/6", "Enter from the bar first."),
        ("24 13", "1", (6, 1), "24/18", "You can play both dice, so you must."),
        ("24 13", "1", (6, 1), "", "You can play both dice, so you must."),
        ("24 7", "18x2 17x2", (6, 1), "7/6", "You can play both dice, so you must."),
        ("24 13", "1", (2, 2), "24/18", "You can make 4 moves, so you must."),
        ("24 2x14", "13x2", (6, 5), "24/19", "You cannot play every die, so play the higher."),
        ("24 13", "1", (6, 1), "20/14 13/12", "You have no checker on your 20-point."),
        ("24 13", "1", (6, 1), "13/19 24/23", "Checkers only move forwards, towards your home."),
        ("24 13", "1", (6, 1), "24/20", "That is a move of 4, and you have 6, 1 to play."),
        ("24 6", "1", (6, 1), "6/off 24/23", "Bring all your checkers home before you bear off."),
        ("6x2 2", "24", (4, 3), "2/off 6/3", "The 4 cannot bear off from the 2-point while"),
    ],
)
def test_an_illegal_play_gets_its_reason(me, mine, theirs, dice, text, reason):
    with pytest.raises(IllegalError) as refused:
        board(me, mine, theirs).parse_play(me, dice, text)
    assert refused.value.message.startswith(reason)


@pytest.mark.parametrize("text", ["8/", "eight/five", "8/5 6", "30/24", "8/5(0)", "8/5 " * 99])
def test_text_that_is_no_play_is_invalid(text):
    with pytest.raises(InvalidError):
        Position.start().parse_play(Side.WHITE, (3, 1), text)


@given(positions(), sides, rolls)
def test_plays_conserve_checkers_and_their_notation_reads_back(position, side, dice):
    for play in position.legal_plays(side, dice)[:40]:
        after = position.after(side, play)
        assert [sum(counts) for counts in after.counts] == [15, 15]
        hits = after.count(side.opponent, BAR) - position.count(side.opponent, BAR)
        assert hits == str(play).count("*")
        assert position.parse_play(side, dice, str(play)) == play


@given(positions(), sides, rolls)
def test_stepping_through_a_turn_reaches_exactly_the_legal_plays(position, side, dice):
    reached, waiting, seen = set(), [Turn.begin(position, side, dice)], set()
    while waiting:
        turn = waiting.pop()
        if turn.node not in seen:
            seen.add(turn.node)
            reached |= {turn.position} if turn.is_complete else set()
            waiting += turn.onward()
    legal = {position.after(side, play) for play in position.legal_plays(side, dice)}
    assert reached == (legal or {position})


def test_counts_and_pips(me):
    position = board(me, "bar 6x2", "1")
    assert (position.pips(me), position.pips(me.opponent)) == (37, 24)
    assert position.count(me, OFF) == 12
    assert Position.start().pips(me) == 167


@pytest.mark.parametrize(
    ("white", "black", "code"),
    [
        ({6: 16}, {6: 1}, "too_many_checkers"),
        ({6: 1}, {19: 1}, "shared_point"),
        ({26: 1}, {6: 1}, "no_such_point"),
        ({6: -1}, {6: 1}, "negative_count"),
        ({}, {}, "empty_board"),
        (*[{BAR: 1, **dict.fromkeys(range(1, 7), 2)}] * 2, "both_shut_out"),
    ],
)
def test_impossible_positions_are_refused(white, black, code):
    with pytest.raises(InvalidError) as refused:
        Position(white, black)
    assert refused.value.code == code


def test_few_of_the_largest_turns_stay_in_memory():
    trees = []
    for rear in range(1, 13):
        position = Position(dict.fromkeys(range(9, 24), 1), {1: rear})
        trees.append(weakref.ref(turn_tree(position, Side.WHITE, (2, 2))))
    assert trees[-1]() is not None
    assert sum(tree() is not None for tree in trees) < 10
