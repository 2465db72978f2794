"""The course of the standard game."""

import numpy as np

from barpoint.engine.standard import COURSE
from barpoint.kernel import selfplay
from barpoint.kernel.arrays import Bytes, Floats, new_record
from barpoint.kernel.board import MONEY
from barpoint.kernel.databases import bearoff_databases
from barpoint.kernel.evaluate import SIZES, Brain, new_workspace
from barpoint.kernel.inputs import encode_boards, encode_raw
from barpoint.kernel.network import pack_network
from barpoint.kernel.pruner import pack_pruner

from .course import Experience, Networks
from .starts import starting_board

_MOST_PLAYS = 4
_MARGIN = 2.0
_WHOLE_RACES = 0.35  # races are quickly learned, so most are cut short


class StandardCourse:
    name = COURSE
    sizes = SIZES
    payoffs = MONEY

    def __init__(self) -> None:
        self._work, self._game = new_workspace(), new_record(selfplay.GAME)

    def play(
        self, networks: Networks, positions: int, trace: float, rng: np.random.Generator
    ) -> Experience:
        network, pruner = pack_network(networks["main"]), pack_pruner(networks["pruner"])
        brain = Brain(network, pruner, bearoff_databases(), _MOST_PLAYS, _MARGIN)
        game, played = self._game, []
        while positions > 0:
            game["boards"][0], is_unusual = starting_board(rng)
            # Backgames are long and seldom seen, so what their ends teach must carry further.
            reach = trace ** (1 / 3) if is_unusual else trace
            draws = rng.random((selfplay.MAX_TURNS, selfplay.DRAWS))
            race_turns = selfplay.MAX_TURNS if rng.random() < _WHOLE_RACES else 2
            turns, groups = selfplay.play_game(brain, self._work, game, draws, reach, race_turns)
            counts = {"boards": turns, "targets": turns, "groups": groups, "equities": groups}
            played.append([game[field][:count].copy() for field, count in counts.items()])
            positions -= turns
        boards, targets, plays, equities = map(np.concatenate, zip(*played, strict=True))
        targets = np.maximum(targets, 0)  # a correction can overshoot a chance near zero
        return Experience(len(played), boards, targets / targets.sum(1)[:, None], plays, equities)

    def encode(self, network: str, states: Bytes) -> Floats:
        inputs = np.empty((len(states), self.sizes[network][0]), np.float32)
        (encode_boards if network == "main" else encode_raw)(inputs, states)
        return inputs
