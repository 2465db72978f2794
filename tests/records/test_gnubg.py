"""GNU Backgammon reads what we write. It saves the match again, and that is what we compare."""

import re
import subprocess

import pytest

from barpoint import VARIANTS, Game, Roll, Rules, records
from barpoint.records.position_text import position_record
from tests.records.making import mat, random_record, read

FORMATS = ["mat", "sgf"]


def run_gnubg(gnubg, folder, commands):
    run = subprocess.run(
        [gnubg, "-t", "-q", "-r"],
        input="".join(f"{command}\n" for command in commands).encode(),
        cwd=folder,
        capture_output=True,
        timeout=300,
        check=True,
    )
    return (run.stdout + run.stderr).decode(errors="replace")


def through_gnubg(gnubg, folder, matches, format):
    """For each match, the SGF that GNU Backgammon saves and the score that it arrives at."""
    commands = ["set confirm new off", "set jacoby off"]
    for index, record in enumerate(matches):
        records.write(record, folder / f"{index}.{format}")
        commands.append(f"{'import mat' if format == 'mat' else 'load match'} {index}.{format}")
        commands += [f"save match saved-{index}.sgf", "show score"]
    said = run_gnubg(gnubg, folder, commands)
    assert not re.search("WARNING|Unrecognised|doesn't follow|had errors|syntax", said), said
    scores = re.findall(r"The score \(after.*? (\d+), .*? (\d+) \(", said, re.DOTALL)
    saved = [(folder / f"saved-{i}.sgf").read_bytes() for i in range(len(matches))]
    return zip(matches, saved, [(int(a), int(b)) for a, b in scores], strict=True)


def rolls_and_results(sgf):
    for game in sgf.decode(errors="replace").split("(;FF[4]")[1:]:
        rolls = re.findall(r"\n;(?:PL\[)?([WB])(?:\]DI)?\[([1-6]{2})", game)
        result = re.search(r"RE\[([WB])\+(\d+)", game)
        yield (
            [("WB".index(s), sorted(d)) for s, d in rolls],
            result and ("WB".index(result[1]), int(result[2])),
        )


def ours(record):
    for game in record.games:
        rolled = [s for s in game.walk() if isinstance(s.action, Roll) and s.after.dice]
        rolls = [(step.side, sorted(map(str, step.after.dice))) for step in rolled]
        yield rolls, None if game.winner is None else (game.winner, game.points)


@pytest.mark.parametrize("format", FORMATS)
def test_played_matches(gnubg, tmp_path, format):
    money = Rules(beavers=True, raccoons=True)
    matches = [
        random_record(rules, seed) for rules in (Rules(length=5), money) for seed in range(4)
    ]
    matches += [
        random_record(Rules(variant=VARIANTS[n], length=5)) for n in ("nackgammon", "hypergammon")
    ]
    matches.append(
        random_record(players=('A [x] "y": 3\n Game 2', "\\]);W[double]"), event="x\n" * 900)
    )
    for record, saved, score in through_gnubg(gnubg, tmp_path, matches, format):
        assert list(rolls_and_results(saved)) == list(ours(record))
        last = record.games[-1]
        assert score[last.winner] == last.score[last.winner] + last.points


@pytest.mark.parametrize("format", FORMATS)
def test_illegal_plays_comments_and_set_positions(gnubg, tmp_path, format):
    rows = [("31: 8/5 6/5", "42: 8/4 6/4"), ("43: 8/13 6/2", "21: 13/9 6/5"), "; Game 2 (a) takes"]
    untidy = read(mat(*rows, ("55: 13/8(4)", "65: 9/3 8/3"), ("21: 6/4 2/1", " Wins 2 points")))
    positions = [
        position_record(
            Game.from_id(f"XGID=aa--B-DBB---bB---b-dbb-AaA:1:{owner}:{turn}:52:2:3:0:7:12")
        )
        for owner, turn in [(1, 1), (-1, 1), (1, -1)]
    ]
    for record, saved, _ in through_gnubg(gnubg, tmp_path, [untidy, *positions], format):
        assert list(rolls_and_results(saved)) == list(ours(record))
        end, again = record.games[0].end, records.read(saved).games[0].end
        assert (again.position, again.cube) == (end.position, end.cube)


@pytest.mark.parametrize("format", FORMATS)
def test_real_matches(gnubg, shared, tmp_path, format):
    paths = [*(shared / "matches/mat").iterdir(), *(shared / "matches/xg").iterdir()]
    matches = [records.read(path) for path in sorted(paths)]
    for record, saved, _ in through_gnubg(gnubg, tmp_path, matches, format):
        games = zip(record.games, rolls_and_results(saved), ours(record), strict=True)
        for game, theirs, written in games:
            assert theirs[0] == written[0], record.players
            # It works out results for itself, so it cannot keep one that the moves contradict.
            if {"winner_differs", "points_differ"}.isdisjoint(game.marks):
                assert theirs[1] == written[1], record.players
