"""A rollout as a value that can be sent to any worker, and the dice of its trials."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from barpoint.rules.cube import Cube
from barpoint.rules.game import Game
from barpoint.rules.places import Side
from barpoint.rules.play import Play

MAX_TURNS = 1024  # a longer game is judged as it stands


@dataclass(frozen=True)
class Trials:
    """Every trial plays out each line, on the same dice.

    With dice in `game`, the lines are `plays`. Without, they are no double and double, take.
    """

    game: Game
    side: Side
    seed: int
    turns: int
    plies: int
    early_plies: tuple[int, ...] = ()  # for the first turns, in place of `plies`
    plays: tuple[Play, ...] = ()
    doubles: bool = True  # whether there is a line of double, take

    @classmethod
    def of(
        cls, game: Game, side: Side, seed: int, turns: int, plies: int, early: tuple[int, ...] = ()
    ) -> Self:
        """From a game as it stands, less any offer or resignation."""
        game = replace(
            game,
            turn=side,
            cube=replace(game.cube, offer=None),
            resignation=None,
            first_turn=game.first_turn or game.turn is None,
        )
        return cls(game, side, seed, min(turns, MAX_TURNS), plies, early[:turns])

    @property
    def plies_by_turn(self) -> NDArray[np.int64]:
        """The last is for the judgement of a game that outlasts its turns."""
        plies = np.full(self.turns + 1, self.plies, np.int64)
        plies[: len(self.early_plies)] = self.early_plies
        return plies

    @property
    def lines(self) -> list[Game]:
        """The game at the start of each line."""
        game, value = self.game, self.game.cube.value
        if self.plays:
            return [game.replay(play) for play in self.plays]
        if not (self.doubles and game.rules.has_cube) or value >= game.rules.cube_limit:
            return [game]
        return [game, replace(game, cube=Cube(2 * value, self.side.opponent))]

    def throws(self, trials: Sequence[int]) -> NDArray[np.int64]:
        """For each trial and turn, an index into the variant's distinct throws.

        With two dice, every 36 trials have each first roll and each second roll once, and every
        1,296 have each pair of them once.
        """
        ways = [count for _, count in self.game.variant.dice.throws]
        deck = np.repeat(np.arange(len(ways)), ways)
        size, numbers = len(deck), np.array(trials)
        cards = np.array([self._noise(trial, max(self.turns, 2)) for trial in trials]) % size
        cards[:, 0] = self._noise("first", size).argsort()[numbers % size]
        cards[:, 1] = self._noise("second", size).argsort()[(numbers + numbers // size) % size]
        return deck[cards[:, : self.turns]]

    def _noise(self, name: int | str, count: int) -> NDArray[np.uint64]:
        # A hash, unlike NumPy's generators, gives the same numbers in every release.
        stream = hashlib.shake_128(f"{self.seed} {name}".encode())
        return np.frombuffer(stream.digest(8 * count), "<u8")
