"""Many tables at once on a real server, which is then killed in mid-play.

Each table has two players of its own, a socket for each, and a running clock. It makes one action
a second. The time is from sending an action to the opponent's socket showing it.

With --heavy-guest, ten tables play while one more guest asks for all that they may. A move's time
then includes asking /turn about it, as the page does.
"""

from __future__ import annotations

import argparse
import asyncio
import gc
import json
import math
import multiprocessing
import random
import re
import secrets
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack, closing, suppress
from pathlib import Path
from typing import Any

import heavy_guest
import httpx
import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from barpoint import Game, Side
from barpoint.rules.turn_tree import Mover, without
from barpoint.server.listen import allow_open_files

Json = dict[str, Any]

SETTINGS = {"opponent": "friend", "rules": {"length": 25}, "clock": {}}
PATIENCE_SECONDS = 60
BARPOINT = ["-m", "barpoint"]
# A guest's shares of time would stop the heavy one after a few requests. Here time costs nothing.
WITH_FREE_TIME = ["-c", "import time, barpoint.cli; time.thread_time = float; barpoint.cli.main()"]


class Server:
    def __init__(self, folder: str, program: list[str] = BARPOINT) -> None:
        place = ["--club", "--no-browser", "--port", "0", "--data", folder]
        command = [sys.executable, *program, "serve", *place]
        self.process = psutil.Popen(command, stdout=subprocess.PIPE, text=True)
        found = re.search(r"http://(\S+)/#token=(\S+)", self.process.stdout.readline())
        if found is None:
            sys.exit("The server did not start.")
        self.api, self.token = f"{found[1]}/api/v1", found[2]
        self.http = httpx.Client(base_url=f"http://{self.api}", timeout=300, trust_env=False)

    def __enter__(self) -> Server:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def kill(self) -> None:
        with suppress(psutil.NoSuchProcess):
            self.process.kill()
        self.process.wait()

    def ask(self, secret: str, path: str, body: Json | None = None) -> Any:
        method = "GET" if body is None else "POST"
        response = self.http.request(method, path, json=body, headers=bearer(secret))
        return response.raise_for_status().json()

    def wait_for_engine(self) -> None:
        """A first run compiles the engine, which is not what is measured here."""
        while not ((me := self.ask(self.token, "/me"))["engine_ready"] or me["engine_failure"]):
            time.sleep(0.2)

    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def memory(self) -> int:
        """With its children. Linux keeps the highest so far, so there no peak is missed."""
        own = self.process.memory_info().rss
        with suppress(OSError):
            status = Path(f"/proc/{self.process.pid}/status").read_text()
            own = 1024 * int(status.partition("VmHWM:")[2].split()[0])
        return own + sum(each.memory_info().rss for each in self.process.children(recursive=True))


