"""Writes an SGF file, as GNU Backgammon saves its own."""

from __future__ import annotations

from collections.abc import Iterator

from barpoint.records.export import Export, Kind, Line, check_exportable, export
from barpoint.records.game_record import GameRecord
from barpoint.records.model import Record
from barpoint.records.numbering import place
from barpoint.records.sgf.points import COLOURS, LETTERS
from barpoint.records.sgf.reader import TAGS
from barpoint.records.sgf.tree import escaped
from barpoint.rules.game import Game
from barpoint.rules.places import Side

_VARIATIONS = {"nackgammon": "Nackgammon", "hypergammon": "Hypergammon3"}
_WORDS = {Kind.OFFER: "double", Kind.TAKE: "take", Kind.DROP: "drop"}


def write_sgf(record: Record) -> str:
    check_exportable(record, "An SGF file")
    trees = []
    for index, game in enumerate(record.games):
        exported = export(game)
        nodes = [_root(record, index, exported)]
        for line in exported.lines:
            *others, last = _nodes(line)
            nodes += [*others, last + _text("C", line.comment)]
        trees.append("(;" + "\n;".join(nodes) + ")\n")
    return "".join(trees)


def _text(name: str, value: str) -> str:
    return f"{name}[{escaped(value)}]" if value else ""


def _root(record: Record, index: int, exported: Export) -> str:
    game, start = record.games[index], exported.start
    white, black = game.score
    parts = [
        "FF[4]GM[6]CA[UTF-8]AP[Barpoint:1]",
        f"MI[length:{record.rules.length}][game:{index}][ws:{white}][bs:{black}]",
        f"PW[{escaped(record.players[0])}]PB[{escaped(record.players[1])}]",
    ]
    if index == 0:
        date = record.date.isoformat() if record.date else record.tags.get("EventDate", "")
        headings = {"DT": date, "EV": record.event, "RO": record.round, "PC": record.site}
        headings |= {name: record.tags.get(tag, "") for name, tag in TAGS.items()}
        parts += [_text(*heading) for heading in (headings | {"GC": record.comment}).items()]
    parts.append(_text("RU", ":".join(_options(start))))
    if start.turn is None and start.cube.value > 1:
        parts.append(f"CV[{start.cube.value}]")
    return "".join([*parts, _result(game, exported), _text("C", exported.comment)])


def _options(start: Game) -> Iterator[str]:
    rules = start.rules
    options = {
        "NoCube": not rules.has_cube,
        "Crawford": rules.crawford and rules.length > 0,
        "CrawfordGame": start.crawford,
        "Jacoby": rules.jacoby,
        _VARIATIONS.get(rules.variant.name, ""): rules.variant.name in _VARIATIONS,
    }
    return (name for name, applies in options.items() if applies)


def _result(game: GameRecord, exported: Export) -> str:
    if game.winner is None:
        return ""
    # Without the R, GNU Backgammon ends a game only on a drop or on a legal last play.
    last = exported.lines[-1] if exported.lines else None
    ended = last and last.kind in (Kind.PLAY, Kind.DROP) and last.after.result
    return f"RE[{COLOURS[game.winner]}+{game.points or 0}{'' if ended else 'R'}]"


def _nodes(line: Line) -> list[str]:
    colour, dice = COLOURS[line.side], "".join(map(str, line.dice))
    match line.kind:
        case Kind.PLAY:
            letters = "".join(LETTERS[line.side][at] for move in line.moves for at in move)
            return [f"{colour}[{dice}{letters}]"]
        case Kind.ROLL:
            return [f"PL[{colour}]DI[{dice}]"]
        case Kind.BAD_PLAY:
            return [f"PL[{colour}]DI[{dice}]", _board(line.after, line.side.opponent)]
        case Kind.SET_UP:
            cube = line.after.cube
            owner = "c" if cube.owner is None else COLOURS[cube.owner].lower()
            return [_board(line.after, line.side), f"CV[{cube.value}]", f"CP[{owner}]"]
    return [f"{colour}[{_WORDS[line.kind]}]"]


def _board(game: Game, turn: Side) -> str:
    node = f"PL[{COLOURS[turn]}]AE[a:y]"
    for side, checkers in zip(Side, game.position.counts, strict=True):
        points = "".join(f"[{LETTERS[side][at]}]" * checkers[place(at)] for at in range(1, 26))
        node += f"A{COLOURS[side]}{points}" if points else ""
    return node
