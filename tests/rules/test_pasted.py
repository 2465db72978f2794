"""IDs as other programs write them, and as people paste them."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from barpoint import (
    BAR,
    VARIANTS,
    AmbiguousError,
    BarpointError,
    Cube,
    Game,
    InvalidError,
    Phase,
    Rules,
    Side,
)
from barpoint.rules.pasted import read_all
from tests.rules.test_ids import START, games

BOARD, REST = "aa--B-DBB---bB---b-dbb-AaA", ":1:1:1:52:2:3:0:7:10"
XGID = f"XGID={BOARD}{REST}"
POSITION, MATCH = "sT2DAVCYt8EAJA", "UYnqADAAEAAE"
OGID = "01cchhjjjjkkllo:4466667788ddnp:B1N:25:W:R:3:2:7:9"
SNOWIE = (
    "7;0;0;0;1;Bob Lee;Ann;0;2;3;2;1;-1;"
    "-1;0;0;2;0;4;2;2;0;0;0;-2;2;0;0;0;-2;0;-4;-2;-2;0;1;-1;1;5;2;"
)
OTHER = "4HPwATDgc/ABMA:cAkAAAAAAAAA"


@pytest.mark.parametrize(
    "text",
    [
        f"XGID:{BOARD}{REST}",
        f"xgid: {BOARD}{REST}",
        f"XGID = {BOARD}{REST}",
        f"XGID: {XGID}",
        f"3\t{XGID}\t12",
        f'What is right in "{XGID}"? Thanks.',
        f"**`{XGID}`**",
        f"局面は{XGID}です",
        f"Try {BOARD}{REST}, it is hard",
        f"> XGID={BOARD[:12]}\n> {BOARD[12:]}{REST}",
        f"XGID={BOARD}{REST.replace(':', ' : ')}",
        f"XGID=\u200b{BOARD}{REST}".replace(":", "\uff1a"),
        f"https://example.org/board?id={XGID.replace('=', '%3D').replace(':', '%3A')}&x=1",
        XGID.replace("---", "\u2014").replace("--", "–"),
        XGID.replace("--", "\u2014"),
        XGID.replace("--", "–"),
        XGID.replace("-", "\u2011"),
        f"{XGID}\n\n" + " | X     O     O    |   | O              X |\n" * 40,
        f"{XGID}\n\n> {XGID}",
        f" Position-ID: {POSITION}    Match-ID: {MATCH}\n {XGID}",
        f"{XGID}\nGNUbg ID: {POSITION}:{MATCH}",
        f"Match ID: {MATCH}\r\nPosition ID: {POSITION}",
        f"POSITION ID: {POSITION}\nmatch id: {MATCH}",
        f"{MATCH}:{POSITION}",
        f"Informations\nID de position: {POSITION}\nID de match   : {MATCH}\nCongratulating",
        f"ポジション ID: {POSITION} マッチ ID: {MATCH}",
        f"Position ID: <tt>{POSITION}</tt> Match ID: <tt>{MATCH}</tt><br/>",
        f"Position ID: {POSITION}\n" + " +13-14-15-16-17-18-+\n" * 20 + f"Match ID: {MATCH}",
        OGID,
        f"OGID={OGID}",
        f"See OGID: {OGID}.",
        SNOWIE,
        f"From Snowie:\n{SNOWIE[:60]}\n{SNOWIE[60:]}\nBest wishes",
    ],
)
def test_one_position_however_it_comes(text):
    assert Game.from_id(text).id == f"{POSITION}:{MATCH}"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (XGID.replace("---", "\u2014", 1).replace("--", "\u2014", 1), "long dashes"),
        (f"Look: {XGID[:-9]} and tell me", "10 fields"),
        (f"Look: {BOARD[:-1]}{REST}", "has 25"),
        (f"Position ID: {POSITION}\nMatch ID: {MATCH[:-1]}\nThanks", "not a Match ID"),
        (f"Match ID: {MATCH[:-1]}\nPosition ID: {POSITION}", "not a Match ID"),
        (f"Hi\nID de position : {POSITION}\nID de match : {MATCH[1:]}", "not a Match ID"),
        (f"Look at {POSITION}:{MATCH[:5]} please", "not a Match ID"),
        (f"Position ID: {POSITION[:-1]}\nMatch ID: {MATCH}", "13 characters"),
        (f"Match ID: {MATCH}", "no whole Position ID"),
        ("Dear Ann, here is no position.", "holds no XGID"),
        (OGID.replace(":25:", ":27:"), r"Field 4 of an OGID \(dice\)"),
        (OGID.replace("01cc", "z1cc"), "Field 1 of an OGID"),
        (OGID + ":15:1", "3 to 11 fields"),
        (OGID + ":12", "12 checkers a side"),
        (SNOWIE.replace("-4;", ""), "40 fields"),
        (SNOWIE.replace("-4;", "x;"), "Field 32 of a Snowie"),
        ("word " * 30_000, "at most 100,000"),
    ],
)
def test_damage_is_named_and_never_read_as_something_else(text, cause):
    with pytest.raises(InvalidError, match=cause):
        Game.from_id(text)


def test_a_cube_limit_of_0_is_none_and_is_never_written():
    game = Game.from_id(f"XGID={START}:0:0:1:00:1:2:0:9:0")
    assert (game.rules, game.can_double) == (Rules(length=9), True)
    assert Game.from_id(f"XGID={START}:1:1:1:00:0:0:0:0:0").can_double
    assert not Game.from_id(f"XGID={START}:1:1:1:00:0:0:0:0:1").can_double
    assert Game.start(Rules(cube_limit=1)).xgid.endswith(":10")


def test_an_ogid_names_the_side_that_acted_last():
    board = "11ccccchhhjjjjj:66666888dddddoo"
    crawford = Game.from_id(f"{board}:N0N:46:B:IB:2:1:3C:0")
    assert (crawford.turn, crawford.score, crawford.crawford) == (Side.WHITE, (2, 1), True)
    doubled = Game.from_id(f"{board}:W1O::W:D:0:0:7:")
    assert (doubled.phase, doubled.actor, doubled.cube.value) == (Phase.DOUBLED, Side.BLACK, 2)
    assert Game.from_id(f"{board}:N0N") == Game.from_id("start")
    assert Game.from_id(f"{board}:B2T::B").cube == Cube(4, Side.BLACK)
    hyper = Game.from_id("003:mnp:N0N::W::::::3")
    assert (hyper.variant, hyper.position.count(Side.WHITE, BAR)) == (VARIANTS["hypergammon"], 2)


def test_several_positions_keep_their_lines_and_their_own_match_ids():
    first, second = OTHER.split(":")
    text = (
        f"Problems\n{XGID}\n\nMatch ID: {second}\nPosition ID: {first}\n"
        f"Match ID: {MATCH}\nPosition ID: {first}\nXGID=bad\n{first} 3-1\nplakoto=24x15/24x14,2"
    )
    found = read_all(Game, text)
    assert [each.line for each in found] == [2, 4, 6, 8, 9, 10]
    assert [each.game.id for each in found[1:3]] == [OTHER, f"{first}:{MATCH}"]
    assert (found[3].game.code, found[4].game.dice) == ("xgid_fields", (3, 1))
    assert found[5].game.variant is VARIANTS["plakoto"]
    with pytest.raises(AmbiguousError, match="6 positions"):
        Game.from_id(text)


@given(games(), st.sampled_from(["id", "xgid"]))
def test_any_id_is_found_in_prose(game, kind):
    text = getattr(game, kind)
    assert Game.from_id(f"Dear Bob,\n\nwhat of {text}, then?\n") == Game.from_id(text)


@given(st.sampled_from([OGID, SNOWIE, f"See {XGID} now", f"ID: {MATCH} {POSITION}"]), st.data())
def test_damaged_text_never_crashes(text, data):
    at = data.draw(st.integers(0, len(text)))
    change = data.draw(st.text("-:;=/09apNOC\u2014 \n", max_size=3))
    with contextlib.suppress(BarpointError):
        game = Game.from_id(text[:at] + change + text[at + 1 :])
        assert [sum(counts) for counts in game.position.counts] == [15, 15]
