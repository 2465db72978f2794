"""Several matches or positions in one file."""

import json
from dataclasses import replace

import pytest

from barpoint import VARIANTS, BarpointError, Rules, records
from barpoint.records import limits
from barpoint.records.contents import read_contents
from tests.records.making import mat, random_record, read
from tests.records.test_other_formats import oldmoves

XGIDS = [
    "XGID=aa--B-DBB---bB---b-dbb-AaA:1:1:1:52:2:3:0:7:10",
    "XGID=-b----E-C---eE---c-e----B-:0:0:-1:31:0:0:0:0:10",
    "XGID=-b---BD-B---eE---c-e----B-:0:0:1:63:0:0:0:7:10",
]
QUIZ = f"7 point match\n\nGame 3\n{XGIDS[0]}\n{'Some analysis.' * 5000}\n{XGIDS[1]}\n\n{XGIDS[2]}\n"
MATCHES = [
    random_record(Rules(length=3), 1, event="First"),
    random_record(Rules(length=3), 2, event="The same players again"),
    random_record(Rules(length=25), 3, ("Cy", "Di"), event="Unfinished"),
    random_record(Rules(length=25), 4, ("Cy", "Di")),
    random_record(Rules(), 5),
    random_record(Rules(), 6),
    random_record(Rules(length=3, variant=VARIANTS["nackgammon"]), 7),
]


def joined(matches, format):
    return "".join(records.write(match, format=format) for match in matches)


@pytest.mark.parametrize("format", ["mat", "sgf", "json"])
def test_matches_in_a_row_read_as_they_do_alone(format):
    alone = tuple(read(joined([match], format)) for match in MATCHES)
    assert records.read_all(joined(MATCHES, format).encode()) == alone


@pytest.mark.parametrize("format", ["mat", "sgf", "json"])
def test_positions_in_a_row(format):
    alone = [read(xgid) for xgid in XGIDS]
    again = records.read_all(joined(alone, format).encode())
    assert [each.position.id for each in again] == [each.position.id for each in alone]


def test_oldmoves_in_a_row():
    again = records.read_all("".join(map(oldmoves, MATCHES[:4])).encode())
    assert [each.fingerprint for each in again] == [each.fingerprint for each in MATCHES[:4]]


def test_files_that_were_joined_with_their_byte_order_marks():
    data = b"".join(records.write(match, format="mat").encode("utf-8-sig") for match in MATCHES[:2])
    assert records.read_all(data) == records.read_all(joined(MATCHES[:2], "mat").encode())


def test_games_that_each_repeat_the_heading_are_one_match():
    match = MATCHES[2]
    text = records.write(match, format="mat").replace(" Game 2", " 25 point match\n\n Game 2")
    assert [each.fingerprint for each in records.read_all(text.encode())] == [match.fingerprint]


def test_a_second_match_needs_no_heading():
    game = mat(("31: 8/5 6/5", " Wins 1 point"))
    both = records.read_all((game + game[game.index(" Game 1") :]).encode())
    assert [(each.rules.length, each.score) for each in both] == [(5, (0, 1))] * 2


def test_read_gives_the_first_and_warns():
    with pytest.warns(UserWarning, match="quiz holds 3 matches or positions"):
        assert records.read(QUIZ.encode(), "quiz").position.xgid == XGIDS[0]
    assert [each.position.xgid for each in records.read_all(QUIZ.encode())] == XGIDS


@pytest.mark.parametrize(
    ("format", "good", "bad"),
    [("mat", "  2) ", "  2) x"), ("sgf", "\n;W[", "\n;W[x"), ("json", '"roll"', '"rol"')],
)
def test_a_bad_match_spoils_only_itself(format, good, bad):
    texts = [records.write(match, format=format) for match in MATCHES[:3]]
    data = (texts[0] + texts[1].replace(good, bad, 1) + texts[2]).encode()
    first, second, third = read_contents(data, "x").parts
    assert (first, third) == (read(texts[0]), read(texts[2]))
    assert second.facts.get("line", 10**6) > texts[0].count("\n")
    with pytest.raises(BarpointError, match=r"^x"):
        records.read_all(data, "x")


@pytest.mark.parametrize("format", ["mat", "sgf", "json"])
def test_the_limits_are_those_of_the_whole_file(format):
    short = replace(first := read(mat("      Wins 5 points")), games=first.games[:1])
    with pytest.raises(BarpointError, match="at most 2,000 games"):
        records.read((joined([short], format) * (limits.MAX_GAMES + 1)).encode())


def test_the_commands_answer_for_each(cli, tmp_path):
    (quiz := tmp_path / "quiz.txt").write_text(QUIZ + "XGID=broken\n")
    for command in (["show"], ["analyze", "--plies", 0]):
        run = cli(*command, quiz, "--json")
        lines = [json.loads(line) for line in run.stdout.splitlines()]
        places = [(line["file"], line["part"], line["parts"], "error" in line) for line in lines]
        assert places == [(str(quiz), n, 4, n == 4) for n in (1, 2, 3, 4)]
        assert (run.returncode, len(run.stderr.splitlines())) == (1, 1)
    assert [line["decisions"][0]["dice"] for line in lines[:3]] == [[5, 2], [3, 1], [6, 3]]
    assert "a folder" in cli("analyze", quiz, "--html", tmp_path / "one.html").stderr
    moves = cli("moves", quiz, "--json").stdout.splitlines()
    assert [list(json.loads(line)) for line in moves] == [["plays"]] * 3 + [["error"]]
    first = cli("convert", quiz, "-", "--to", "xgid")
    assert (first.stdout.strip(), "first of 4" in first.stderr) == (XGIDS[0], True)
    assert cli("convert", quiz, "-", "--to", "xgid", "--part", 3).stdout.strip() == XGIDS[2]
