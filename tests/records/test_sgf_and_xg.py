import struct
from itertools import permutations

import pytest

from barpoint import BarpointError, Cube, Game, Roll, Side, records
from barpoint.records import Mark, Setup
from barpoint.records.xg.analysis import stored_analysis
from tests.records.making import marks, random_record, read, sample_files, xg_file, xg_records

ROOT = "(;FF[4]GM[6]MI[length:5][game:0][ws:0][bs:0]PW[A\\]n\\\\n]PB[Bob]RU[Crawford]"


def test_sgf_escapes_comments_and_unknown_properties():
    record = read(ROOT + "XY[a][b]\n;W[31hefe] C[a (fine);\\]\nplay] LU[-inf] ;B[41lpab])")
    assert record.players == ("A]n\\n", "Bob")
    assert record.games[0].entries[1].comment == "a (fine);]\nplay"
    assert [str(entry.action) for entry in record.games[0].entries[1::2]] == [
        "8/5 6/5",
        "24/23 13/9",
    ]


def test_sgf_follows_the_first_branch():
    branched = read(ROOT + ";W[31hefe](;B[41lpab](;W[double])(;W[21mkfe]))(;B[65agbg]))")
    assert branched == read(ROOT + ";W[31hefe];B[41lpab];W[double])")


def test_sgf_dice_that_are_set_and_then_played_are_one_roll():
    assert read(ROOT + ";PL[W]DI[31];W[31hefe])") == read(ROOT + ";W[31hefe])")


def test_sgf_set_up():
    game = read(ROOT + ";PL[B]AE[a:y]AW[a][y]AB[u][u];CV[2];CP[b];PL[B]DI[52])").position
    assert game.position.checkers(Side.WHITE) == {-1: 1, 1: 1}
    assert (game.position.checkers(Side.BLACK), game.turn) == ({4: 2}, Side.BLACK)
    assert (game.dice, game.cube) == ((5, 2), Cube(2, Side.BLACK))


def test_sgf_board_set_in_the_middle():
    (game,) = read(ROOT + ";W[31hefe];PL[W]AE[a:y]AW[c]AB[u];CV[2];W[21caaz])").games
    assert [type(entry.action) for entry in game.entries[2:4]] == [Setup, Roll]
    assert marks(game) == [Mark.BOARD_SET, Mark.UNFINISHED]
    assert game.end.result.points == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("(;GM[1]SZ[19];B[pd])", "x, line 1: This SGF file is of another game"),
        (ROOT + "\n;W[31hefe]\n;B[41l", "x, line 3: The file ends in the middle"),
        (ROOT + ")\n(;F", "x, line 2: The file ends in the middle"),
        (ROOT + "\n;W[71hefe])", "x, line 2: '71hefe' is not a roll"),
        (ROOT + "\n;W[31hefe]\n?;B[65])", "x, line 3: This is not SGF"),
        (ROOT + "\n;AW[a][a])", "x, line 2: White has 17 checkers"),
        (ROOT + ")\n#;FF[4]GM[6];W[31hefe])\n" + ROOT + ")", "x, line 2: This is not SGF"),
    ],
)
def test_sgf_refusals(text, message):
    with pytest.raises(BarpointError) as refusal:
        read(text)
    assert refusal.value.message.startswith(message)


def test_xg_match_with_a_comment_and_errors():
    record = random_record(players=("Zoë 望月", "Bob"))
    data = xg_file(
        xg_records(record, comment_at=2), b"{\\rtf1\\ansi tr\\'e8s\\par\x01\x02bien}\r\n"
    )
    found = records.read(data)
    assert (found.fingerprint, found.players, found.date) == (
        record.fingerprint,
        record.players,
        record.date,
    )
    assert found.games[0].entries[1].comment == "très\nbien"
    assert stored_analysis(data)[0][:5] == (0, 1, found.games[0].entries[1].side, "play", 0.25)


def test_xg_with_a_stale_trailer():
    data = sample_files()["xg"]
    assert records.read(data[:-36] + bytes(36)) == records.read(data)


def test_xg_follows_a_board_that_was_edited():
    plain = xg_records(random_record())
    (game, *_) = records.read(xg_file(plain[: 3 * 2560] + plain[5 * 2560 :])).games
    assert game.entries[2].marks == (Mark.BOARD_SET,)
    assert game.end.position == random_record().games[0].end.position


def test_xgp_is_one_position_whose_play_is_not_made():
    position = records.read(xg_file(xg_records(random_record())[: 3 * 2560])).position
    assert position.position == Game.start().position
    assert position.dice == next(
        s.after.dice for s in random_record().games[0].walk() if s.after.dice
    )


def test_xg_refusal_gives_the_offset():
    plain = bytearray(xg_records(random_record()))
    struct.pack_into("<i", plain, 2 * 2560 + 100, 9)
    with pytest.raises(BarpointError, match=r"^x, offset 5120: A die shows 1 to 6, not 9"):
        records.read(xg_file(bytes(plain)), "x")


@pytest.mark.parametrize(
    "text",
    [
        "sT2DAVCYt8EAJA:UYnqADAAEAAE\n",
        "GNU Backgammon  Position ID: sT2DAVCYt8EAJA\n   Match ID   : UYnqADAAEAAE\n +13-14-+",
        "What now?\n(XGID=aa--B-DBB---bB---b-dbb-AaA:1:1:1:52:2:3:0:7:12).\nXGID=no",
    ],
)
def test_pasted_positions(text):
    assert read(text).position == Game.from_id("sT2DAVCYt8EAJA:UYnqADAAEAAE")


SET_UP = ["PL[B]", "DI[62]", "AE[a:y]AW[f][f][e]AB[s][t][t]", "CV[2]", "CP[b]"]


@pytest.mark.parametrize("between", ["", ";"])
@pytest.mark.parametrize("after_root", ["", ";"])
def test_set_up_properties_come_in_any_order(between, after_root):
    texts = (f"(;GM[6]{after_root}{between.join(order)})" for order in permutations(SET_UP))
    assert {read(text).position.xgid for text in texts} == {
        "XGID=-----BA------------ba-----:1:1:1:62:0:0:0:0:10"
    }


def test_a_board_set_over_several_nodes_and_then_played_from():
    text = "(;GM[6];DI[21];AE[a:y];AW[f]AW[e];AB[s][t];CO[w];CV[4];PL[W];W[21feec])"
    (game,) = read(text).games
    assert (game.start.cube, marks(game)) == (Cube(4, Side.WHITE), ["unfinished"])
    assert game.end.position.checkers(Side.WHITE) == {5: 1, 3: 1}


@pytest.mark.parametrize(
    ("nodes", "winner", "points"),
    [
        (";B[resign:2];W[accept]", 0, 2),
        (";B[double];W[accept];B[resign:1];W[reject];B[resign:3];W[accept]", 0, 6),
        (";B[resign];W[take]", 0, 1),
        (";B[resign:2];W[reject]", None, None),
        (";B[resign:2]", None, None),
    ],
)
def test_resignations_and_their_answers(nodes, winner, points):
    (game,) = read(f"(;GM[6]MI[length:9];W[31hefe]{nodes})").games
    assert (game.winner, game.points) == (winner, points)
    assert marks(game) == ["resigned" if points else "unfinished"]
