"""The games that can be trained, and how their self-play is set up."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from barpoint.engine import standard
from barpoint.engine.compiled.generator import Results
from barpoint.engine.general import networks
from barpoint.engine.general.flags import flags_of, multiples
from barpoint.engine.general.results import GeneralResults
from barpoint.engine.squares import networks as squares
from barpoint.engine.squares import ur_table
from barpoint.engine.squares.results import SquaresResults, rules_of
from barpoint.engine.weights import Weights
from barpoint.kernel.arrays import Bytes, Floats, Ints
from barpoint.kernel.general import inputs as general_inputs
from barpoint.kernel.model import GameModel, Limits
from barpoint.kernel.selfplay import MAX_TURNS
from barpoint.kernel.squares import inputs as squares_inputs
from barpoint.kernel.standard import inputs
from barpoint.kernel.standard.experts import EXPERTS, experts_for
from barpoint.kernel.standard.game import SIZES
from barpoint.rules.errors import InvalidError
from barpoint.rules.game import Game
from barpoint.rules.places import Side
from barpoint.rules.position import Position
from barpoint.rules.terms import Rules
from barpoint.rules.transitions import set_out
from barpoint.rules.variant import Variant, about
from barpoint.rules.variants.ur import UR

from .examples import Course, Plan
from .scattered import scattered
from .scores import random_terms
from .starts import starting_board

_LIMITS = Limits(4, 2.0)
_WARY_LIMITS = Limits(6, 3.0)  # the pruner knows unusual positions less well
_WHOLE_RACES = 0.35  # races are quickly learned, so most are cut short
# Most real decisions come early, and a backgame is over long before its game is.
_WHOLE_GAMES, _EARLY_TURNS = 0.5, 30
# A turn of the other games averages one throw from each band of pips, which leaves little luck.
# A young network, known by its long trace, gains more from many games than from exact targets.
_BANDS, _BANDS_WHEN_YOUNG = 12, 4
_YOUNG_TRACE = 0.78
# In some games one side blunders often, so that the network learns what to do against a novice.
_WILD_GAMES = 0.25
_MOST_WILDNESS = 0.6
# Plakoto lasts 90 turns. With backgammon's short trace, and its straying, which cuts the trace,
# what the end teaches is slow to reach the opening, whose equities stay far too even.
_LONG_GAME_BOLDNESS = 0.4
_ONE_NUMBER_BOLDNESS = 0.1  # where a throw is one number, plays differ by a quarter as much
# Games on squares are long, so most begin from pieces strewn at random and are nearer their end.
_SCATTERED_GAMES = 0.7
_SOLVED_TURNS = 8  # where the table gives the targets, many short games reach more positions
_SHORT_GAMES = 0.95


def course_for(variant: Variant) -> Course:
    if variant.cycle:
        games = ", ".join(game.name for game in variant.cycle)
        raise InvalidError("no_course.cycle", games=games, **about(variant))
    if game := squares.nearest_game(variant):
        return SquaresCourse(game)
    game = networks.nearest_game(variant)  # whose network plays this one
    if game is None:
        raise InvalidError("no_course", **about(variant))
    return GeneralCourse(game) if game in networks.TRAINED else StandardCourse()


class StandardCourse:
    name, sizes = standard.COURSE, SIZES
    generator: ClassVar[type[Results]] = standard.StandardResults
    experts: ClassVar[int] = EXPERTS
    outcomes = np.arange(6)
    payoffs = np.array([1, 2, 3, -1, -2, -3], np.float32)

    def model(self, weights: Weights) -> GameModel:
        return standard.pack_model(weights)

    def plan(self, trace: float, rng: np.random.Generator) -> Plan:
        board, is_unusual = starting_board(rng)
        race_turns = MAX_TURNS if rng.random() < _WHOLE_RACES else 2
        # Backgames are long and seldom seen, so what their ends teach must carry further.
        limits, trace = (_WARY_LIMITS, trace ** (1 / 3)) if is_unusual else (_LIMITS, trace)
        turns = MAX_TURNS if rng.random() < _WHOLE_GAMES else _EARLY_TURNS
        return Plan(board, random_terms(rng), limits, trace, race_turns, turns=turns)

    def experts_for(self, boards: Bytes) -> Ints:
        return experts_for(boards)

    def exact(self, boards: Bytes) -> None:
        return None

    def encode(self, network: str, boards: Bytes) -> Floats:
        return inputs.main_inputs(boards) if network == "main" else inputs.pruner_inputs(boards)


class _OneNetwork:
    experts: ClassVar[int] = 1

    def experts_for(self, boards: Bytes) -> Ints:
        return np.zeros(len(boards), np.int64)


@dataclass
class GeneralCourse(_OneNetwork):
    variant: Variant
    generator: ClassVar[type[Results]] = GeneralResults

    def __post_init__(self) -> None:
        self.name, self.sizes = self.variant.name, networks.sizes(self.variant)
        wins, count = np.arange(multiples(self.variant)), self.generator.OUTCOMES
        self.outcomes = np.concatenate([wins, count // 2 + wins, [count - 1]])
        worth = (wins + 1) / max(1, len(wins) // 3)  # the trainer expects stakes like backgammon's
        self.payoffs = np.concatenate([worth, -worth, [0]]).astype(np.float32)

    def model(self, weights: Weights) -> GameModel:
        return networks.pack_model(self.variant, weights)

    def plan(self, trace: float, rng: np.random.Generator) -> Plan:
        start = Game.start(Rules(variant=self.variant, cube_limit=1))
        board = self.generator.to_board(start.position, Side.WHITE)
        plan = _plan(board, start, trace, rng)
        return plan._replace(trace=trace ** (1 / 3), boldness=_LONG_GAME_BOLDNESS)

    def exact(self, boards: Bytes) -> None:
        return None

    def encode(self, network: str, boards: Bytes) -> Floats:
        if network == "main":
            return general_inputs.main_inputs(flags_of(self.variant), boards)
        return general_inputs.pruner_inputs(boards)


@dataclass
class SquaresCourse(_OneNetwork):
    variant: Variant
    generator: ClassVar[type[Results]] = SquaresResults

    def __post_init__(self) -> None:
        self.name, self.sizes = self.variant.name, squares.sizes(self.variant)
        self.outcomes, self.payoffs = np.arange(2), np.array([1, -1], np.float32)
        start = self.generator.to_board(Position.start(self.variant), Side.WHITE)
        self._is_solved = self.exact(start[None]) is not None

    def model(self, weights: Weights) -> GameModel:
        return squares.pack_model(self.variant, weights)

    def plan(self, trace: float, rng: np.random.Generator) -> Plan:
        start = Game.start(Rules(variant=self.variant))
        is_short = self._is_solved and rng.random() < _SHORT_GAMES
        if is_short or rng.random() < _SCATTERED_GAMES:
            position = scattered(self.variant, rng)
        else:
            position = set_out(start, Side.WHITE).position
        plan = _plan(self.generator.to_board(position, Side.WHITE), start, trace, rng)
        if is_short:
            return plan._replace(turns=_SOLVED_TURNS)
        boldness = _LONG_GAME_BOLDNESS if plan.bands else _ONE_NUMBER_BOLDNESS
        # With a shorter trace nearly all first targets are even, and the network's units die.
        return plan._replace(trace=trace ** (1 / 4), boldness=boldness)

    def exact(self, boards: Bytes) -> Floats | None:
        if self.variant != UR or np.isnan(wins := ur_table.exact_chances(boards)).any():
            return None
        return np.column_stack([wins, 1 - wins]).astype(np.float32)

    def encode(self, network: str, boards: Bytes) -> Floats:
        encode = squares_inputs.main_inputs if network == "main" else squares_inputs.pruner_inputs
        return encode(rules_of(self.variant), boards)


def _plan(board: Bytes, terms: Game, trace: float, rng: np.random.Generator) -> Plan:
    bands = _BANDS_WHEN_YOUNG if trace > _YOUNG_TRACE else _BANDS
    wildness = _MOST_WILDNESS * rng.random() * (rng.random() < _WILD_GAMES)
    has_few_throws = terms.variant.dice.count == 1
    return Plan(
        board, terms, _LIMITS, trace, MAX_TURNS, None if has_few_throws else bands, wildness
    )
