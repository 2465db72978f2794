"""How a rollout gains from a second thread. Run it on an idle machine."""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor

from barpoint import Game
from barpoint.engine.rollouts import rollout_position


def timed(trials: int, threads: int) -> tuple[float, object]:
    with ThreadPoolExecutor(threads) as pool:
        began = time.perf_counter()
        found = rollout_position(Game.from_id("start"), trials=trials, executor=pool)
        return time.perf_counter() - began, found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=432)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    timed(1, 1)
    runs = [(n, *timed(options.trials, n)) for _ in range(options.repeats) for n in (1, 2)]
    one, two = (min(seconds for n, seconds, _ in runs if n == threads) for threads in (1, 2))
    print(f"The opening position and its cube, {options.trials} trials of two games each:")
    print(f"  one thread {one:.2f} s ({options.trials / one:.0f} trials a second)")
    print(f"  two threads {two:.2f} s, {one / two:.2f} times as fast (target: 1.8)")
    print(f"  the same result every time: {len({found for *_, found in runs}) == 1}")


if __name__ == "__main__":
    main()
