"""Judging what a player proposes to do, in a puzzle or before the tutor."""

from __future__ import annotations

from barpoint import Game, IllegalError
from barpoint.analysis import Decision, review_decision
from barpoint.analysis.depth import depth_for
from barpoint.analysis.puzzles import action_of, no_double
from barpoint.rules import actions as act
from barpoint.rules.actions import ACTION_NAMES, ACTION_TYPES
from barpoint.tables.requests import ActionRequest

_ANSWERS = ("play", "choose_double", "roll", "double", "drop", "take", "beaver", "raccoon")
_NEVER_JUDGED = ("forfeit", "next_game", "end_session")


def options_of(puzzle: Decision) -> list[str]:
    """In a fixed order, which gives nothing away."""
    offered = {ACTION_NAMES[type(action_of(puzzle.state, choice))] for choice in puzzle.choices}
    return [name for name in _ANSWERS if name in offered]


def is_judged(game: Game, request: ActionRequest) -> bool:
    """Whether that kind of action can be a mistake in this game."""
    if request.type == "roll":
        return game.can_double
    return game.actor is not None and request.type not in _NEVER_JUDGED


def judge_request(game: Game, request: ActionRequest, plies: int | None = None) -> Decision:
    if not is_judged(game, request):
        raise IllegalError("no_decision", "There is nothing to decide here.")
    return review_decision(game, _action(game, request), plies=depth_for(game.rules, plies))


def _action(game: Game, request: ActionRequest) -> act.Action | str:
    match request.type:
        case "roll":
            return no_double(game)
        case "play":
            return request.written_play()
        case "choose_double":
            return act.ChooseDouble(request.die or 0)
        case "resign" if game.actor is not None:
            return act.Resign(game.actor, request.multiple)
    return ACTION_TYPES[request.type]()  # type: ignore[call-arg]
