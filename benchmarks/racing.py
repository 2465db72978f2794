"""A short rollout's choice among plays that are known only by the positions that they leave.

It is the race that `rank_plays` runs, without the cube, and far less work than rolling out each
position in full.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from barpoint import Game, Rules, Side
from barpoint.engine import RankedPlay, standard
from barpoint.engine.depth import find_depth
from barpoint.engine.short_rollouts import Roller
from barpoint.engine.trials import Trials

_THREADS = ThreadPoolExecutor(os.cpu_count())


class _TrialsOfGames(Trials):
    @property
    def lines(self) -> list[Game]:
        return list(self.plays)


class _RollerOfGames(Roller):
    def _trials(self, game: Game, side: Side) -> Trials:
        return _TrialsOfGames(**vars(super()._trials(game, side)))


def winner(searched: dict[Game, float], depth: str, weights: Path | None) -> Game:
    """`searched` has the equity of the side on roll after each play, the best play first."""
    roller = _RollerOfGames(standard.load(weights), find_depth(depth).rollout, _THREADS, True)
    ranked = [RankedPlay(game, -equity, 2, None) for game, equity in searched.items()]
    start = replace(ranked[0].play, rules=Rules(cube_limit=1))
    return roller.rank(start, start.turn.opponent, ranked, ())[0].play
