"""The analysis that eXtreme Gammon stored in a file. Private: benchmarks compare ours with it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from barpoint.records.numbering import Move
from barpoint.records.xg.fields import Fields, Kind
from barpoint.records.xg.reader import XgReader
from barpoint.rules.places import Side

_NOT_ANALYSED = -1000
_MOST_CANDIDATES = 32


class Candidate(NamedTuple):
    """A play (its moves, with 25 for the bar) or a cube action, with its cubeful equity."""

    choice: tuple[Move, ...] | Literal["no_double", "double_take", "double_pass"]
    equity: float
    level: int  # 0 to 6 are XG's 1 to 7 plies; 100 is a rollout, and 1000 up are XG Roller
    chances: tuple[float, ...] = ()  # win, gammon, backgammon, lose gammon, lose backgammon


class Stored(NamedTuple):
    """One decision. `entry` indexes the game's entries: for no double, the roll that followed."""

    game: int
    entry: int
    side: Side
    kind: Literal["play", "double", "take"]
    loss: float | None  # None where XG stored no error
    luck: float | None
    candidates: tuple[Candidate, ...]  # in XG's order: the first play is its choice


def stored_analysis(data: bytes) -> list[Stored]:
    found: list[Stored] = []

    def note(record: Fields, game: int, entry: int) -> None:
        found.extend((_play if record.kind == Kind.PLAY else _cube)(record, game, entry))

    XgReader(data, on_decision=note)
    return found


def _play(record: Fields, game: int, entry: int) -> Iterator[Stored]:
    error, luck = record.floats("2d", 2312)
    candidates = []
    for index in range(min(record.integer(120), _MOST_CANDIDATES)):
        lose_bg, lose_g, _, win, win_g, win_bg, equity = record.floats("7f", 1408 + 28 * index)
        moves = tuple(record.moves("8b", 1024 + 8 * index))
        level = record.read("h", 1280 + 4 * index)[0]
        candidates.append(Candidate(moves, equity, level, (win, win_g, win_bg, lose_g, lose_bg)))
    # A play that XG ranks below its choice on a deeper look can have a higher equity.
    loss = None if error == _NOT_ANALYSED else -error
    known_luck = None if luck == _NOT_ANALYSED else luck
    yield Stored(game, entry, record.side(64), "play", loss, known_luck, tuple(candidates))


def _cube(record: Fields, game: int, entry: int) -> Iterator[Stored]:
    side, decision, level = record.side(12), record.integer(16), record.integer(92)
    if decision == -2:  # the player could not double
        return
    no_double, take, drop = record.floats("3f", 152)
    candidates = (
        Candidate("no_double", no_double, level),
        Candidate("double_take", take, level),
        Candidate("double_pass", drop, level),
    )
    errors = record.floats("d", 200)[0], record.floats("d", 216)[0]
    doubler, taker = (None if error == _NOT_ANALYSED else abs(error) for error in errors)
    yield Stored(game, entry, side, "double", doubler, None, candidates)
    if decision == 1:
        yield Stored(game, entry + 1, side.opponent, "take", taker, None, candidates)
