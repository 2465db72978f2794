"""The course of a game that the general kernel plays."""

import numpy as np

from barpoint.engine.general.boards import to_board
from barpoint.engine.general.flags import flags_of, multiples
from barpoint.engine.general.networks import sizes
from barpoint.engine.weights import Weights
from barpoint.kernel.arrays import Bytes, Doubles, Floats, Ints, Record, new_record
from barpoint.kernel.general.evaluate import WORKSPACE, Brain
from barpoint.kernel.general.inputs import encode_boards, encode_raw
from barpoint.kernel.general.pruner import pack_pruner
from barpoint.kernel.general.selfplay import GAME, GROUP, MAX_TURNS, NO_PLAY, play_game
from barpoint.kernel.network import pack_network
from barpoint.rules.dice import Dice
from barpoint.rules.places import Side
from barpoint.rules.position import Position
from barpoint.rules.variant import Variant

from .course import Experience, Groups, Positions, Rivals, as_chances

_MOST_PLAYS = 4
_MARGIN = 2.0
# A turn averages one throw from each band of pips, which leaves little luck. A young network,
# known by its long trace, gains more from many games than from exact targets.
_BANDS, _BANDS_WHEN_YOUNG = 12, 4
_YOUNG_TRACE = 0.78
_EXPLORING = 0.4  # the share of turns on which a runner-up may be played
_TEMPERATURE = 0.02
_BLUNDERING = 0.005  # the share of turns on which any play of a group may be made
# In some games one side blunders often, so that the network learns what to do against a novice.
_WILD_GAMES = 0.25
_WILD_BLUNDERING = 0.3


class GeneralCourse:
    def __init__(self, variant: Variant) -> None:
        self.name, self.sizes = variant.name, sizes(variant)
        wins = np.arange(1, multiples(variant) + 1, dtype=np.float32)
        wins /= max(1, len(wins) // 3)  # the trainer expects stakes like backgammon's
        self.payoffs: Floats = np.concatenate([wins, -wins, np.zeros(1, np.float32)])
        self._variant, self._throws = variant, _by_pips(variant.dice)

    def play(
        self, weights: Weights, positions: int, trace: float, rng: np.random.Generator
    ) -> Experience:
        network = pack_network(weights.networks["main"], squared=weights.squared)
        brain = Brain(network, pack_pruner(weights.networks["pruner"]), _MOST_PLAYS, _MARGIN)
        work, rules, game = new_record(WORKSPACE), flags_of(self._variant), new_record(GAME)
        game["boards"][0], played = to_board(Position.start(self._variant), Side.WHITE), []
        while positions > 0:
            self._plan_exploring(game, rng)
            dice = self._throw_dice(_BANDS_WHEN_YOUNG if trace > _YOUNG_TRACE else _BANDS, rng)
            turns = play_game(brain, work, rules, self.payoffs, game, *dice, trace)
            fields = "boards", "targets", "groups", "equities"
            played.append([game[field][:turns].copy() for field in fields])
            positions -= turns
        boards, targets, groups, equities = map(np.concatenate, zip(*played, strict=True))
        targets = as_chances(targets[:, : len(self.payoffs)])
        has_choice = equities[:, 1] != NO_PLAY
        return Experience(
            len(played),
            Positions(boards, targets, targets[:, :0]),
            Rivals(groups[:0, :2], np.stack([targets[:0]] * 2, axis=1)),
            Groups(groups[has_choice], equities[has_choice]),
        )

    def encode(self, network: str, boards: Bytes) -> Floats:
        inputs = np.empty((len(boards), self.sizes[network][0]), np.float32)
        if network == "main":
            encode_boards(inputs, flags_of(self._variant), boards)
        else:
            encode_raw(inputs, boards)
        return inputs

    def _plan_exploring(self, game: Record, rng: np.random.Generator) -> None:
        blundering = np.full(MAX_TURNS, _BLUNDERING)
        if rng.random() < _WILD_GAMES:
            blundering[rng.integers(2) :: 2] = _WILD_BLUNDERING * rng.random() * 2
        draws = rng.random(MAX_TURNS)
        heat = np.where(draws < blundering, 100, _TEMPERATURE)
        game["explores"] = draws < np.maximum(blundering, _EXPLORING)
        game["picks"] = rng.random((MAX_TURNS, GROUP), np.float32)
        game["whims"] = heat[:, None] * rng.gumbel(size=(MAX_TURNS, GROUP))

    def _throw_dice(self, count: int, rng: np.random.Generator) -> tuple[Ints, Doubles, Ints]:
        """For each turn the throws to average; their weights; and which of them is played."""
        bands = self._throws.reshape(count, -1)
        sample = bands[np.arange(count), rng.integers(bands.shape[1], size=(MAX_TURNS, count))]
        return sample, np.full(count, 1 / count), rng.integers(count, size=MAX_TURNS)


def _by_pips(dice: Dice) -> Ints:
    """Each throw as often as it comes up, from the fewest pips to the most."""
    pips = [sum(dice.moves(throw)) for throw, _ in dice.throws]
    by_pips, ways = np.argsort(pips, kind="stable"), np.array([ways for _, ways in dice.throws])
    return np.repeat(by_pips, ways[by_pips])