def bearer(secret: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {secret}"}


def some_play(game_id: str) -> list[Json]:
    """Listing every legal play would make this program the bottleneck, so it takes the first."""
    game = Game.from_id(game_id)
    mover = Mover(game.position, Side(game.turn or 0), game.dice)
    position, left, steps = game.position, mover.moves, []
    while left and (found := next(mover.steps(position, left), None)):
        step, position = found
        steps.append(step)
        left = without(left, step.die)
    if left:
        steps = list(next((play.steps for play in game.legal_plays()), ()))
    return [step._asdict() for step in steps]


class Table:
    def __init__(self, server: Server) -> None:
        self.players = [server.ask(server.token, "/players", {"name": n})["secret"] for n in "AB"]
        opened = server.ask(self.players[0], "/tables", SETTINGS)
        server.ask(self.players[1], f"/invitations/{opened['invitation']}", {})
        self.path = f"/tables/{opened['id']}"
        for player in self.players:
            self.state = server.ask(player, f"{self.path}/seed", {"seed": secrets.token_hex(16)})
        self.sockets: list[ClientConnection] = []
        self.promised: dict[int, Json] = {}  # what the server acknowledged or showed, by number
        self.delays: list[float] = []
        self.page: httpx.AsyncClient | None = None  # set to ask /turn before each play

    async def sit_down(self, server: Server, stack: AsyncExitStack) -> None:
        address = f"ws://{server.api}{self.path}/socket"
        self.sockets = []
        for player in self.players:
            opening = connect(address, additional_headers=bearer(player), proxy=None)
            self.sockets.append(await stack.enter_async_context(opening))
            self.state = json.loads(await self.sockets[-1].recv())["table"]

    async def play(self, begin: float) -> None:
        """One action a second, until the server dies."""
        with suppress(ConnectionClosed):
            while True:
                await asyncio.sleep(begin - time.perf_counter())
                await self.act()
                begin += 1

    async def act(self) -> None:
        game, number = self.state["game"], self.state["number"]
        action: Json = {
            "type": {"roll": "roll", "move": "play", "over": "next_game"}[game["phase"]]
        }
        if action["type"] == "play":
            action["steps"] = some_play(game["id"])
        text, side = json.dumps({"number": number, "action": action}), game["actor"] or 0
        own, other = self.sockets[side], self.sockets[1 - side]
        async with asyncio.timeout(PATIENCE_SECONDS):
            if action["type"] == "next_game":  # it takes both players, and counts with the second
                await other.send(text)
                await self.acknowledgement(other)
            sent = time.perf_counter()
            if self.page and action["type"] == "play":
                turn = {"position": game["position"]["id"], "side": side, "dice": game["dice"]}
                asked = await self.page.post("/turn", json=turn, headers=bearer(self.players[side]))
                asked.raise_for_status()
            await own.send(text)
            try:
                await self.sight(other, number)
                self.delays.append(time.perf_counter() - sent)
            finally:  # the server may have died between the two messages
                await self.acknowledgement(own)
                self.promised[number] = self.promised.get(number, {}) | action

    async def sight(self, socket: ClientConnection, number: int) -> None:
        while self.state["number"] <= number:
            message = json.loads(await socket.recv())
            if message["type"] == "table" and message["table"]["number"] > number:
                self.state = message["table"]
                self.promised |= {event["number"]: event for event in self.state["events"]}

    async def acknowledgement(self, socket: ClientConnection) -> None:
        while (message := json.loads(await socket.recv()))["type"] != "ack":
            if message["type"] == "refusal":
                raise RuntimeError(message["message"])

    def count_lost(self, server: Server) -> int:
        stored: list[Json] = []
        while page := server.ask(self.players[0], f"{self.path}/events?first={len(stored)}"):
            stored += page
        return sum(
            number >= len(stored) or stored[number] | promise != stored[number]
            for number, promise in self.promised.items()
        )


async def play_until_killed(server: Server, tables: list[Table], seconds: float) -> Json:
    async with AsyncExitStack() as stack:
        for table in tables:
            await table.sit_down(server, stack)
        gc.disable()  # this program's own pauses would be put down to the server
        began, cpu, phases, rss = time.perf_counter(), server.cpu_seconds(), random.Random(1), 0
        async with asyncio.TaskGroup() as group:
            games = [group.create_task(table.play(began + phases.random())) for table in tables]
            while time.perf_counter() < began + seconds:
                await asyncio.sleep(0.25)
                rss = max(rss, server.memory())
            cpu, lasted = server.cpu_seconds() - cpu, time.perf_counter() - began
            if dropped := sum(game.done() for game in games):
                raise RuntimeError(f"{dropped} tables lost their connection before the kill.")
            server.kill()
    timings = summarize(tables, lasted)
    return timings | {
        "server_cpu_ms_per_action": round(1000 * cpu / timings["actions"], 2),
        "rss_mb": round(rss / 2**20),
        "kills": 1,
    }


def summarize(tables: list[Table], seconds: float) -> Json:
    delays = sorted(delay for table in tables for delay in table.delays)
    return {
        "tables": len(tables),
        "seconds": round(seconds, 1),
        "actions": len(delays),
        "p50_ms": round(1000 * delays[len(delays) // 2], 1),
        "p99_ms": round(1000 * delays[math.ceil(0.99 * len(delays)) - 1], 1),
        "max_ms": round(1000 * delays[-1], 1),
    }


async def count_resumed(server: Server, tables: list[Table]) -> int:
    resumed = 0
    for table in tables:
        async with AsyncExitStack() as stack:
            await table.sit_down(server, stack)
            number = table.state["number"]
            await table.act()
            resumed += table.state["number"] > number
    return resumed


def measure(count: int, seconds: float) -> Json:
    with tempfile.TemporaryDirectory() as folder:
        with Server(folder) as server:
            server.wait_for_engine()
            tables = [Table(server) for _ in range(count)]
            figures = asyncio.run(play_until_killed(server, tables, seconds))
        with Server(folder) as server:
            server.wait_for_engine()
            figures["compared"] = sum(len(table.promised) for table in tables)
            figures["lost"] = sum(table.count_lost(server) for table in tables)
            figures["resumed"] = asyncio.run(count_resumed(server, tables))
    return figures


async def play_beside(server: Server, tables: list[Table], *heavy: Any) -> Json:
    async with AsyncExitStack() as stack:
        for table in tables:
            await table.sit_down(server, stack)
            page = httpx.AsyncClient(
                base_url=server.http.base_url,
                timeout=None,
                limits=httpx.Limits(keepalive_expiry=2),  # well before the server closes it
                trust_env=False,
            )
            table.page = await stack.enter_async_context(page)
        # In a process of its own, so that its pauses are not put down to the server.
        apart = stack.enter_context(multiprocessing.get_context("spawn").Pool(1))
        guest = apart.apply_async(heavy_guest.run, [server.api, *heavy])
        gc.disable()
        began, rss = time.perf_counter(), 0
        async with asyncio.TaskGroup() as group:
            games = [
                group.create_task(t.play(began + n / len(tables))) for n, t in enumerate(tables)
            ]
            while not guest.ready():
                await asyncio.sleep(0.05)
                rss = max(rss, server.memory())
            if not all([game.cancel() for game in games]):  # noqa: C419 - each is to be cancelled
                raise RuntimeError("A table lost its connection.")
    timings = summarize(tables, time.perf_counter() - began)
    return timings | {"rss_mb": round(rss / 2**20), "heavy_guest": guest.get()}


def measure_beside_heavy_guest(count: int, seconds: float) -> Json:
    with tempfile.TemporaryDirectory() as folder:
        with Server(folder) as server:
            server.http.headers.update(bearer(secret := server.token))
            stored = heavy_guest.prepare(server.http)
        with closing(sqlite3.connect(Path(folder, "barpoint.sqlite"))) as database, database:
            database.execute("UPDATE players SET is_owner = 0")
        Path(folder, "owner-token").unlink()
        with Server(folder, WITH_FREE_TIME) as server:
            server.wait_for_engine()
            tables = [Table(server) for _ in range(count)]
            return asyncio.run(play_beside(server, tables, secret, stored, seconds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, help="500, or 10 beside a heavy guest")
    parser.add_argument("--heavy-guest", action="store_true")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if options.tables is None:
        options.tables = 10 if options.heavy_guest else 500
    if options.tables < 1 or options.seconds < 2:
        parser.error("it takes at least one table and two seconds")
    allow_open_files(2 * options.tables + 500)
    scenario = measure_beside_heavy_guest if options.heavy_guest else measure
    figures = scenario(options.tables, options.seconds)
    lines = (f"{name:26}{value}" for name, value in figures.items())
    print(json.dumps(figures) if options.json else "\n".join(lines))


if __name__ == "__main__":
    main()
