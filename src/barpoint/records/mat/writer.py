"""Writes a .mat file, in the layout that GNU Backgammon and eXtreme Gammon read."""

from __future__ import annotations

from collections.abc import Iterator

from barpoint.records.export import Export, Kind, Line, check_exportable, export
from barpoint.records.game_record import GameRecord
from barpoint.records.mat.setups import write_illegal_play, write_set_position
from barpoint.records.mat.tags import PAST_CRAWFORD, WRITER_TAG, plain_name, write_tag
from barpoint.records.model import Record
from barpoint.rules.cube import Offer
from barpoint.rules.errors import InvalidError
from barpoint.rules.places import Side
from barpoint.rules.terms import MAX_CUBE

_VARIATIONS = {
    "backgammon": "Backgammon",
    "nackgammon": "NackGammon",
    "hypergammon": "HyperGammon (3)",
}
_RIGHT_COLUMN = 33
_SHORTEST_ROW = 16  # after a shorter one, GNU Backgammon 1.07 reads the row above again
_ROLLS = (Kind.PLAY, Kind.BAD_PLAY, Kind.ROLL)


def check_mat(record: Record) -> None:
    check_exportable(record, "A .mat file")
    position = record.position
    if position and position.turn is not None and not (position.dice or position.cube.offer):
        raise InvalidError("format_cannot_hold.turn")


def write_mat(record: Record) -> str:
    check_mat(record)
    exports = [export(game) for game in record.games]
    lines = [line for tag in _tags(record, exports) for line in write_tag(*tag)]
    lines += ["", f"{record.rules.length} point match"]
    left, right = map(plain_name, record.players)
    for number, (game, exported) in enumerate(zip(record.games, exports, strict=True), start=1):
        scores = _row(f" {left} : {game.score[0]}", f"{right} : {game.score[1]}")
        lines += ["", f" Game {number}", scores, *_rows(exported.lines, game)]
    return "\n".join(lines) + "\n"


def _tags(record: Record, exports: list[Export]) -> Iterator[tuple[str, str]]:
    rules, switch = record.rules, {True: "On", False: "Off"}
    start = record.games[0].start
    at_match_point = start.score.count(rules.length - 1) == 1
    is_past_crawford = rules.crawford and rules.has_cube and at_match_point and not start.crawford
    ours = {
        WRITER_TAG[0]: WRITER_TAG[1],
        "Site": record.site,
        "Event": record.event,
        "Round": record.round,
        "Player 1": record.players[0],
        "Player 2": record.players[1],
        "EventDate": record.date.isoformat().replace("-", ".") if record.date else "",
        "Variation": _VARIATIONS[rules.variant.name],
        "Crawford": switch[rules.crawford and not is_past_crawford] if rules.length else "",
        PAST_CRAWFORD[0]: PAST_CRAWFORD[1] if is_past_crawford else "",
        "Jacoby": "" if rules.length else switch[rules.jacoby],
        "Beaver": "" if rules.length else switch[rules.beavers],
        "CubeLimit": str(rules.cube_limit) if rules.cube_limit < MAX_CUBE else "",
        "Comment": record.comment,
    }
    ours["EventDate"] = ours["EventDate"] or record.tags.get("EventDate", "")
    yield from ((name, value) for name, value in ours.items() if value)
    taken = {name.lower() for name in ours}
    for name, value in record.tags.items():
        if name.lower() not in taken and not name.startswith(("Game ", "Comment ")):
            yield name, value
    # GNU Backgammon reads a comment among the moves as a move, so they all go in the heading.
    for number, exported in enumerate(exports, start=1):
        written = [line for line, cell in _cells(exported.lines) if line.kind is not Kind.SET_UP]
        for index, comment in enumerate([exported.comment, *(line.comment for line in written)]):
            if comment:
                yield f"Comment {number}.{index}", comment


def _cells(lines: list[Line]) -> Iterator[tuple[Line, str]]:
    """GNU Backgammon takes "Beavers" to include the take, and loses a roll if none follows."""
    kinds = [*(line.kind for line in lines), None, None]
    take_is_implied = False
    for index, line in enumerate(lines):
        if line.kind is Kind.OFFER:
            cube = line.after.cube
            answer = next(at for at in range(index, len(kinds)) if kinds[at] is not Kind.OFFER)
            goes_on = kinds[answer] is Kind.TAKE and kinds[answer + 1] in _ROLLS
            take_is_implied = goes_on and cube.offer is not Offer.DOUBLE
            yield line, f" {'Beavers' if take_is_implied else 'Doubles'} => {2 * cube.value}"
        elif line.kind is not Kind.TAKE or not take_is_implied:
            yield line, _cell(line)


def _cell(line: Line) -> str:
    dice = "".join(map(str, line.dice))
    match line.kind:
        case Kind.PLAY:
            steps = zip(line.moves, line.play.steps, strict=True)
            moves = (f" {origin}/{target}{'*' * step.hit}" for (origin, target), step in steps)
            return f"{dice}:{''.join(moves)}"
        case Kind.BAD_PLAY:
            return f"{dice}: {write_illegal_play(line.after, line.side)}"
        case Kind.ROLL:
            return f"{dice}: ???"
        case Kind.SET_UP:
            return write_set_position(line.after)
    return " Takes" if line.kind is Kind.TAKE else " Drops"


def _rows(lines: list[Line], game: GameRecord) -> list[str]:
    rows: list[str] = []
    number, has_room = 0, False
    for line, cell in _cells(lines):
        if line.kind is Kind.SET_UP:
            rows.append(cell)
        elif line.side is Side.BLACK and has_room:
            rows[-1] = _row(rows[-1], cell)
        else:
            number += 1
            head = f"{number:3}) "
            rows.append(_row(head, cell) if line.side else head + cell)
        has_room = line.side is Side.WHITE and line.kind is not Kind.SET_UP
    if game.winner is Side.BLACK and has_room:
        rows[-1] = _row(rows[-1], _result(game, game.winner))
    elif game.winner is not None:
        result = _result(game, game.winner)
        rows.append(_row("", result) if game.winner else f"     {result}")
    return [row.ljust(_SHORTEST_ROW) for row in rows]


def _row(left: str, right: str) -> str:
    return f"{left:<{_RIGHT_COLUMN - 2}}  {right}"


def _result(game: GameRecord, winner: Side) -> str:
    points, length = game.points or 0, game.start.rules.length
    ending = " and the match" if 0 < length <= game.score[winner] + points else ""
    return f" Wins {points} point{'' if points == 1 else 's'}{ending}"
