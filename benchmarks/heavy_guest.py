"""One guest who is at every limit at once, for `tables.py --heavy-guest`."""

from __future__ import annotations

import json
import random
import threading
import time
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from itertools import combinations, count, cycle, islice
from typing import Any

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from barpoint import VARIANTS, Game, Phase, Play, Position, Roll, Rules, Side, records
from barpoint.records import GameRecord, Record
from barpoint.records.limits import MAX_COMMENT, MAX_ENTRIES, MAX_GAMES
from barpoint.server import limits
from barpoint.server.importing import MAX_GUEST_MATCH_ENTRIES
from barpoint.server.routes.records import MAX_REPLAYED_ENTRIES
from barpoint.study.reviewing import MAX_GUEST_DECISIONS
from barpoint.tables.registry import MAX_UNFINISHED_PER_GUEST

Json = dict[str, Any]

UPLOAD_BYTES = limits.MAX_GUEST_UPLOAD_BYTES
ACTIVE = ("waiting", "running")


def careless_game(seed: int, most_entries: int = 1000) -> Record:
    """Random plays, so that nearly each is an error with reasons to store and show."""
    chance, start = random.Random(seed), Game.start(Rules(cube_limit=1))
    game, actions = start, []
    while not game.result and len(actions) < most_entries:
        if game.phase is Phase.MOVE:
            actions.append(chance.choice(game.legal_plays() or [Play()]))
        else:
            actions.append(Roll(chance.randint(1, 6), chance.randint(1, 6)))
        game = game.apply(actions[-1])
    return Record.from_actions(start, actions, (f"White {seed}", "Black"))


