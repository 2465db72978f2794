"""Cuts the text of a .mat file into headings, games and entries, with no regard to the board."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from barpoint.records.errors import kept_aside
from barpoint.records.limits import MAX_COMMENT, MAX_ENTRIES, MAX_GAMES, MAX_TEXT, too_many
from barpoint.records.mat.gam import FIRST_ROW, gam_names, heading_lines
from barpoint.records.mat.plays import without_stray_text
from barpoint.records.mat.tags import TAG
from barpoint.rules.errors import BarpointError, InvalidError, excerpt
from barpoint.rules.places import Side

MAX_LINE = 2000
_MAX_BREAKS = 2 * MAX_ENTRIES
_LONGEST_TAG = 3 * MAX_COMMENT
_SAMPLE = 1 << 16  # characters
_SHORT_INDENT = 8
_RIGHT_COLUMN = 15  # a lone entry that starts here or later is the right player's

LENGTH = re.compile(
    r"^[ \t>]*+(?:([0-9]{1,6})[ \t-]*+points?[ \t]++match\b.*"
    r"|(?:unlimited match|money (?:game|session))[ \t]*+)$",
    re.IGNORECASE | re.MULTILINE,
)
GAME = re.compile(
    r"^[ \t>]*+game[ \t]++([0-9]{1,5})[ \t:.,-]*+(?:\(.{0,40}\)|crawford(?: game)?)?[ \t]*+$",
    re.IGNORECASE | re.MULTILINE,
)
_SCORE = re.compile(r"(.*?) ?: ?([0-9]{1,6}) (.*?) ?: ?([0-9]{1,6})")
_NUMBER = re.compile(r" *[0-9]{1,4}\)")
_SECOND_NUMBER = re.compile(r" (?=[0-9]{1,4}\))")
_QUOTING = re.compile(r"^(?:> ?)++", re.MULTILINE)
_OPENING = re.compile(
    r"[ )]([1-6][1-6]:(?: *illegal play *\(.{0,400}?; *\))?"
    r"|(?:(?:re)?doubles?|beavers?|raccoons?|takes?|accepts?|drops?|pass(?:es)?|rejects?"
    r"|wins?|loss?es|resigns?|resigned|forfeits?)\b)"
)
_MOVE_LIKE = re.compile(
    r"[0-9]/|/[0-9]|=>|^[0-9]+\W*$|[1-6]{2}:(?: |$)|Wins [0-9]|\) +(?:Takes|Drops)"
)
STRAY = "stray"

# An entry is (line, side, opening word, the rest), in lower case. Its side is None where the
# layout does not show it. A comment's opening word is ";", and its text keeps its case.
# A cell that holds only stray text has the word STRAY.
Item = tuple[int, Side | None, str, str]


@dataclass
class WrittenGame:
    line: int
    number: int
    names: tuple[str, str] | None = None
    score: tuple[int, int] | None = None
    items: list[Item] = field(default_factory=list)
    has_result: bool = False
    length: int | None = None  # if it is given between the game before and this one
    is_gam: bool = False  # a .gam file gives no length and no score
    indented: set[int] = field(default_factory=set)  # lines that begin in a narrow left column
    error: BarpointError | None = None


def plain_spaces(text: str) -> str:
    return text.replace("\xa0", " ").replace("\u3000", "  ")


class Layout:
    def __init__(self, text: str) -> None:
        if len(text) > MAX_TEXT:
            raise too_many("moves_text", MAX_TEXT)
        if text.count("\n") + text.count("\t") > _MAX_BREAKS:
            raise too_many("breaks", _MAX_BREAKS)
        text = plain_spaces(text)
        first = GAME.search(text) or FIRST_ROW.search(text)
        if first and first[0].startswith(">"):
            text = _QUOTING.sub("", text)  # a match quoted in a reply
        # Runs of spaces that differ in length are as the writer left them, however short.
        gaps = set(re.findall("  +", text[:_SAMPLE]))
        self.has_spaces = len(gaps) > 1 and "\t" not in text
        text = text.expandtabs()
        self.heading: list[str] = []  # the tags and comments above the first game
        self.games: list[WrittenGame] = []
        self._length: int | None = None
        self._entries = 0
        self._unnumbered = set() if first and first.re is GAME else heading_lines(text)
        self.last_line = text.count("\n") + 1
        # Web pages and some editors squeeze runs of spaces, and mail may drop the indentation.
        self.has_columns = re.search(r" {10}\S", text) is not None and "\n " in text
        for number, line in enumerate(text.split("\n"), start=1):
            if line:
                self._try_line(number, line.rstrip())

    def _count(self, entries: int) -> None:
        self._entries += entries
        if self._entries > MAX_ENTRIES:
            raise too_many("entries", MAX_ENTRIES)

    def _try_line(self, number: int, line: str) -> None:
        """A fault is kept with its game, since the file may hold other matches."""
        if len(line) > _LONGEST_TAG:
            line = line[:_LONGEST_TAG] + line[-len('" ]') :]  # it would be cut short in the end
        try:
            self._read_line(number, line)
        except BarpointError as error:
            self.games[-1].error = self.games[-1].error or kept_aside(error)

    def _read_line(self, number: int, line: str) -> None:
        game = self.games[-1] if self.games else None
        if game and len(line) > MAX_LINE and not line.startswith(";"):
            raise InvalidError("line_too_long", line=number)
        if game and game.items and _NUMBER.match(line):
            if not game.error:
                self._read_entries(game, number, line)
        elif not (text := line.strip()):
            return
        elif found := GAME.fullmatch(text):
            self._begin(WrittenGame(number, int(found[1])))
        elif number in self._unnumbered:
            self._begin_unnumbered(number, line)
        elif (found := LENGTH.fullmatch(text)) and not self._is_score_line(game, line):
            self._length = int(found[1] or 0)
        elif game is None:
            # Text above the match that is neither a tag nor a comment came with the mail.
            if text.startswith((";", "#")) or TAG.fullmatch(text):
                self.heading.append(text[text[0] in ";#" :].strip())
                self._count(1)
        elif text.startswith(";") or (text.startswith("#") and game.score):
            game.items.append((number, None, ";", text[1:].strip()))
            self._count(1)
        elif not game.error:
            self._read_game_line(game, number, line)

    def _is_score_line(self, game: WrittenGame | None, line: str) -> bool:
        return game is not None and game.score is None and self._score(line) is not None

    def _begin(self, game: WrittenGame) -> None:
        if len(self.games) >= MAX_GAMES:
            raise too_many("games", MAX_GAMES)
        game.length, self._length = self._length, None
        self.games.append(game)

    def _begin_unnumbered(self, number: int, line: str) -> None:
        """A game with no "Game" line: above its first row is a score, or the names of a .gam."""
        self._begin(game := WrittenGame(number, len(self.games) + 1))
        if self._score(line) or LENGTH.fullmatch(line.strip()):
            self._read_game_line(game, number, line)
        else:
            game.is_gam, game.score = True, (0, 0)
            game.names = gam_names(line, number)

    def _read_game_line(self, game: WrittenGame, number: int, line: str) -> None:
        numbered = _NUMBER.match(line)
        if game.score is None and (found := self._score(line)):
            game.names, game.score = (found[1], found[3]), (int(found[2]), int(found[4]))
        elif game.score is None:
            raise InvalidError("score_line", line=number, game=game.number)
        elif numbered or (_OPENING.match(" " + line.lower().strip()) and not game.has_result):
            self._read_entries(game, number, line)
        elif game.names and all(name in line for name in game.names) and self._score(line):
            self._begin(WrittenGame(number, game.number + 1))  # its "Game" line is lost
            self._read_game_line(self.games[-1], number, line)
        elif game.has_result:
            return  # a signature, or a second "Wins"
        elif _MOVE_LIKE.search(line.strip()):
            raise InvalidError("stray_moves", line=number, text=excerpt(line.strip()))

    @staticmethod
    def _score(line: str) -> re.Match[str] | None:
        fits = len(line) <= MAX_LINE // 5 and not _NUMBER.match(line)
        return _SCORE.fullmatch(" ".join(line.split())) if fits else None

    def _read_entries(self, game: WrittenGame, number: int, line: str) -> None:
        if line.count(")") > line.count("(") + 1:  # a line break is missing
            first, *others = _SECOND_NUMBER.split(line.lstrip())
            if others:
                indent = line[: len(line) - len(line.lstrip())]
                for part in (indent + first, *others):
                    self._read_row(game, number, part)
                return
        self._read_row(game, number, line)

    def _read_row(self, game: WrittenGame, number: int, line: str) -> None:
        lead, *parts = _OPENING.split(" " + line.lower())
        side: Side | None = Side.WHITE
        if lead.strip(" 0123456789)"):
            cell = _NUMBER.sub("", lead, count=1).strip()
            if without_stray_text(cell, game.names, is_last=number == self.last_line).strip():
                raise InvalidError("unknown_entry", line=number, text=excerpt(cell))
            game.items.append((number, None, STRAY, ""))
            self._count(1)
            is_beside = len(parts) == 2 and len(lead) >= _RIGHT_COLUMN and self.has_columns
            side = Side.WHITE if len(parts) > 2 else Side.BLACK if is_beside else None
        elif len(lead) >= _RIGHT_COLUMN and self.has_columns:
            side = Side.BLACK
        elif len(parts) == 2 and not (self.has_columns and lead):
            side = None
        if side is None and self.has_spaces and 2 <= len(lead) < _SHORT_INDENT and not lead.strip():
            game.indented.add(number)
        for index in range(0, len(parts), 2):
            game.items.append((number, side, parts[index], parts[index + 1]))
            side = Side.BLACK
        self._count(len(parts) // 2)
        game.has_result = game.has_result or "wins" in parts or "win" in parts
