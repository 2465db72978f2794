"""What a second thread gains in searches and rollouts. Run it on an idle machine.

A machine's speed drifts, so each small job is done on one thread and at once on two, and the
times are summed. "Busy" is the CPU time of the two over their time on the clock, which is the
gain where two cores do not slow each other. The control is the network alone, with nothing shared.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from speed import decisions, judge, search_all, timed

from barpoint import Game, engine
from barpoint.engine import standard

ROUNDS = 3


def control(boards: np.ndarray, pool: ThreadPoolExecutor | None) -> None:
    list((pool.map if pool else map)(judge, [boards] * 20))


def batch(games: list[Game], pool: ThreadPoolExecutor | None) -> None:
    """As `barpoint hint -` does it: the threads share the positions, and not each search."""
    standard.load(None).forget()
    list((pool.map if pool else map)(partial(engine.rank_plays, executor=pool), games))


def roll_out(game: Game, pool: ThreadPoolExecutor | None) -> None:
    engine.rollout_position(game, trials=144, executor=pool)


def main() -> None:
    engine.warm_up()
    games = decisions(300)
    engine.rollout_position(games[0], trials=1)
    boards = np.array(
        [standard.StandardResults.to_board(game.position, game.turn) for game in games] * 5
    )
    kinds = {
        "300 at 2 plies, as a batch": [partial(batch, games[first::5]) for first in range(5)],
        "300 hints at 2 plies": [partial(search_all, [game], 2) for game in games],
        "30 hints at 3 plies": [partial(search_all, [game], 3) for game in games[::10]],
        "5 hints at 4 plies": [partial(search_all, [game], 4) for game in games[::60]],
        "3 rollouts of 144 trials": [partial(roll_out, game) for game in games[::100]],
        "control": [partial(control, boards)] * 20,
    }
    seconds = {title: np.zeros(3) for title in kinds}  # one thread, two, and the CPU time of two
    with ThreadPoolExecutor(2) as pool:
        for title in list(kinds) * ROUNDS:
            for job in kinds[title]:
                one, before = timed(partial(job, None)), time.process_time()
                seconds[title] += one, timed(partial(job, pool)), time.process_time() - before
    print(f"{'target: 1.8':<28}{'one, s':>8}{'two, s':>8}{'gain':>8}{'busy':>8}")
    for title, (one, two, busy) in seconds.items():
        print(f"{title:<28}{one:>8.1f}{two:>8.1f}{one / two:>8.2f}{busy / two:>8.2f}")


if __name__ == "__main__":
    main()
