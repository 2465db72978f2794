"""Turn after turn with nothing odd in them, which is where reading spends most of its time."""

from __future__ import annotations

from collections.abc import Iterator

from barpoint.records.entries import Entry
from barpoint.records.quick_play import Packed, options_of, quick_play
from barpoint.rules.actions import Roll
from barpoint.rules.places import Side
from barpoint.rules.play import Play

Turn = tuple[str, list[str]]  # the dice and the moves, as written

DICE = {f"{a}{b}": (max(a, b), min(a, b)) for a in range(1, 7) for b in range(1, 7)}
ROLLS = [{dice: Entry(side, Roll(*dice)) for dice in DICE.values()} for side in Side]
_WRITTEN_ROLLS = [
    {text: (rolls[dice], options_of(*dice)) for text, dice in DICE.items()} for rolls in ROLLS
]
_SET_STEPS = vars(Play)["steps"].__set__


def take_plain_turns(
    entries: list[Entry], checkers: list[Packed], side: Side, turns: Iterator[Turn]
) -> tuple[Side, Turn | None]:
    """Add the turns to `entries` and make them on `checkers`, up to the first that is not plain.

    Gives the side that is next, and that turn. The play that ends a game is not plain.
    """
    other, left_over = side.opponent, None
    mine, theirs = checkers[side], checkers[other]
    our_rolls, their_rolls = _WRITTEN_ROLLS[side], _WRITTEN_ROLLS[other]
    new_object, new_tuple = object.__new__, tuple.__new__  # far quicker than calling the classes
    for dice, moves in turns:
        roll, options = our_rolls[dice]
        quick = quick_play(mine, theirs, options, moves)
        if not (quick and quick[1]):
            left_over = dice, moves
            break
        steps, theirs, mine = quick
        play = new_object(Play)
        _SET_STEPS(play, steps)
        entries.append(roll)
        entries.append(new_tuple(Entry, (side, play, (), "")))
        side, other = other, side
        our_rolls, their_rolls = their_rolls, our_rolls
    checkers[side], checkers[other] = mine, theirs
    return side, left_over
