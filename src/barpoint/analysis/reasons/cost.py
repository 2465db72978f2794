"""Where the loss of a play comes from: wins, gammons won or gammons lost."""

from __future__ import annotations

from typing import NamedTuple

from barpoint.analysis.stakes import Stakes
from barpoint.engine import Chances
from barpoint.rules.game import Game
from barpoint.rules.places import Side

LEAST_SHARE = 0.2  # of the loss, for a fact to be told


class Cost(NamedTuple):
    """Cubeless equity at this score, so that a gammon which counts for nothing costs nothing."""

    wins: float
    gammons_won: float  # backgammons included, as in the next
    gammons_lost: float

    @classmethod
    def of(cls, game: Game, side: Side, better: Chances, worse: Chances) -> Cost:
        stakes, cube = Stakes(game, side), game.cube.value

        def extra(multiple: int, sign: int) -> float:
            points = sign * multiple * cube
            return stakes.equity(points) - stakes.equity(points - sign * cube)

        return cls(
            2 * (better.win - worse.win),
            (better.win_gammon - worse.win_gammon) * extra(2, 1)
            + (better.win_backgammon - worse.win_backgammon) * extra(3, 1),
            (better.lose_gammon - worse.lose_gammon) * extra(2, -1)
            + (better.lose_backgammon - worse.lose_backgammon) * extra(3, -1),
        )

    @property
    def gains(self) -> float:
        """All that the better play gains, before what it gives up in return."""
        return sum(max(part, 0.0) for part in self)

    def share(self, *fields: str) -> float:
        """How much of the gains lies in these fields."""
        gained: float = sum(max(getattr(self, field), 0.0) for field in fields)
        return gained / self.gains if self.gains else 1.0
