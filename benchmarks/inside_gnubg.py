"""Runs inside GNU Backgammon's own Python, and answers the questions that peer.py wrote down."""

import json
import os
import time
from pathlib import Path

import gnubg


def context(plies, cubeful):
    return {"cubeful": cubeful, "plies": plies, "deterministic": 1, "prune": 1, "noise": 0.0}


def equity(position_id, plies):
    money = gnubg.cubeinfo(1, -1, 1, 0, (0, 0), 0, 0)
    return gnubg.evaluate(gnubg.positionfromid(position_id), money, context(plies, 0))[5]


def cube_action(game_id, plies):
    gnubg.command(f"set gnubgid {game_id}")
    _, held, taken, passed, *_ = gnubg.cfevaluate(
        gnubg.board(), gnubg.cubeinfo(), context(plies, 1)
    )
    return min(taken, passed) > held, taken <= passed


def hint_seconds(game_id, plies):
    """CPU time, because each call also sleeps on a timer. The default filter is 8 within 0.16."""
    gnubg.command(f"set evaluation chequerplay evaluation plies {plies}")
    gnubg.command(f"set gnubgid {game_id}")
    started = time.process_time()
    gnubg.command("hint 1")
    return time.process_time() - started


for setting in ("threads 1", "jacoby off", "beavers 0", "player 0 human", "player 1 human"):
    gnubg.command(f"set {setting}")
folder = Path(os.environ["BARPOINT_QUESTIONS"])
QUESTIONS = {question.__name__: question for question in (equity, cube_action, hint_seconds)}
asked = json.loads((folder / "questions.json").read_text())
(folder / "answers.json").write_text(json.dumps([QUESTIONS[name](*rest) for name, *rest in asked]))
