"""Reads the games of an SGF file. GNU Backgammon's analysis in it is passed over."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import chain

from barpoint.records.board import Board
from barpoint.records.faults import fault, located
from barpoint.records.headings import read_date, read_variant
from barpoint.records.model import Record
from barpoint.records.scorer import Scorer
from barpoint.records.sgf.points import POINTS, SIDES
from barpoint.records.sgf.tree import Node, line_at, main_lines, value, values
from barpoint.records.sheet import Sheet, rules_as_written
from barpoint.rules.actions import Drop, Take
from barpoint.rules.cube import Cube
from barpoint.rules.errors import BarpointError, quoted
from barpoint.rules.places import Side
from barpoint.rules.terms import MAX_CUBE, Rules

TAGS = {"AN": "Transcriber", "WR": "Player 1 Elo", "BR": "Player 2 Elo"}

_TURN = re.compile(r"\s*\[\s*([1-6])([1-6])((?:[a-z]{2}){0,8})\s*\]")
_RESULT = re.compile(r"([WB])(?:\+([0-9]{1,9})?)?")
_NUMBER = re.compile(r"(length|ws|bs):\s*([0-9]{1,6})\s*")
_SET_UP = frozenset(("AE", "AW", "AB", "CV", "CP"))


def read_sgf(text: str) -> Record:
    games = main_lines(text)
    first = next(games)
    root = {name: value(written) for name, written in first[0][1].items()}
    try:
        sheet = Sheet(_rules(first[0][1]))
    except BarpointError as error:
        raise located(error, line=line_at(text, first[0][0])) from None
    for nodes in chain([first], games):
        _read_game(sheet, nodes, text)
    date = read_date(root.get("DT", ""))
    tags = {tag: root[name] for name, tag in TAGS.items() if name in root}
    return Record(
        sheet.finish(),
        (root.get("PW", "White"), root.get("PB", "Black")),
        event=root.get("EV", ""),
        round=root.get("RO", ""),
        site=root.get("PC", ""),
        date=date,
        comment=root.get("GC", ""),
        tags=tags | ({"EventDate": root["DT"]} if "DT" in root and not date else {}),
    )


def _match_info(root: dict[str, str]) -> dict[str, int]:
    found = (_NUMBER.fullmatch(item) for item in values(root.get("MI", "")))
    return {item[1]: int(item[2]) for item in found if item}


def _rules(root: dict[str, str]) -> Rules:
    if value(root.get("GM", "")).strip() != "6":
        raise fault("not_backgammon", "This SGF file is of another game than backgammon (GM[6]).")
    options = value(root.get("RU", "")).split(":")
    return rules_as_written(
        read_variant(next((option for option in options if "gammon" in option), "")),
        _match_info(root).get("length", 0),
        crawford="Crawford" in options or "CrawfordGame" in options,
        jacoby="Jacoby" in options,
        cube_limit=1 if "NoCube" in options else MAX_CUBE,
    )


def _read_game(sheet: Sheet, nodes: list[Node], text: str) -> None:
    offset, root = nodes[0]
    try:
        scorer = _begin(sheet, root)
        turn = None
        for offset, node in nodes[1:]:  # noqa: B007 - the offset is for the refusal
            if "PL" in node:
                turn = _side(value(node["PL"]))
            _read_node(scorer, node, turn)
            if scorer.bad_plays:
                sheet.check(scorer)
        result = _RESULT.match(value(root.get("RE", "")).strip().upper())
        if result:
            sheet.end(scorer, SIDES[result[1]], int(result[2] or scorer.cube.value))
        else:
            sheet.end(scorer)
    except BarpointError as error:
        raise located(error, line=line_at(text, offset)) from None


def _begin(sheet: Sheet, root: dict[str, str]) -> Scorer:
    numbers = _match_info(root)
    score = numbers.get("ws", sheet.score[0]), numbers.get("bs", sheet.score[1])
    # Not every program flags the Crawford game, but after a first game the scores show it.
    flagged = "CrawfordGame" in root.get("RU", "")
    scorer = sheet.begin(score, crawford=None if sheet.games and not flagged else flagged)
    if "CV" in root:  # automatic doubles
        scorer.cube = Cube(_cube_value(root["CV"]))
        scorer.start = replace(scorer.start, cube=scorer.cube)
    scorer.note(value(root.get("C", "")))
    return scorer


def _read_node(scorer: Scorer, node: dict[str, str], turn: Side | None) -> None:
    if not _SET_UP.isdisjoint(node):
        scorer.set_up(board=_board(scorer.board, node), cube=_cube(scorer.cube, node), turn=turn)
    if "W" in node:
        _read_move(scorer, Side.WHITE, node["W"])
    elif "B" in node:
        _read_move(scorer, Side.BLACK, node["B"])
    elif "DI" in node:
        roller = next(side for side in (turn, scorer.turn, Side.WHITE) if side is not None)
        if found := _TURN.fullmatch(node["DI"]):
            _roll(scorer, roller, found)
    if "C" in node:
        scorer.note(value(node["C"]))


def _read_move(scorer: Scorer, side: Side, written: str) -> None:
    if found := _TURN.fullmatch(written):
        _roll(scorer, side, found)
        points = [POINTS[side][letter] for letter in found[3]]
        scorer.play(list(zip(points[::2], points[1::2], strict=True)))
    elif (word := value(written).strip().lower()) in ("double", "beaver", "raccoon"):
        scorer.double(side)
    elif word in ("take", "drop"):
        scorer.answer(side, Take() if word == "take" else Drop())
    elif not word.startswith("resign"):
        raise fault(
            "unknown_entry", f"{quoted(word)} is not a roll with its play, or a cube action."
        )


def _roll(scorer: Scorer, side: Side, found: re.Match[str]) -> None:
    first, second = int(found[1]), int(found[2])
    dice = (first, second) if first > second else (second, first)
    if scorer.dice != dice or scorer.turn is not side:  # dice may be set, and then played
        scorer.roll(side, dice)


def _side(letter: str) -> Side:
    if letter.upper() not in SIDES:
        raise fault("unknown_entry", f"{quoted(letter)} is not a side: SGF has W and B.")
    return SIDES[letter.upper()]


def _board(before: Board, node: dict[str, str]) -> Board:
    board = [checkers[:] for checkers in before]
    for letter in _letters(node.get("AE", "")):
        for side in Side:
            board[side][POINTS[side][letter]] = 0
    for colour, side in SIDES.items():
        for letter in _letters(node.get(f"A{colour}", "")):
            board[side][POINTS[side][letter]] += 1
    return board


def _letters(written: str) -> list[str]:
    """The points of a list such as `[a][c:e]`."""
    letters = []
    for item in values(written):
        if not re.fullmatch("[a-z](:[a-z])?", item):
            raise fault("unknown_entry", f"{quoted(item)} is not a point: they run from a to y.")
        letters += [chr(code) for code in range(ord(item[0]), ord(item[-1]) + 1)]
    return letters


def _cube(before: Cube, node: dict[str, str]) -> Cube:
    owner = SIDES.get(value(node["CP"]).upper()) if "CP" in node else before.owner
    return Cube(_cube_value(node["CV"]) if "CV" in node else before.value, owner)


def _cube_value(written: str) -> int:
    text = value(written).strip()
    if not re.fullmatch("[0-9]{1,6}", text):
        raise fault("unknown_entry", f"{quoted(text)} is not a value of the cube.")
    return int(text)
