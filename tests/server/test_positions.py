"""The editor's routes."""

import pytest

from barpoint import VARIANTS
from tests.server.playing import ok

HOPELESS = "XGID=-----B------------------a-:0:0:1:D:0:0:2:0:10"


@pytest.mark.parametrize("name", [name for name, variant in VARIANTS.items() if variant.cube])
def test_beavers_hold_in_every_game_with_a_cube(owner, name):
    read = ok(owner.post("/positions/read", json={"text": HOPELESS, "variant": name}))
    checked = ok(owner.post("/positions/check", json=read["edited"]))
    advice = ok(owner.post("/positions/evaluation", json=checked["edited"], params={"plies": 0}))
    assert advice["cube"]["beaver"]
    puzzle = ok(owner.post("/puzzles", json={"position": checked["id"], "variant": name}))
    answer = ok(owner.post(f"/puzzles/{puzzle['id']}/answer", json={"type": "take"}))["answer"]
    assert (answer["best"], answer["cube"]["beaver"]) == ("beaver", True)
    ok(owner.delete(f"/puzzles/{puzzle['id']}"))
