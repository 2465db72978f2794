"""The checkers of a game that is being read, moved as the file says."""

from __future__ import annotations

from collections.abc import Sequence

from barpoint.records.entries import Mark, possible_part
from barpoint.records.faults import MAX_MOVES, too_many
from barpoint.rules.dice import Throw
from barpoint.rules.errors import AmbiguousError, IllegalError
from barpoint.rules.matching import find_legal
from barpoint.rules.places import BAR, Side
from barpoint.rules.play import Play, Step
from barpoint.rules.position import Position
from barpoint.rules.variant import Variant

# Files number the bar 25. A side's checkers are 26 counts in its own numbering: off, 1 to 24, bar.
BAR_POINT = 25
Checkers = list[int]
Board = list[Checkers]  # White's checkers, then Black's
Move = tuple[int, int]


def place(point: int) -> int:
    return BAR if point == BAR_POINT else point


def point(place: int) -> int:
    return BAR_POINT if place == BAR else place


def board_of(position: Position) -> Board:
    return [[*counts[:BAR_POINT], counts[BAR]] for counts in position.counts]


def position_of(board: Board, variant: Variant) -> Position:
    white, black = ({place(at): n for at, n in enumerate(side) if at and n} for side in board)
    return Position(white, black, variant=variant)


def signed_board(viewer: Side, counts: Sequence[int]) -> Board:
    """From 26 counts in one side's view: its own are positive, and index 0 is the other's bar."""
    mine = [0, *(max(n, 0) for n in counts[1:25]), abs(counts[25])]
    theirs = [0, *(max(-n, 0) for n in counts[24:0:-1]), abs(counts[0])]
    return [theirs, mine] if viewer else [mine, theirs]


def moves_of(play: Play) -> list[Move]:
    return [(point(step.origin), point(step.target)) for step in play.steps]


def judge(
    position: Position, side: Side, dice: Throw, moves: Sequence[Move]
) -> tuple[Play, Position, Mark | None]:
    """The play that the moves describe, the position after it, and what is wrong with it."""
    if len(moves) > MAX_MOVES:
        raise too_many("moves in one play", MAX_MOVES)
    written = Play(tuple(Step(place(origin), place(target)) for origin, target in moves))
    made = possible_part(position, side, written)
    literal = position.after(side, made)
    if len(made.steps) < len(written.steps):
        return written, literal, Mark.IMPOSSIBLE_PLAY
    try:
        legal = find_legal(position, side, dice, made)
    except AmbiguousError:
        results = ((play, position.after(side, play)) for play in position.legal_plays(side, dice))
        play, after = next(r for r in results if r[1].counts[side] == literal.counts[side])
        return play, after, Mark.AMBIGUOUS_PLAY
    except IllegalError:
        return made, literal, Mark.ILLEGAL_PLAY
    return legal, position.after(side, legal), None
