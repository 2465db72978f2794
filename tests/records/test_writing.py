import json
import pickle
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from barpoint import (
    VARIANTS,
    BarpointError,
    EndSession,
    Forfeit,
    Game,
    Match,
    NextGame,
    Roll,
    Rules,
    Side,
    records,
)
from barpoint.records import Record
from barpoint.records.position_text import position_record
from tests.records.making import mat, random_actions, random_record, read, sample_files

MONEY = Rules(jacoby=True, beavers=True, raccoons=True, automatic_doubles=2)
SHORT = read(mat(("31: 8/5 6/5", " Doubles => 2"), (" Takes", "42: 8/4 6/4")))
TEXT = st.text(st.characters(codec="utf-8", exclude_characters="\0\r"), min_size=1, max_size=300)


@pytest.mark.parametrize("name", VARIANTS)
def test_json_loses_nothing_in_any_variant(name):
    rules = Rules(variant=VARIANTS[name], length=9)
    actions, match = random_actions(rules, seed=3, resigning=0.03)
    extras = {"proof": {"secret": "ab", "rolls": [1, None, 2.5]}}
    record = Record.from_actions(Game.start(rules), actions, ("A", "B"), extras=extras)
    found = read(records.write(record))
    assert found == record == pickle.loads(pickle.dumps(found))
    assert tuple(found.actions()) == actions
    assert found.games[-1].end == match.game


def test_json_keeps_forfeits_ties_and_the_end_of_a_session():
    actions = [Roll(3, 3), Roll(5, 2), Forfeit(Side.WHITE), NextGame(), EndSession()]
    record = read(records.write(Record.from_actions(Game.start(MONEY), actions)))
    assert list(record.actions()) == actions
    assert (record.games[0].winner, record.games[0].ending) == (Side.BLACK, "forfeited")


def test_version_1_opens_for_good():
    text = """{"format": "barpoint-match", "version": 1, "players": ["A", "B"], "event": "",
    "round": "", "site": "", "date": "2024-03-09", "comment": "", "tags": {}, "extras": {},
    "added_later": 1, "rules": {"variant": "backgammon", "length": 1, "crawford": true,
    "cube_limit": 4096, "stake": "1", "jacoby": false, "beavers": false, "raccoons": false,
    "automatic_doubles": 0}, "games": [{"start": {"position": "backgammon=2/6x15", "turn": 0,
    "dice": [], "cube": {"value": 1, "owner": null}, "score": [0, 0], "crawford": false,
    "first_turn": false}, "score": [0, 0], "winner": 0, "points": 2, "ending": "played",
    "marks": [], "comment": "", "entries": [{"side": 0, "action": "roll", "dice": [2, 1]},
    {"side": 0, "action": "play", "steps": [[2, 0, 2]]}]}]}"""
    assert read(text).games[0].end.result.points == 2
    with pytest.raises(BarpointError, match="version 2 of the format"):
        read(text.replace('"version": 1', '"version": 2'))
    with pytest.raises(
        BarpointError, match=r"games\.0\.entries\.1' is wrong\. You have no checker"
    ):
        read(text.replace("[[2, 0, 2]]", "[[3, 1, 2]]"))


@pytest.mark.parametrize("format", ["mat", "sgf"])
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("rules", [Rules(length=5), MONEY], ids=["match", "money"])
def test_round_trip(rules, seed, format):
    record = random_record(rules, seed)
    found = read(records.write(record, format=format))
    assert found.fingerprint == record.fingerprint
    assert [(g.score, g.winner, g.points) for g in found.games] == [
        (g.score, g.winner, g.points) for g in record.games
    ]
    assert not {m for g in found.games for e in g.entries for m in e.marks} - {"unplayed_roll"}


@pytest.mark.parametrize("format", ["mat", "sgf", "json"])
@given(name=TEXT, other=TEXT)
@settings(max_examples=25)
@example(name='A [x] "y": 3\n Game 2', other="\\]);W[double]\\n")
@example(name="; Ann,1770", other="1) 31: 8/5 6/5")
@example(name="5 point match", other='"]\n; [Variation "Tapa')
@example(name="(;GM[6]", other='{"format"')
def test_any_text_stays_text(format, name, other):
    (game,) = SHORT.games
    entries = (*game.entries[:-1], game.entries[-1]._replace(comment=name))
    games = (replace(game, entries=entries, comment=other),)
    record = Record(games, (name, other), event=other, site=name, comment=other)
    assert read(records.write(record, format=format)) == record


@pytest.mark.parametrize("format", ["mat", "sgf", "json"])
@pytest.mark.parametrize("dice", ["52", "D"])
def test_a_position(format, dice):
    game = Game.from_id(f"XGID=aa--B-DBB---bB---b-dbb-AaA:1:1:1:{dice}:2:3:0:7:12")
    assert read(records.write(position_record(game), format=format)).position == game


@pytest.mark.parametrize("format", ["mat", "sgf"])
def test_other_variants_are_for_json_alone(format):
    record = Record.from_actions(Match.start(Rules(variant=VARIANTS["plakoto"])).game)
    with pytest.raises(BarpointError, match="save Plakoto as JSON"):
        records.write(record, format=format)


def test_fingerprints():
    assert len({records.read(data).fingerprint for data in sample_files().values()}) == 1
    assert len({random_record(seed=seed).fingerprint for seed in range(4)}) == 4
    assert random_record(players=("X", "Y")).fingerprint == random_record().fingerprint
    assert replace(SHORT, players=("X", "Y")).fingerprint != SHORT.fingerprint


def test_a_file_is_replaced_only_when_asked_and_never_half_written(tmp_path):
    path = tmp_path / "match.JSON"
    records.write(SHORT, path)
    with pytest.raises(BarpointError, match="exists already"):
        records.write(random_record(), path)
    assert records.read(path) == SHORT
    records.write(random_record(), path, overwrite=True)
    assert json.loads(path.read_text(encoding="utf-8"))["players"] == ["Ann", "Bob Lee"]
    (tmp_path / "folder.mat").mkdir()
    with pytest.raises(OSError, match=r"folder\.mat"):
        records.write(SHORT, tmp_path / "folder.mat", overwrite=True)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["folder.mat", "match.JSON"]


@pytest.mark.parametrize("format", ["mat", "sgf"])
@pytest.mark.parametrize("rest", ["64:2:6:0:7", "64:2:6:1:7", "D:5:6:0:7", "64:6:6:0:7"])
def test_a_position_at_match_point_keeps_its_crawford_state(format, rest):
    record = read(f"XGID=-b---BD-B---dE-a-c-e----B-:0:0:1:{rest}:10")
    again = read(records.write(record, format=format))
    assert (again.position.xgid, again.rules.crawford) == (record.position.xgid, True)
    assert not again.tags
