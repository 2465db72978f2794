"""What a viewer may see of a table. The dice's secret leaves the server only through here."""

from __future__ import annotations

import time
from functools import lru_cache
from typing import Literal, cast

from barpoint import Beaver, Double, Game, NextGame, Play, Raccoon, Resign, Roll, Side
from barpoint.dice.scheme import commitment
from barpoint.rules.actions import ACTION_NAMES
from barpoint.rules.variants import find_variant
from barpoint.server.schemas.game import GameView, PositionView, ResultView, steps_of
from barpoint.server.schemas.tables import (
    ClockView,
    DiceView,
    EventView,
    SeatView,
    TableSummary,
    TableView,
)
from barpoint.store.players import Player
from barpoint.store.tables import TableRow
from barpoint.tables.live import LiveTable
from barpoint.tables.requests import ActionType
from barpoint.tables.settings import TableSettings
from barpoint.tables.table import Event, Status, Table

LATEST_EVENTS = 6


def table_view(live: LiveTable, viewer: Player | None, first_event: int | None = None) -> TableView:
    """`first_event` is the first that the viewer has not seen, if that is known."""
    table, match = live.table, live.table.match
    mine = table.sides_of(viewer)
    with_friend = bool(mine) and table.settings.opponent == "friend"
    if first_event is None:
        first_event = table.number - LATEST_EVENTS
    return TableView(
        id=table.id,
        number=table.number,
        status=table.status,
        settings=table.settings,
        seats=(_seat_view(live, Side.WHITE), _seat_view(live, Side.BLACK)),
        mine=mine,
        legal=cast(list[ActionType], live.open_to(mine)),
        game=GameView.of(match.game),
        game_number=len(match.earlier) + 1,
        score=match.score,
        winner=match.winner,
        results=[_result_view(result, match.game.variant) for result in match.results],
        ledger=[] if match.rules.length else list(match.ledger(Side.WHITE)),
        events=[event_view(event) for event in table.events(first_event)],
        clock=_clock_view(live),
        dice=_dice_view(table),
        stalled=live.is_stalled,
        watchers=live.present[None],
        invitation=table.row.invitation if with_friend else None,
        watch_key=table.row.watch_key if mine else None,
        rematch_id=table.row.rematch_id if mine else None,
    )


_result_view = lru_cache(maxsize=1024)(ResultView.of)


def _seat_view(live: LiveTable, side: Side) -> SeatView:
    seat = live.table.seats[side]
    kind: Literal["human", "computer", "empty"] = "human" if seat.player_id else "empty"
    if side is live.table.computer:
        kind = "computer"
    return SeatView(
        name=seat.name,
        kind=kind,
        player_id=seat.player_id,
        present=kind == "computer" or live.present[side] > 0,
        seeded=seat.seed is not None,
        wants_next_game=side in live.wants_next_game,
        wants_pause=side in live.wants_pause,
    )


def _clock_view(live: LiveTable) -> ClockView | None:
    table, now = live.table, time.monotonic()
    if table.clock is None:
        return None
    clock = table.clock.at(now)
    return ClockView(
        reserves=clock.reserves,
        delays=clock.delays,
        running=clock.running,
        paused=table.paused,
        next_game_in=max(live.break_ends - now, 0) if live.break_ends else None,
    )


def _dice_view(table: Table) -> DiceView | None:
    if table.settings.physical_dice:
        return None
    secret = table.row.dice_secret
    if table.status is not Status.OVER:
        return DiceView(commitment=commitment(secret), secret=None, seeds=None)
    return DiceView(commitment=commitment(secret), secret=secret, seeds=table.seeds)


@lru_cache(maxsize=1024)
def event_view(event: Event) -> EventView:
    action, before, after = event.action, event.before.game, event.after.game
    play = action if isinstance(action, Play) else Play()
    dice = action.dice if isinstance(action, Roll) else after.dice or before.dice
    value = before.cube.value * (2 if before.cube.offer else 1)
    if isinstance(action, Double | Beaver | Raccoon):
        value = 2 * after.cube.value
    ended = after.result if len(event.after.results) > len(event.before.results) else None
    return EventView(
        number=event.number,
        game=len(event.after.earlier) + 1,
        side=event.side,
        type=cast(ActionType, ACTION_NAMES[type(action)]),
        dice=list(dice),
        steps=steps_of(play),
        notation=str(play),
        value=action.multiple if isinstance(action, Resign) else value,
        position=PositionView.of(after.position) if isinstance(action, Play | NextGame) else None,
        result=ResultView.of(ended, after.variant) if ended else None,
    )


def table_summary(row: TableRow, player_id: str) -> TableSummary:
    standing, (white, black) = row.standing, row.seats
    game = Game.from_id(standing["position"], find_variant(standing["variant"]))
    return TableSummary(
        id=row.id,
        status=Status(row.status),
        settings=TableSettings.model_validate(row.settings),
        names=(white.name, black.name),
        mine=[side for side in Side if row.seats[side].player_id == player_id],
        score=standing["score"],
        winner=standing["winner"],
        games=standing["games"],
        actor=standing["actor"],
        position=PositionView.of(game.position),
        created=row.created,
        updated=row.updated,
    )