def session(seed: int, entries: int) -> Record:
    record = careless_game(seed)
    copies = min(entries // len(record.games[0].entries), MAX_GAMES)
    return replace(record, games=record.games * copies)


def varied_session(first_seed: int, turns: int) -> Record:
    """No game is repeated, so each blunder is a puzzle of its own."""
    games: list[GameRecord] = []
    for seed in count(first_seed):
        record = careless_game(seed)
        if (turns := turns - len(record.games[0].entries) // 2 - 1) < 0:
            break
        games += record.games
    return replace(record, games=tuple(games))


def many_positions(seed: int) -> bytes:
    """As many as a file may hold, each of which is a row to write."""
    games = (step.after for game in varied_session(seed, 2000).games for step in game.walk())
    ids = dict.fromkeys(game.id for game in games if game.phase is Phase.MOVE)
    return "\n".join(islice(ids, MAX_GAMES)).encode()


def hard_turns() -> list[Json]:
    """Fifteen scattered checkers with a small double have the most plays."""
    scattered = (dict.fromkeys(points, 1) for points in combinations(range(6, 24), 15))
    games = (Game(Position(white, {1: 1}), Side.WHITE) for white in scattered)
    return [{"position": game.id, "side": 0, "dice": [2, 2]} for game in games]


def endless_game() -> Record:
    """Both sides are shut out, for as long as a game may be."""
    start = Game.from_id("XGID=abbbbbb------------BBBBBBA:0:0:1:00:0:0:0:0:10")
    return Record.from_actions(start, [Roll(2, 1), Play()] * (MAX_REPLAYED_ENTRIES // 2))


def wordy_match() -> bytes:
    """All comments, with a character that takes Python four bytes for each of its neighbours."""
    written = json.loads(records.write(session(4, 1000)))
    entries = [entry for game in written["games"] for entry in game["entries"]]
    for entry in entries[: int(0.98 * UPLOAD_BYTES / MAX_COMMENT)]:
        entry["comment"] = "🎲".ljust(MAX_COMMENT - 100, "x")
    return json.dumps(written, ensure_ascii=False, separators=(",", ":")).encode()


def prepare(client: httpx.Client) -> Json:
    """Store what a patient guest could gather. As the owner, that takes minutes and not hours."""

    def post(path: str, **body: Any) -> Any:
        return client.post(path, **body).raise_for_status().json()

    longest, too_long = (
        replace(session(1, entries), players=("White 🎲", "Black"))
        for entries in (MAX_GUEST_MATCH_ENTRIES, MAX_ENTRIES)
    )
    files = [
        records.write(longest, format="mat").encode(),
        records.write(endless_game()).encode(),
        wordy_match(),
    ]
    large = [post("/imports", content=file)["id"] for file in files]
    reviewed = []
    for record in (varied_session(100, MAX_GUEST_DECISIONS), session(3, 2 * MAX_GUEST_DECISIONS)):
        file = records.write(record).encode()
        reviewed.append(match_id := post("/imports", content=file)["id"])
        review = post(f"/reviews/{match_id}")
        while review["status"] in ACTIVE:
            time.sleep(1)
            review = client.get(f"/reviews/{match_id}?first={10**9}").json()
        assert review["status"] == "done", review["failure"]
    client.post("/progress/names", json={"name": "Black", "is_mine": True}).raise_for_status()
    tables = []
    for variant, _ in zip(cycle(VARIANTS), range(MAX_UNFINISHED_PER_GUEST), strict=False):
        opened = post("/tables", json={"rules": {"variant": variant}})
        tables.append(post(f"/tables/{opened['id']}/seed", json={"seed": "0" * 32}))
    for table in tables:  # a first use compiles that game's engine, which is not measured here
        while client.get(f"/tables/{table['id']}/hint").status_code == 409:
            time.sleep(0.2)
    junk = b'{"format":"barpoint-match","version":1,"x":[' + b"[]," * (UPLOAD_BYTES // 3 - 99)
    too_large = bytes(limits.MAX_UPLOAD_BYTES)
    files.append(records.write(too_long, format="mat").encode())
    files += [junk + b"[]]}", too_large, *map(many_positions, (200, 300, 400))]
    return {"files": files, "large": large, "reviewed": reviewed, "tables": tables}


class HeavyGuest:
    """Each kind of work has threads that ask again as soon as they are answered."""

    def __init__(self, api: str, secret: str, stored: Json) -> None:
        self.api, self.headers, self.stored = api, {"Authorization": f"Bearer {secret}"}, stored
        self.http = httpx.Client(
            base_url=f"http://{api}",
            headers=self.headers,
            timeout=3600,
            limits=httpx.Limits(),
            trust_env=False,
        )
        self.answers: Counter[str] = Counter()

    def run(self, seconds: float) -> Json:
        """Until each request has been served once, and that long after, while its jobs run."""
        work = [*self._study(), *self._play()]
        served = [threading.Event() for _ in work]
        for (kind, ask), done in zip(work, served, strict=True):
            threading.Thread(target=self._repeat, args=[kind, ask, done], daemon=True).start()
        for done in served:
            done.wait()
        time.sleep(seconds)
        return dict(sorted(self.answers.items()))

    def _repeat(self, kind: str, ask: Callable[[], int], served: threading.Event) -> None:
        while True:
            try:
                status = ask()
            except httpx.TransportError:  # a refused upload may be cut off
                status = 429
            self.answers[f"{kind} {status}"] += 1
            if status != 429:
                served.set()
            time.sleep(0.01 if status < 400 else 0.2)

    def _asking(self, method: str, path: str, **body: Any) -> Callable[[], int]:
        def ask() -> int:
            with self.http.stream(method, path, **body) as answer:
                for _ in answer.iter_raw():
                    pass
                return answer.status_code

        return ask

    def _study(self) -> list[tuple[str, Callable[[], int]]]:
        ask, stored = self._asking, self.stored
        (longest, endless, wordy), (first, second) = stored["large"], stored["reviewed"]
        start = self.http.post("/positions/read", json={"text": hard_turns()[0]["position"]}).json()
        return [
            *(("import", ask("POST", "/imports", content=file)) for file in stored["files"]),
            *(("export", ask("GET", f"/matches/{m}/file")) for m in (longest, wordy)),
            *(
                ("export", ask("GET", f"/matches/{longest}/file?format={f}"))
                for f in ("mat", "sgf")
            ),
            *(("replay", ask("GET", f"/matches/{m}/replay")) for m in (endless, wordy)),
            *(("review", ask("POST", f"/reviews/{m}")) for m in (longest, wordy)),
            ("review", ask("POST", f"/reviews/{second}", json={"again": True})),
            ("review", ask("GET", f"/reviews/{first}")),
            ("review", ask("POST", "/progress/reviews")),
            *(("report", ask("GET", f"/reviews/{m}/report.html")) for m in (first, second)),
            ("report", ask("GET", f"/reviews/{first}/report.csv")),
            ("deck", ask("GET", f"/puzzles/deck.apkg?match={first}")),
            *(
                ("rollout", ask("POST", f"/reviews/{first}/decisions/{n}/rollout"))
                for n in range(4)
            ),
            ("deeper", ask("POST", f"/reviews/{first}/decisions/9/deeper")),
            ("evaluation", ask("POST", "/positions/evaluation?plies=3", json=start["edited"])),
        ]

    def _play(self) -> list[tuple[str, Callable[[], int]]]:
        ask, tables = self._asking, [table["id"] for table in self.stored["tables"]]
        hints = cycle([ask("GET", f"/tables/{table}/hint") for table in tables])
        turns = cycle([ask("POST", "/turn", json=turn) for turn in hard_turns()])
        nonsense = dict.fromkeys(map(str, range(limits.MAX_BODY_STRINGS)), 0)
        return [
            *[("hint", lambda: next(hints)())] * 4,
            *[("turn", lambda: next(turns)())] * 2,
            *[("nonsense", ask("POST", "/puzzles", json=nonsense))] * 4,
            *[("list", ask("GET", "/tables"))] * 4,
            ("schema", ask("GET", str(self.http.base_url.join("/openapi.json")))),
            ("sockets", self._sockets),
        ]

    def _sockets(self) -> int:
        """As many as a guest and a table's watchers may have, with messages until they close."""
        table = self.stored["tables"][0]
        address = f"ws://{self.api}/tables/{table['id']}/socket"
        options: Json = {"proxy": None, "max_queue": None, "open_timeout": None}
        with ExitStack() as stack, suppress(ConnectionClosed):
            for _ in range(limits.MAX_WATCHERS_PER_TABLE):
                stack.enter_context(connect(f"{address}?watch={table['watch_key']}", **options))
            own = [
                stack.enter_context(connect(address, additional_headers=self.headers, **options))
                for _ in range(limits.MAX_SOCKETS_PER_GUEST)
            ]
            for socket in cycle(own):
                socket.send("{}")
                time.sleep(0.01)
        return 101


def run(api: str, secret: str, stored: Json, seconds: float) -> Json:
    return HeavyGuest(api, secret, stored).run(seconds)
