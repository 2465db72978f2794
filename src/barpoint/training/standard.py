"""The course of the standard game."""

import numpy as np

from barpoint.engine.standard import COURSE, pack_brain
from barpoint.engine.weights import Weights
from barpoint.kernel import selfplay
from barpoint.kernel.arrays import Bytes, Floats, new_record
from barpoint.kernel.board import MONEY, OUTCOMES
from barpoint.kernel.evaluate import SIZES, new_workspace
from barpoint.kernel.inputs import encode_boards, encode_raw

from .course import Experience, Groups, Positions, Rivals, as_chances
from .scores import random_stakes
from .starts import starting_board

_WHOLE_RACES = 0.35  # races are quickly learned, so most are cut short


class StandardCourse:
    name = COURSE
    sizes = SIZES
    payoffs = MONEY

    def play(
        self, weights: Weights, positions: int, trace: float, rng: np.random.Generator
    ) -> Experience:
        brain, work, game = pack_brain(weights), new_workspace(), new_record(selfplay.GAME)
        # The pruner knows unusual positions less well, and so is trusted less in them.
        usual, wary = brain._replace(most_plays=4, margin=2.0), brain._replace(margin=3.0)
        played = []
        while positions > 0:
            game["boards"][0], is_unusual = starting_board(rng)
            # Backgames are long and seldom seen, so what their ends teach must carry further.
            player, reach = (wary, trace ** (1 / 3)) if is_unusual else (usual, trace)
            draws = rng.random((selfplay.MAX_TURNS, selfplay.DRAWS))
            race_turns = selfplay.MAX_TURNS if rng.random() < _WHOLE_RACES else 2
            stakes = random_stakes(rng)
            turns, groups = selfplay.play_game(player, work, stakes, game, draws, reach, race_turns)
            boards, targets = game["boards"][:turns].copy(), game["targets"][:turns, :OUTCOMES]
            rivalled = np.flatnonzero(game["has_rival"][:turns])
            theirs = targets[rivalled] + game["rival_gaps"][rivalled, :OUTCOMES]
            played.append(
                (
                    boards,
                    as_chances(targets),
                    game["cubes"][:turns].astype(np.float16),
                    np.stack([boards[rivalled], game["rivals"][rivalled]], axis=1),
                    as_chances(np.stack([targets[rivalled], theirs], axis=1)),
                    game["groups"][:groups].copy(),
                    game["equities"][:groups].copy(),
                )
            )
            positions -= turns
        columns = [np.concatenate(column) for column in zip(*played, strict=True)]
        return Experience(
            len(played), Positions(*columns[:3]), Rivals(*columns[3:5]), Groups(*columns[5:])
        )

    def encode(self, network: str, boards: Bytes) -> Floats:
        inputs = np.empty((len(boards), self.sizes[network][0]), np.float32)
        (encode_boards if network == "main" else encode_raw)(inputs, boards)
        return inputs
