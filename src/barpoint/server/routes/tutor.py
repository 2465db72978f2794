"""The tutor, who looks at an action before it is made."""

from __future__ import annotations

from fastapi import APIRouter

from barpoint.server.access import OwnTable
from barpoint.server.auth import KnownPlayer, Server
from barpoint.server.queues import ADVICE_QUEUE
from barpoint.server.schemas.practice import TutorView
from barpoint.server.schemas.reviews import DecisionView
from barpoint.store.errors import ForbiddenError
from barpoint.study.answers import is_judged, judge_answer
from barpoint.tables.requests import ActionRequest

router = APIRouter(tags=["tables"])


@router.post("/tables/{table_id}/tutor", dependencies=[ADVICE_QUEUE])
async def ask_tutor(
    body: ActionRequest, live: OwnTable, server: Server, player: KnownPlayer
) -> TutorView:
    """Whether that action would be a blunder, and why. Nothing is played."""
    table = live.table
    game = table.match.game
    if not table.settings.tutor:
        raise ForbiddenError("no_tutor")
    side = game.actor
    if side is None or side not in table.sides_of(player) or not is_judged(game, body.action(side)):
        return TutorView(blunder=None)
    await server.computer.until_warm()
    decision = await server.limits.advice.run(player, lambda: judge_answer(game, body.action(side)))
    return TutorView(blunder=DecisionView.of(decision) if decision.is_blunder else None)
