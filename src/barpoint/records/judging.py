"""What a play in a file does to the board, legal or not."""

from __future__ import annotations

from barpoint.records.entries import Mark, possible_part
from barpoint.records.limits import MAX_MOVES, too_many
from barpoint.records.numbering import moves_of, play_of
from barpoint.rules.dice import Throw
from barpoint.rules.errors import AmbiguousError, IllegalError
from barpoint.rules.matching import find_legal, plainly_legal
from barpoint.rules.places import Side
from barpoint.rules.play import Play
from barpoint.rules.position import Position


def judge(
    position: Position, side: Side, dice: Throw, written: Play
) -> tuple[Play, Position, Mark | None]:
    """The play that the steps describe, the position after it, and what is wrong with it."""
    if len(written.steps) > MAX_MOVES:
        raise too_many("moves", MAX_MOVES)
    # Where the written order fails, the rearmost goes first, as entering and bearing off ask.
    if quick := plainly_legal(position, side, dice, written) or plainly_legal(
        position, side, dice, play_of(sorted(moves_of(written), reverse=True))
    ):
        return *quick, None
    if not written.steps:
        return written, position, Mark.ILLEGAL_PLAY
    made = possible_part(position, side, written)
    literal = position.after(side, made)
    if len(made.steps) < len(written.steps):
        return written, literal, Mark.IMPOSSIBLE_PLAY
    try:
        legal = find_legal(position, side, dice, made)
    except AmbiguousError:
        results = ((play, position.after(side, play)) for play in position.legal_plays(side, dice))
        for play, after in results:
            if after.counts[side] == literal.counts[side]:
                return play, after, Mark.AMBIGUOUS_PLAY
        return made, literal, Mark.ILLEGAL_PLAY  # by whichever route
    except IllegalError:
        return made, literal, Mark.ILLEGAL_PLAY
    return legal, position.after(side, legal), None
