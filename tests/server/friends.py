"""Two friends at a table, through the API."""

import json

from websockets.sync.client import connect

from tests.server.playing import go_on, ok

SEEDS = ("a1" * 16, "b2" * 16)


def new_guest(server, name="Guest"):
    with server.owner() as owner:
        return server.client(ok(owner.post("/players", json={"name": name}))["secret"])


def socket_to(server, table, client=None, watch=None, **options):
    address = f"ws://127.0.0.1:{server.port}/api/v1/tables/{table['id']}/socket"
    headers = {"Authorization": client.headers["Authorization"]} if client else {}
    query = f"?watch={watch}" if watch else ""
    return connect(address + query, additional_headers=headers, proxy=None, **options)


def hear(socket, kind, condition=lambda _: True):
    """The next message of one kind that meets a condition. A table message gives its table."""
    while True:
        message = json.loads(socket.recv(timeout=60))
        content = message.get("table", message)
        if message["type"] == kind and condition(content):
            return content


class Friends:
    """The owner as White and a guest as Black, with the first game under way."""

    def __init__(self, server, host=None, **settings):
        self.server = server
        self.players = self.white, self.black = host or server.owner(), new_guest(server)
        opened = ok(self.white.post("/tables", json={"opponent": "friend", **settings}))
        self.path = f"/tables/{opened['id']}"
        ok(self.black.post(f"/invitations/{opened['invitation']}"))
        for client, seed in zip(self.players, SEEDS, strict=True):
            ok(client.post(f"{self.path}/seed", json={"seed": seed}))

    def table(self, client=None):
        return ok((client or self.white).get(self.path))

    @property
    def mover(self):
        return self.players[self.table()["game"]["actor"]]

    @property
    def waiter(self):
        return self.players[1 - self.table()["game"]["actor"]]

    def go_on(self):
        mover = self.mover
        return go_on(mover, self.table(mover))

    def socket(self, client=None, **options):
        table = self.table()
        watch = None if client else table["watch_key"]
        return socket_to(self.server, table, client, watch, **options)

    def pause(self, client, paused=True):
        return ok(client.post(f"{self.path}/pause", json={"paused": paused}))
