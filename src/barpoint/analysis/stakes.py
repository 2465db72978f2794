"""What winning and losing a game are worth at its score."""

from __future__ import annotations

from dataclasses import dataclass

from barpoint.engine import Chances, match_equity
from barpoint.engine.scores import payoff
from barpoint.rules.game import Game
from barpoint.rules.places import Side


@dataclass(frozen=True, slots=True)
class Stakes:
    """One side's view. Worth is in match-winning chances, or for money in points."""

    game: Game
    side: Side

    def worth(self, points: int) -> float:
        """Of winning so many points in this game, or of losing them if negative."""
        return match_equity(self.game, self.side, points) if self.game.rules.length else points

    @property
    def unit(self) -> float:
        """The worth of one unit of equity."""
        cube = self.game.cube.value
        return (self.worth(cube) - self.worth(-cube)) / 2

    def equity(self, points: int) -> float:
        """Of that result: winning the cube's value is 1, and losing it -1."""
        return payoff(self.game, self.side, points)

    def worth_of_equity(self, equity: float) -> float:
        return self.worth(self.game.cube.value) + (equity - 1) * self.unit

    def gammon_value(self, cube: int) -> float:
        """The single wins that it is worth giving up to turn one win into a gammon."""
        gained = self.worth(2 * cube) - self.worth(cube)
        return gained / (self.worth(cube) - self.worth(-cube))

    def white_chance(self, equity: float, win: float) -> float:
        """White's chance of the match, or for money of the game, given this side's standing."""
        mine = self.worth_of_equity(equity) if self.game.rules.length else win
        return min(max(mine if self.side is Side.WHITE else 1 - mine, 0.0), 1.0)


def for_opponent(chances: Chances) -> Chances:
    return Chances(
        win=1 - chances.win,
        win_gammon=chances.lose_gammon,
        win_backgammon=chances.lose_backgammon,
        lose_gammon=chances.win_gammon,
        lose_backgammon=chances.win_backgammon,
        equity=-chances.equity,
    )
