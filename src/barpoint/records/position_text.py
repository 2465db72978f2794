"""Text that holds positions: IDs alone, or among the diagrams that programs copy with them."""

from __future__ import annotations

from dataclasses import replace

from barpoint.records.errors import located, named
from barpoint.records.limits import MAX_POSITIONS_TEXT, too_many
from barpoint.records.model import UNNAMED, Record
from barpoint.rules.actions import Action, Double, Roll
from barpoint.rules.cube import Offer
from barpoint.rules.errors import BarpointError, InvalidError
from barpoint.rules.game import Game
from barpoint.rules.pasted import Pasted, read_all
from barpoint.rules.variant import Variant

_HEAD = 1 << 16  # characters


def read_positions(text: str, variant: Variant | None = None) -> list[Record | BarpointError]:
    """Each position, or what is wrong with it."""
    if len(text) <= MAX_POSITIONS_TEXT:
        return list(map(_record, read_all(Game, text, variant)))
    if read_all(Game, text[:_HEAD], variant):
        raise too_many("positions_text", MAX_POSITIONS_TEXT)
    return []


def _record(found: Pasted[Game]) -> Record | BarpointError:
    if isinstance(found.game, BarpointError):
        return located(found.game, line=found.line)
    white, black = found.names or UNNAMED
    return replace(position_record(found.game), players=(white or "White", black or "Black"))


def position_in(part: Record | BarpointError, file: str | None) -> Game:
    """The position that a file holds, for whatever takes an ID."""
    if isinstance(part, BarpointError):
        raise part
    if (position := part.position) is None:
        raise named(InvalidError("not_a_position"), file)
    return position


def position_record(game: Game) -> Record:
    """A record of one position, in which its dice or its double are an entry."""
    actions: list[Action] = []
    if game.dice and not game.resignation:
        actions, game = [Roll(*game.dice)], replace(game, dice=())
    elif game.cube.offer is Offer.DOUBLE:
        actions, game = [Double()], replace(game, cube=replace(game.cube, offer=None))
    return Record.from_actions(game, actions)
