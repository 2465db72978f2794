"""The weights file: a NumPy .npz of plain arrays, with one JSON record of how they were made."""

import hashlib
import io
import json
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count, pairwise, takewhile
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from barpoint.kernel.arrays import MAX_WIDTH, TRAITS
from barpoint.rules.errors import InvalidError
from barpoint.whole_files import replacing

FORMAT = 2
MAX_BYTES = 64 << 20  # of a file, and of what it unpacks to
DATA = Path(__file__).parent / "data"

Layers = Sequence[NDArray[np.float32]]


@dataclass(frozen=True)
class Weights:
    course: str  # the game, and the inputs, that these networks were trained on
    networks: Mapping[str, Layers]  # each layer is (inputs + 1, outputs); its last row is the bias
    history: Mapping[str, Any]  # games, core-hours and the learning curve
    squared: bool = False  # whether the main network's units are; those of format 1 never are

    @property
    def experts(self) -> list[Layers]:
        """The main network, and any others of its shape that take some kinds of board from it."""
        names = takewhile(self.networks.__contains__, map(expert_name, count()))
        return [self.networks[name] for name in names]

    @property
    def digest(self) -> str:
        """Names the networks as they play, which is in half precision."""
        digest = hashlib.sha256(b"squared" if self.squared else b"")
        for _, layers in sorted(self.networks.items()):
            for layer in layers:
                digest.update(layer.astype("<f2").tobytes())
        return digest.hexdigest()[:12]


def expert_name(expert: int) -> str:
    return f"expert{expert}" if expert else "main"


def shipped_path(course: str) -> Path:
    return DATA / f"{course}.npz"


def write_weights(path: Path, weights: Weights, precision: DTypeLike = np.float16) -> None:
    """Replace the file in one step, so that an interruption leaves the old one whole."""
    depths = {name: len(layers) for name, layers in weights.networks.items()}
    about = {"format": FORMAT, "course": weights.course, "depths": depths, **weights.history}
    about["squared"] = weights.squared
    arrays: dict[str, Any] = {
        f"{name}.{index}": layer.astype(precision)
        for name, layers in weights.networks.items()
        for index, layer in enumerate(layers)
    }
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as draft, draft.open("wb") as file:
            np.savez(file, about=np.frombuffer(json.dumps(about).encode(), np.uint8), **arrays)
    except OSError as error:
        raise InvalidError("weights_unwritable", path=str(path), detail=error.strerror) from error


def read_weights(path: Path) -> Weights:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InvalidError("weights_unreadable", path=str(path), detail=error.strerror) from error
    try:
        return _unpack(path, content)
    except InvalidError:
        raise
    except Exception as error:  # the readers of zip, .npy and JSON have many ways to fail
        raise InvalidError("weights_damaged", path=str(path)) from error


def read_fitting(path: Path | None, course: str, sizes: Mapping[str, Sequence[int]]) -> Weights:
    """A file's networks, or the shipped ones, if they were made for this game.

    Only "main" may have other hidden layers than those in `sizes`, and its experts have the same.
    """
    path = path or shipped_path(course)
    weights = read_weights(path)
    found = {name: _sizes(layers) for name, layers in weights.networks.items()}
    for expert in range(1, len(weights.experts)):
        if found[expert_name(expert)] == found["main"]:
            del found[expert_name(expert)]
    wanted = {name: list(widths) for name, widths in sizes.items()}
    if "cube" in wanted and "cube" not in found:  # weights of format 1 leave it to the formula
        del wanted["cube"]
        wanted["main"][-1] -= TRAITS
    for networks in (found, wanted):
        del networks["main"][1:-1]
    if weights.course != course or found != wanted:
        raise InvalidError("weights_mismatch", path=str(path), course=course)
    return weights


def _sizes(layers: Layers) -> list[int]:
    return [len(layers[0]) - 1, *(layer.shape[1] for layer in layers)]


def _unpack(path: Path, content: bytes) -> Weights:
    _check_archive(path, content)
    with np.load(io.BytesIO(content), allow_pickle=False) as arrays:
        about = dict(json.loads(arrays["about"].tobytes()))
        if about.pop("format") > FORMAT:
            raise InvalidError("weights_too_new", path=str(path))
        networks = {
            name: [arrays[f"{name}.{index}"].astype(np.float32) for index in range(depth)]
            for name, depth in dict(about.pop("depths")).items()
        }
    if "main" not in networks or not all(map(_is_sound, networks.values())):
        raise ValueError("the layers do not form a network")
    course, squared = str(about.pop("course")), about.pop("squared", False) is True
    weights = Weights(course, networks, about, squared)
    if any(_overflows(layers, squared) for layers in weights.experts):
        raise ValueError("the weights are too large")
    return weights


def _check_archive(path: Path, content: bytes) -> None:
    too_large = InvalidError("weights_too_large", path=str(path), limit=MAX_BYTES >> 20)
    if len(content) > MAX_BYTES:
        raise too_large
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
            raise too_large
        if archive.testzip():  # NumPy misses a checksum if a damaged header shortens its array
            raise ValueError("a checksum is wrong")


def _overflows(layers: Layers, squared: bool) -> bool:
    """Whether inputs of 1 take a sum beyond single precision."""
    values = np.ones(len(layers[0]) - 1, np.float32)
    with np.errstate(all="ignore"):
        for layer in layers:
            sums = values @ layer[:-1] + layer[-1]
            values = np.maximum(sums, 0) ** (1 + squared)
    return not np.isfinite(sums).all()


def _is_sound(layers: Layers) -> bool:
    """Whether the kernel, which checks no bounds, can run these layers."""
    return (
        len(layers) >= 2
        and all(layer.ndim == 2 and layer.size for layer in layers)
        and all(np.abs(layer).max() <= np.finfo(np.float16).max for layer in layers)
        and all(before.shape[1] + 1 == len(after) for before, after in pairwise(layers))
        and max(_sizes(layers)) <= MAX_WIDTH
    )
