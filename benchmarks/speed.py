"""The engine's speed and memory. Run it on an idle machine: python benchmarks/speed.py [PART...]"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time

import numpy as np
from peer import ask_gnubg
from threadpoolctl import threadpool_limits

from barpoint import Game, Roll, Rules, engine
from barpoint.engine import standard
from barpoint.engine.compiled.generator import flipped
from barpoint.engine.weights import read_weights, shipped_path
from barpoint.kernel.standard.experts import experts_for
from barpoint.kernel.standard.inputs import main_inputs


def decisions(count: int) -> list[Game]:
    """Rolls with a choice of plays, one in five from seeded games, so that few searches overlap."""
    dice, games, game = random.Random(1), [], Game.start()
    while len(games) < count:
        game = (Game.start() if game.result else game).apply(Roll(*dice.choices(range(1, 7), k=2)))
        if game.dice:
            ranked = engine.rank_plays(game, plies=0)
            games += [game] * (len(ranked) > 1 and dice.random() < 0.2)
            game = game.apply(ranked[0].play)
    return games


def timed(work, clock=time.perf_counter) -> float:
    started = clock()
    work()
    return clock() - started


def search_all(games: list[Game], plies: int, executor=None) -> None:
    standard.load(None).forget()
    for game in games:
        engine.rank_plays(game, plies=plies, executor=executor)


def hint() -> None:
    """The two programs take turns, 30 rolls at a time, because a machine's speed drifts."""
    games, ours, theirs = decisions(300), 0.0, 0.0
    for first in range(0, len(games), 30):
        part = games[first : first + 30]
        ours += timed(lambda part=part: search_all(part, 2), time.process_time) / len(games)
        theirs += sum(ask_gnubg("hint_seconds", [game.id for game in part], 2)) / len(games)
    print(
        f"2-ply hint, CPU time: Barpoint {ours * 1e3:.1f} ms, GNU Backgammon {theirs * 1e3:.1f} ms"
    )
    print(f"  {theirs / ours:.1f} times as fast (target: at least 8)")


def depths() -> None:
    for plies, count in ((0, 300), (1, 300), (2, 100), (3, 40), (4, 8)):
        seconds = [timed(lambda g=game, n=plies: search_all([g], n)) for game in decisions(count)]
        print(
            f"{plies}-ply hint: mean {np.mean(seconds) * 1e3:.1f} ms, most {max(seconds) * 1e3:.0f}"
        )


def judge(boards: np.ndarray) -> None:
    search = standard.load(None).search(Game.start(Rules(cube_limit=1)))
    search.values(boards, np.zeros(len(boards), np.int64), 0)


def network() -> None:
    """Time the network on each roll's plays in turn, and count the multiply-adds that it does."""
    games = [game for game in decisions(600) if game.position.pips(game.turn) > 70]  # no bear-offs
    listed = (standard.StandardResults(game.position, game.turn, game.dice) for game in games)
    boards = flipped(np.concatenate([results.boards for results in listed]))
    seconds = min(timed(lambda: judge(boards)) for _ in range(9)) / len(boards)
    weights = read_weights(shipped_path(standard.COURSE))
    values = main_inputs(boards[experts_for(boards) == 0])  # the first expert stands for all
    rows, done, dense = np.count_nonzero(np.diff(values, axis=0)), 0, 0
    for layer in weights.networks["main"]:
        done, dense = done + rows * layer.shape[1] / len(values), dense + layer[:-1].size
        values = np.maximum(values @ layer[:-1] + layer[-1], 0) ** (1 + weights.squared)
        rows = np.count_nonzero(values)
    print(f"one evaluation: {seconds * 1e6:.2f} µs, {done:,.0f} of {dense:,} multiply-adds")
    print(f"  {done / seconds / 1e9:.0f} G of them a second, worth {dense / seconds / 1e9:.0f} G")
    square = np.ones((1024, 1024), np.float32)
    with threadpool_limits(1):
        blas = len(square) ** 3 / min(timed(lambda: square @ square) for _ in range(9))
    print(f"  a dense BLAS product on this core: {blas / 1e9:.0f} G a second")


def start() -> None:
    """Peak memory is read with wait4, so this part needs Linux."""
    with tempfile.TemporaryDirectory() as cache:
        for title, plies in (
            ("first hint, compiling", 2),
            *[("warm hint", 2)] * 3,
            ("4-ply hint", 4),
        ):
            command = [sys.executable, "-m", "barpoint", "hint", "start", "43", f"--plies={plies}"]
            began, environment = time.perf_counter(), {**os.environ, "NUMBA_CACHE_DIR": cache}
            with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
                _, status, usage = os.wait4(process.pid, 0)
            if status:
                sys.exit("barpoint hint failed")
            print(f"{title}: {time.perf_counter() - began:.2f} s, {usage.ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    # `start` comes first: a child's peak memory counts what this process held when it forked.
    parts = {part.__name__: part for part in (start, hint, depths, network)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(parts)}")
    chosen = parser.parse_args().parts or list(parts)
    if unknown := set(chosen) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for name in filter(chosen.__contains__, parts):
        if name != "start":
            engine.warm_up()
        parts[name]()
