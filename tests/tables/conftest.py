from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from barpoint import Side
from barpoint.store.database import Database
from barpoint.store.players import Players
from barpoint.store.tables import Tables
from barpoint.tables import driver, live, registry, table
from barpoint.tables.computer import Computer
from barpoint.tables.requests import ActionRequest
from barpoint.tables.settings import TableSettings
from barpoint.tables.summons import summons


class Club:
    """Two players and their tables on a real database, where time passes only when a test says so.

    The host has seat 0 and plays Black, so a side that is taken for a seat gives the wrong player.
    """

    def __init__(self, database):
        self.now = 1000.0
        self.database, self.visits = database, ExitStack()
        self.players = [Players(database).create(name, name) for name in ("White", "Black")]
        self.guest, self.host = self.players  # by side
        self.tables = registry.TableRegistry(Tables(database), Computer())

    async def invite(self, opponent="friend", **settings):
        terms = TableSettings(opponent=opponent, **settings)
        self.live = await self.tables.open(self.host, terms, Side.BLACK, (None, None))
        await self.tables.add_seed(self.live, self.host, "5eed" * 8)

    async def accept(self):
        await self.tables.sit(self.live, self.guest)
        await self.tables.add_seed(self.live, self.guest, "5eed" * 8)
        return self.live.table.match.game.actor

    async def open(self, accepted_after=0, **settings):
        await self.invite(**settings)
        self.now += accepted_after
        return await self.accept()

    def enter(self, side, page=True):
        """Opens a player's socket, and gives the function that closes it."""
        visit = self.visits.enter_context(ExitStack())
        visit.enter_context(self.live.attended(self.players[side], page=page))
        return visit.close

    async def restart(self, after):
        self.tables.close()
        self.now += after
        self.tables = registry.TableRegistry(Tables(self.database), Computer())
        self.live = await self.tables.get(self.live.table.id)

    async def act(self, side, kind, **details):
        request = ActionRequest(type=kind, **details)
        await self.live.act(self.players[side], self.live.table.number, request)

    async def play(self):
        game = self.live.table.match.game
        await self.act(game.actor, "play", play=str(game.legal_plays()[0]))

    async def wait(self, seconds):
        self.now += seconds
        await driver.TableDriver(self.live, Computer())._do_what_is_due()

    def summons(self, side):
        return summons(self.live, self.live.table.seat_on(side))

    def not_ready(self):
        return {self.live.table.seats[seat].side for seat in self.live.wants_pause}

    def reserve(self, side):
        return self.live.table.clock.at(self.now).reserves[side]


@pytest.fixture
def club(tmp_path, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: club.now, time=lambda: club.now)
    for module in live, registry, table:
        monkeypatch.setattr(module, "time", clock)
    uptime = SimpleNamespace(now=clock.monotonic, close=lambda: None)
    monkeypatch.setattr(registry, "Uptime", lambda _: uptime)
    club = Club(Database(tmp_path))
    yield club
    club.visits.close()
    club.database.close()


@pytest.fixture
def anyio_backend():
    return "asyncio"
