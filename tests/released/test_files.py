import json
from dataclasses import astuple

import pytest

from barpoint import Game, engine, records
from barpoint.analysis import Review
from tests.released.samples import SAMPLES, losses


def test_match_json_1_is_read_whole_and_its_dice_check(cli):
    path = SAMPLES / "match-1.json"
    record = records.read(path)
    assert record.players == ("O'Guest <b>", "Gäst Ωμέγα")
    assert (str(record.rules.stake), record.rules.raccoons, len(record.games)) == ("0.25", True, 2)
    again = json.loads(records.write(record))
    assert list(losses(json.loads(path.read_bytes()), again, {"version"})) == []
    assert cli("verify", path).returncode == 0


@pytest.mark.parametrize("version", [1, 2])
def test_a_stored_review_is_read_whole(version):
    stored = json.loads((SAMPLES / f"review-{version}.json").read_bytes())
    assert stored["version"] == version
    review = Review.from_json(stored)
    assert review.players == ("White Ö", "Black")
    assert (review.decisions[0].played, review.decisions[0].best) == ("6/2", "8/5 6/5")
    assert str(review.decisions[0].made.action) == "6/2"
    assert list(losses(stored, json.loads(json.dumps(review.to_json())), {"version"})) == []


def test_weights_1_give_the_same_chances():
    """A small network of random numbers: any change to an input's meaning would show."""
    start = Game.from_id("XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10")
    chances = engine.evaluate(start, plies=0, weights=SAMPLES / "weights-1.npz")
    then = (0.876025, 0.856998, 0.707395, 0.106389, 0.052758, 2.157296)
    assert astuple(chances) == pytest.approx(then, abs=1e-3)


def test_weights_2_give_the_same_cube():
    """Random numbers again, in squared units and in a network for the cube."""
    start = Game.from_id("XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10")
    cube = engine.cube_decision(start, plies=0, weights=SAMPLES / "weights-2.npz")
    found = cube.chances.equity, cube.no_double, cube.double_take
    assert found == pytest.approx((-0.043790, 0.032409, -0.350868), abs=1e-3)
