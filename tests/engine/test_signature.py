"""Fails on any change in what the engine computes, or in how much work it does.

After a deliberate change, write the signature anew: python -m tests.engine.test_signature
"""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from barpoint import Cube, Game, Position, Rules, Side
from barpoint.engine import cube_decision, rank_plays, standard
from barpoint.engine.compiled.workspaces import workspace
from barpoint.engine.weights import read_weights, shipped_path
from barpoint.kernel.standard.game import WORKSPACE
from tests.engine.test_advice import MIDDLE, START
from tests.engine.test_cube import CRUSHING

SIGNATURE = Path(__file__).with_name("signature.json")

BACKGAME = Position({24: 2, 22: 2, 13: 3, 8: 2, 6: 3, 5: 3}, {9: 2, 8: 3, 7: 2, 6: 3, 5: 3, 4: 2})
RACE = Position({13: 2, 9: 2, 8: 2, 6: 4, 5: 3, 3: 2}, {11: 2, 8: 3, 7: 2, 6: 4, 4: 2, 2: 2})
BEAR_OFF = Position({6: 3, 5: 2, 3: 2, 1: 2}, {6: 2, 4: 3, 2: 4})
BENCH = {
    "opening": (replace(START, rules=Rules(jacoby=True, beavers=True)), (6, 2), 2),
    "middle game": (replace(MIDDLE, rules=Rules(length=7), score=(4, 2)), (5, 1), 3),
    "two away": (replace(MIDDLE, rules=Rules(length=7), score=(5, 3)), (4, 3), 2),
    "backgame": (Game(BACKGAME, Side.BLACK, cube=Cube(2, Side.WHITE)), (6, 1), 2),
    "close-out": (Game(CRUSHING, Side.WHITE), (5, 4), 1),
    "race": (Game(RACE, Side.BLACK), (4, 2), 2),
    "bear-off": (Game(BEAR_OFF, Side.WHITE, rules=Rules(length=5)), (3, 1), 4),
}


def bench():
    standard.load(None).forget()
    before, equities = int(workspace(WORKSPACE)["evaluations"]), {}
    for name, (game, dice, plies) in BENCH.items():
        cube, plays = cube_decision(game), rank_plays(replace(game, dice=dice), plies=plies)
        figures = [cube.no_double, cube.double_take, cube.chances.win, plays[0].equity]
        equities[name] = [round(figure, 5) for figure in (*figures, plays[-1].equity)]
    return {
        "weights": read_weights(shipped_path(standard.COURSE)).digest,
        "evaluations": int(workspace(WORKSPACE)["evaluations"]) - before,
        "equities": equities,
    }


def test_the_bench_signature():
    expected, found = json.loads(SIGNATURE.read_text()), bench()
    assert found["weights"] == expected["weights"]
    # Processors round differently, which now and then tips a near tie deep in a search.
    assert found["evaluations"] == pytest.approx(expected["evaluations"], rel=0.002)
    for name, figures in expected["equities"].items():
        assert found["equities"][name] == pytest.approx(figures, abs=1e-4), name


if __name__ == "__main__":
    SIGNATURE.write_text(json.dumps(bench(), indent=1) + "\n")
