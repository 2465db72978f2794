import json

import pytest

CHANCES = {"win", "win_gammon", "win_backgammon", "lose_gammon", "lose_backgammon"}
DANCING = "XGID=-----N-------------bbbbbbA:0:0:1:65:0:0:0:0:10"


def test_eval(cli):
    answer = json.loads(cli("eval", "start", "--json", "--plies", "0").stdout)
    assert set(answer) == CHANCES | {"equity"}
    assert answer["win"] == pytest.approx(0.527, abs=0.01)
    assert "3-ply in eXtreme Gammon" in cli("eval", "start").stdout


def test_hint_answers_a_stream_of_plays_cubes_and_mistakes(cli):
    finished = cli("hint", "-", "--threads", "2", stdin=f"start 31\nstart\nnonsense\n{DANCING}\n")
    plays, cube, error, dance = map(json.loads, finished.stdout.splitlines())
    best = plays["plays"][0]
    assert (best["play"], best["after"], best["plies"]) == ("8/5 6/5", "sGfwATDgc/ABMA", 2)
    assert set(best) >= CHANCES | {"equity"}
    assert len(plays["plays"]) == 16
    assert cube["cube"]["double_pass"] == 1
    assert [key for key, value in cube["cube"].items() if value is True] == ["available", "take"]
    assert (set(error), dance, finished.returncode) == ({"error"}, {"plays": []}, 1)


def test_threads_share_a_stream_and_keep_its_order(cli):
    rolls = [f"start {high}{low}" for high in range(1, 7) for low in range(1, high + 1)]
    lines = "\n".join([*rolls, "", " " * 40_000, "nonsense", *reversed(rolls)])
    one, two = (cli("hint", "-", "--threads", threads, stdin=lines) for threads in (1, 2))
    assert one.stdout == two.stdout
    assert len(two.stdout.splitlines()) == 43
    assert "line 24" in two.stderr


def test_hint_for_people(cli):
    assert "1. 8/5 6/5" in cli("hint", "start", "3-1").stdout
    assert cli("hint", "start").stdout.endswith("No double, take.\n")


def test_too_deep_a_search_is_refused_in_one_line(cli):
    finished = cli("hint", "start", "31", "--plies", "5")
    assert finished.returncode == 2
    assert len(finished.stderr.splitlines()) == 1
