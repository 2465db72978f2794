"""American acey-deucey: every checker has to enter, and a 2-1 earns a double and another roll."""

from __future__ import annotations

from barpoint.rules.known import known_as
from barpoint.rules.places import OFF, RESERVE, Side
from barpoint.rules.variant import Board, Next, Scoring, TurnEnd, Variant


@known_as("acey_deucey")
def _bonus_for_acey_deucey(end: TurnEnd) -> Next:
    if end.in_full and end.chosen:
        return Next.ROLL_AGAIN
    if end.in_full and end.change.dice == (2, 1):
        return Next.CHOOSE_DOUBLE
    return Next.OPPONENT


@known_as("checkers_left")
def _checkers_left(position: Board, loser: Side) -> int:
    return position.variant.checkers - position.count(loser, OFF)


ACEY_DEUCEY = Variant(
    name="acey-deucey",
    title="Acey-deucey",
    start=((RESERVE, 15),),
    scoring=Scoring(("checkers",) * 15, _checkers_left),
    cube=False,
    opening_reroll=True,
    next_turn=_bonus_for_acey_deucey,
)
