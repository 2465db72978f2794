import io
import random
import zipfile
from dataclasses import replace

import numpy as np
import pytest

from barpoint import BarpointError
from barpoint.engine import engine_version, evaluate, weights
from barpoint.engine.weights import Weights, read_weights, shipped_path, write_weights
from tests.engine.test_advice import START

SHIPPED = read_weights(shipped_path("backgammon"))
SMALL = Weights("toy", {"main": [np.ones((3, 4), "f4"), np.ones((5, 2), "f4")]}, {"games": 7})


def refusal(path):
    with pytest.raises(BarpointError) as caught:
        evaluate(START, weights=path)
    assert path.name in caught.value.message
    return caught.value.code


def test_the_shipped_weights_say_how_they_were_made():
    assert SHIPPED.history["games"] > 0
    assert SHIPPED.history["core_hours"] > 0
    assert sum(path.stat().st_size for path in weights.DATA.iterdir()) < 10_000_000
    assert len(engine_version().partition("+")[2]) == 12


def test_other_weights_are_used_when_named(tmp_path):
    main = [*SHIPPED.networks["main"][:-1], SHIPPED.networks["main"][-1] * 0]
    ignorant = replace(SHIPPED, networks={**SHIPPED.networks, "main": main})
    write_weights(tmp_path / "ignorant.npz", ignorant)
    assert ignorant.digest != SHIPPED.digest
    assert evaluate(START, plies=0, weights=tmp_path / "ignorant.npz").win == pytest.approx(0.5)


def test_any_damage_is_refused_or_harmless(tmp_path):
    path, rng = tmp_path / "small.npz", random.Random(0)
    write_weights(path, SMALL)
    whole, codes = path.read_bytes(), set()
    for at in range(0, len(whole), 3):
        for content in (whole[:at], whole[:at] + rng.randbytes(1) + whole[at + 1 :]):
            path.write_bytes(content)
            try:
                assert read_weights(path).digest == SMALL.digest
            except BarpointError as error:
                codes.add(error.code)
    assert "weights_damaged" in codes


def test_damage_to_the_header_of_a_large_array_is_refused(tmp_path):
    path, layers = tmp_path / "large.npz", [np.ones((99, 99)), np.ones((100, 2))]
    write_weights(path, replace(SMALL, networks={"main": layers}), np.float32)
    whole = path.read_bytes()
    for old, new in [(b"'<f4'", b"'<f2'"), (b"(99, 99)", b"(99, 99("), (b"(99, 99)", b"(89, 99)")]:
        path.write_bytes(whole.replace(old, new, 1))
        assert refusal(path) == "weights_damaged"


def test_weights_that_overflow_are_refused(tmp_path):
    layers = [np.full((5, 4), 1000.0)] * 4
    write_weights(tmp_path / "huge.npz", replace(SMALL, networks={"main": layers}, squared=True))
    assert refusal(tmp_path / "huge.npz") == "weights_damaged"


@pytest.mark.parametrize(
    "layers",
    [
        [np.ones((3, 4)), np.ones((4, 2))],
        [np.ones((3, 4)), np.full((5, 2), np.nan)],
        [np.ones((3, 2000)), np.ones((2001, 2))],
        [np.ones(3), np.ones(3)],
        [np.ones((3, 4))],
    ],
)
def test_layers_that_the_kernel_cannot_run_are_refused(tmp_path, layers):
    write_weights(tmp_path / "odd.npz", replace(SMALL, networks={"main": layers}))
    assert refusal(tmp_path / "odd.npz") == "weights_damaged"


@pytest.mark.parametrize(("name", "outputs"), [("expert1", 15), ("expert9", 16)])
def test_an_expert_of_another_shape_or_out_of_turn_is_refused(tmp_path, name, outputs):
    *hidden, last = SHIPPED.networks["main"]
    networks = {**SHIPPED.networks, name: [*hidden, last[:, :outputs]]}
    write_weights(tmp_path / "odd.npz", replace(SHIPPED, networks=networks))
    assert refusal(tmp_path / "odd.npz") == "weights_mismatch"


def test_files_that_are_not_ours(tmp_path, monkeypatch):
    path = tmp_path / "weights.npz"
    assert refusal(path) == refusal(tmp_path) == "weights_unreadable"
    np.savez(path, about=np.array([{"pickled": True}]))
    assert refusal(path) == "weights_damaged"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("about", "{}")
    assert refusal(path) == "weights_damaged"
    write_weights(path, replace(SMALL, course="backgammon"))
    assert refusal(path) == "weights_mismatch"
    write_weights(path, replace(SHIPPED, history={"format": weights.FORMAT + 1}))
    assert refusal(path) == "weights_too_new"
    monkeypatch.setattr(weights, "MAX_BYTES", 10_000)
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("about.npy", bytes(100_000))
    path.write_bytes(packed.getvalue())
    assert refusal(path) == "weights_too_large"
