"""Nackgammon and Hypergammon against the real GNU Backgammon."""

import json
import subprocess

import pytest

from barpoint import VARIANTS, Position, Side
from barpoint.engine import rank_plays
from tests.rules.boards import random_game

# Without its Hypergammon database, which takes hours to build, GNU Backgammon lists no plays in
# that variation. So it lists them with the same checkers in the standard game, and then makes
# each one in the variation itself.
SCRIPT = """
import json, gnubg
variation, listing, cases = json.load(open("asked.json"))
def run(*commands):
    for command in commands:
        gnubg.command(command)
def begin(name):
    run("set variation " + name, "new session", "new game")
def arrange(position, dice):
    run("set turn 1", "set board " + position, "set dice %d %d" % tuple(dice))
def plays(position, dice):
    arrange(position, dice)
    return [hint["move"] for hint in gnubg.hint(9999)["hint"]]
def result(position, dice, play):
    arrange(position, dice)
    run("move " + play)
    return gnubg.positionid()
run("set player 0 human", "set player 1 human", "set automatic roll off", "set display off")
run("set automatic game off", "set confirm new off", "set evaluation chequer evaluation plies 0")
begin(listing)
listed = [plays(*case) for case in cases]
begin(variation)
start = gnubg.positionid()
made = [[result(*case, play) for play in found] for case, found in zip(cases, listed)]
json.dump([start, made], open("answered.json", "w"))
"""


@pytest.mark.parametrize(
    ("name", "variation", "listing", "seeds", "stride"),
    [
        ("nackgammon", "nackgammon", "nackgammon", 1, 4),
        ("hypergammon", "3-chequer-hypergammon", "standard", 4, 1),
    ],
)
def test_plays_agree(gnubg, tmp_path, name, variation, listing, seeds, stride):
    variant = VARIANTS[name]
    states = [game for seed in range(seeds) for game in random_game(variant, seed)]
    # A play that ends the game would end GNU Backgammon's too.
    games = [game for game in states if game.dice and game.position.pips(game.turn) > 24][::stride]
    cases = [(game.position_id, game.dice) for game in games]
    (tmp_path / "asked.json").write_text(json.dumps([variation, listing, cases]))
    (tmp_path / "script.py").write_text(SCRIPT)
    command = [gnubg, "-t", "-q", "-r", "-p", "script.py"]
    subprocess.run(command, cwd=tmp_path, input="", capture_output=True, check=True, timeout=600)
    start, theirs = json.loads((tmp_path / "answered.json").read_text())
    assert start == Position.start(variant).id(Side.WHITE)
    assert len(games) > 20
    for game, results in zip(games, theirs, strict=True):
        ranked = [row.play for row in rank_plays(game, plies=0) if row.play.steps]
        for plays in (game.legal_plays(), ranked):
            assert sorted(game.apply(play).position_id for play in plays) == sorted(results), game
