"""Real files, against what other programs read in them."""

import json
from collections import defaultdict
from contextlib import suppress
from functools import cache

import pytest

from barpoint import BarpointError, Game, Play, Side, records
from barpoint.records.summary import summarise
from barpoint.records.xg.analysis import stored_analysis
from tests.records.resaving import RESAVED, RESAVED_MAT

FIELDS = ("turns", "doubles", "winner", "points", "last_position_id")
# These end on "????", and the list leaves that out where GNU Backgammon gave up before it.
ALSO_UNPLAYED = {("mat/xg-06.txt", 6), ("mat/xg-06.txt", 7)}

read = cache(records.read)


@pytest.fixture(scope="module")
def samples(shared):
    expected = json.loads((shared / "matches/expected.json").read_text(encoding="utf-8"))
    assert len(expected) >= 51
    return [(name, shared / "matches" / name, facts) for name, facts in expected.items()]


def test_every_file_reads_as_stated(samples):
    for name, path, facts in samples:
        summary = summarise(read(path))
        assert summary["length"] == facts["length"], name
        assert summary["players"] == facts.get("players", ["White", "Black"]), name
        for number, (ours, theirs) in enumerate(
            zip(summary["games"], facts["games"], strict=True), 1
        ):
            assert [ours[f] for f in FIELDS] == [theirs[f] for f in FIELDS], (name, number)
            assert ours["illegal"] == [{"turn": p["turn"]} for p in theirs.get("illegal", [])]
            if not name.startswith("xg"):
                unplayed = "last_roll_unplayed" in theirs or (name, number) in ALSO_UNPLAYED
                assert ours["last_roll_unplayed"] == unplayed, (name, number)


def test_positions(samples):
    for name, path, facts in samples:
        game, stated = read(path).position, facts.get("position")
        assert (game is not None) == (stated is not None or name == "made/position.sgf")
        if stated and "xgid" in stated:
            assert (game.xgid, game.position_id) == (stated["xgid"], stated["position_id"])
        elif stated:
            assert (game.position_id, game.turn) == (stated["position_id"], stated["on_roll"])
            assert (list(game.dice), list(game.score)) == (stated["dice"] or [], stated["score"])
            assert (game.cube.value, game.cube.owner) == (stated["cube"], stated["cube_owner"])


def test_one_match_in_several_formats_has_one_fingerprint(samples):
    groups = defaultdict(set)
    for name, path, _ in samples:
        groups[read(path).fingerprint].add(name)
    assert sorted(sorted(names) for names in groups.values() if len(names) > 1) == [
        ["made/beaver.mat", "made/beaver.sgf"],
        ["made/nackgammon.mat", "made/nackgammon.sgf"],
        ["mat/galaxy-02.txt", "sgf/gnubg-04.sgf"],
        ["mat/gnubg-01.mat", "sgf/gnubg-01.sgf", "xg/match-01.xg"],
        ["mat/gnubg-02.txt", "sgf/gnubg-05.sgf"],
        ["mat/xg-01.mat", "mat/xg-02.txt", "sgf/gnubg-02.sgf", "xg/match-02.xg"],
        ["postext/xg-01.txt", "postext/xg-02.txt"],
    ]


def test_headings_and_comments(shared):
    for name in ("mat/xg-01.mat", "sgf/gnubg-02.sgf", "xg/match-02.xg"):
        record = read(shared / "matches" / name)
        assert (record.event, record.round) == ("HSBT Paris 2023", "Tableau Or 2")
        assert (record.site[-6:], str(record.date)) == ("Bridge", "2023-11-26")
    games = read(shared / "matches/xg/match-03.xg").games
    assert "coup assez difficile" in [entry.comment for game in games for entry in game.entries]
    assert "Dice provided by gnubg" in read(shared / "matches/mat/dueller-01.mat").comment


def test_stored_analysis(samples):
    for name, path, facts in samples:
        if "analysis" in facts:
            stated = facts["analysis"]
            plays = [s for s in stored_analysis(path.read_bytes()) if s.kind == "play"]
            known = [s for s in plays if s.loss is not None]
            assert len(known) == stated["plays_with_error_value"], name
            sums = [-sum(s.loss for s in known if s.side is side) for side in Side]
            assert sums == pytest.approx(stated["sum_of_play_errors"], abs=1e-4)
            sample = plays[stated["sample"]["turn"] - 1]
            step = list(read(path).games[0].walk())[sample.entry]
            assert isinstance(step.action, Play)
            assert step.before.position_id == stated["sample"]["position_id"]
            chances = stated["sample"]["first_candidate_win_wg_wbg_lg_lbg"]
            assert sample.candidates[0].chances == pytest.approx(chances, abs=1e-4)
        elif name.startswith("xgp"):
            stated = list(facts["position"]["equities"].values())
            ours = [c.equity for c in stored_analysis(path.read_bytes())[-1].candidates]
            assert ours[: len(stated)] == pytest.approx(stated, abs=1e-4), name


def _as_text(path):
    data = path.read_bytes()
    text = data.decode("cp1252" if path.name == "live-06.mat" else "utf-8-sig")
    return text.replace("\r\n", "\n")


@pytest.mark.parametrize("change", RESAVED)
def test_files_saved_again_give_the_same_match(samples, change):
    for name, path, _ in samples:
        if not name.startswith("xg"):
            with suppress(UnicodeEncodeError):  # not every file fits a Windows code page
                assert records.read(RESAVED[change](_as_text(path))) == read(path), name


@pytest.mark.parametrize("change", RESAVED_MAT)
def test_files_that_lost_their_layout_give_the_same_match_or_say_so(samples, change):
    outcomes = []
    for name, path, _ in samples:
        if name.startswith("mat/"):
            try:
                same = records.read(RESAVED_MAT[change](_as_text(path))).games == read(path).games
                outcomes.append("same" if same else name)
            except BarpointError as error:
                outcomes.append(error.code)
    assert set(outcomes) <= {"same", "columns_lost"}
    assert outcomes.count("same") > 0.7 * len(outcomes)


def test_a_pasted_position_is_the_first_xgid(shared):
    record = read(shared / "matches/postext/bgblitz-01.txt")
    assert record.position == Game.from_id("XGID=-aAaBaDaB---bD-b-A-cA-b-b-:0:0:1:00:2:4:0:9:10")
