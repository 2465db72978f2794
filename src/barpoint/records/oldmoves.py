"""What the FIBS server answers to `oldmoves`: a heading for each game, and a line for each turn."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, zip_longest

from barpoint.records.errors import kept_aside, line_at, line_cut_off, located
from barpoint.records.game_builder import GameBuilder
from barpoint.records.limits import MAX_GAMES, MAX_TEXT, Usage, too_many
from barpoint.records.match_builder import MatchBuilder, rules_as_written
from barpoint.records.model import Record
from barpoint.records.numbering import BAR_POINT, Move, high_first, play_of
from barpoint.rules.actions import Drop, Take
from barpoint.rules.errors import BarpointError, InvalidError, excerpt
from barpoint.rules.places import Side
from barpoint.rules.typography import hyphenated
from barpoint.rules.variants.western import BACKGAMMON

SCORE_LINE = re.compile(
    r"Score is[ \t]++([0-9]{1,6}) ?- ?([0-9]{1,6})[ \t]++in an?[ \t]++([0-9]{1,6}|(?=[umi]))",
    re.IGNORECASE,
)

_NAMES = re.compile(
    r"[^\n]*+[\s>]++([^\n]{1,400}?)[ \t]++is X[ \t]*+-[ \t]*+([^\n]{1,400}?)[ \t]++is O\b",
    re.IGNORECASE,
)
# Lines of neither kind are the server's other talk.
_LINE = re.compile(
    r"^[ \t>]*+(?:([XO])[ \t]*+:"
    r"|(?=[^\n]{0,9}\([1-6] [1-6]\)|(?:bar|[0-9]{1,2})-(?:off|[0-9]{1,2})(?!\S)))([^\n]*+)",
    re.IGNORECASE | re.MULTILINE,
)
_TURN = re.compile(r"\( ?([1-6])[ ,-]?([1-6]) ?\) ?(.*)")
_STEP = re.compile(r"(bar|b|[0-9]{1,2})[-/](off|home|o|[0-9]{1,2})\*?,?")
_NO_MOVE = re.compile(r"(?:can(?:.?t| ?not) move\.?)?")
_WINS = re.compile(r"wins\b(?:\D{0,20}([0-9]{1,6}) points?)?")
_LONGEST_LINE = 200


@dataclass
class _Game:
    start: int
    end: int
    length: int
    names: tuple[str, str]  # X's and O's
    score: tuple[int, int]


def read_oldmoves(text: str) -> Iterator[Record | BarpointError]:
    if len(text) > MAX_TEXT:
        raise too_many("moves_text", MAX_TEXT)
    text, usage = hyphenated(text), Usage()
    for games in _matches(_games(text)):
        try:
            yield _read_match(text, games, usage)
        except BarpointError as error:
            yield kept_aside(error)


def _games(text: str) -> Iterator[_Game]:
    headings = list(islice(SCORE_LINE.finditer(text), MAX_GAMES + 1))
    if len(headings) > MAX_GAMES:
        raise too_many("games", MAX_GAMES)
    for heading, following in zip_longest(headings, headings[1:]):
        end = following.start() if following else len(text)
        names = _NAMES.match(text, heading.end(), end)
        if names is None:
            line, example = line_at(text, heading.start()) + 1, "Ann is X - Bob is O"
            raise InvalidError("names_line", line=line, example=example)
        score = int(heading[1]), int(heading[2])
        yield _Game(names.end(), end, int(heading[3] or 0), (names[1], names[2]), score)


def _matches(games: Iterator[_Game]) -> Iterator[list[_Game]]:
    match = [next(games)]
    for game in games:
        last = match[-1]
        is_same = (set(game.names), game.length) == (set(last.names), last.length)
        # Some programs write 0-0 above every game of a money session.
        goes_on = sum(game.score) > sum(last.score) or not (game.length or any(last.score))
        if not (is_same and goes_on):
            yield match
            match = []
        match.append(game)
    yield match


def _read_match(text: str, games: list[_Game], usage: Usage) -> Record:
    first = games[0]
    try:
        match_builder = MatchBuilder(rules_as_written(BACKGAMMON, first.length), usage)
    except BarpointError as error:
        raise located(error, line=line_at(text, first.start) - 1) from None
    for game, following in zip_longest(games, games[1:]):
        x = Side.WHITE if game.names[0] == first.names[0] else Side.BLACK
        score = game.score[::-1] if x else game.score
        # The server gives the two scores in either order.
        is_due = match_builder.games and match_builder.score in (score, score[::-1])
        builder = match_builder.begin(match_builder.score if is_due else score)
        _GameReader(match_builder, builder, {"x": x, "o": x.opponent}).read(text, game, following)
    return Record(match_builder.finish(), first.names)


class _GameReader:
    def __init__(
        self, match_builder: MatchBuilder, builder: GameBuilder, sides: dict[str, Side]
    ) -> None:
        self.match_builder, self.builder, self.sides = match_builder, builder, sides
        self.winner: Side | None = None
        self.points: int | None = None
        self.resigner: Side | None = None

    def read(self, text: str, game: _Game, following: _Game | None) -> None:
        for line in _LINE.finditer(text, game.start, game.end):
            is_last, bad_plays = line.end() == len(text), self.builder.bad_plays
            try:
                self._read_line(line[1], " ".join(line[2][:_LONGEST_LINE].lower().split()))
                self.match_builder.check(self.builder)
            except BarpointError as error:
                refusal = line_cut_off() if is_last else error
                raise located(refusal, line=line_at(text, line.start(2))) from None
            if is_last and self.builder.bad_plays > bad_plays:
                raise located(line_cut_off(), line=line_at(text, line.start(2)))
        result = self.builder.result
        winner = result.winner if result and self.winner is None else self.winner
        self.match_builder.end(self.builder, winner, self._points(following))

    def _points(self, following: _Game | None) -> int:
        """The format leaves them out. Only the next score tells what a resignation gave."""
        builder = self.builder
        if self.points is not None:
            return self.points
        if builder.result:
            return builder.result.points
        gained = sum(following.score) - sum(builder.score) if following else 0
        return gained if gained > 0 else builder.cube.value

    def _read_line(self, letter: str | None, words: str) -> None:
        if letter is None:
            raise InvalidError("stray_moves", text=excerpt(words))
        side, builder = self.sides[letter.lower()], self.builder
        if turn := _TURN.fullmatch(words):
            builder.roll(side, high_first(turn[1], turn[2]))
            builder.play(play_of(_moves(turn[3])), blank_is_play=bool(turn[3]))
            self.resigner = None
        elif wins := _WINS.match(words):
            self.winner, self.points = side, int(wins[1]) if wins[1] else None
        elif words.startswith(("wants to resign", "resigns")):
            self.resigner = side
        elif words.startswith(("doubles", "redoubles", "beavers", "raccoons", "otters")):
            builder.double(side)
        elif not words.startswith(("accepts", "rejects", "takes", "drops", "passes", "gives up")):
            raise InvalidError("unknown_entry", text=excerpt(words))
        elif self.resigner is side.opponent:
            self.winner, self.resigner = side if words.startswith("accepts") else None, None
        else:
            builder.answer(side, Take() if words.startswith(("accepts", "takes")) else Drop())


def _moves(text: str) -> list[Move]:
    """The server numbers one board for both sides, and other writers each side's own."""
    if _NO_MOVE.fullmatch(text):
        return []
    moves = []
    for word in text.split():
        ends = step.groups() if (step := _STEP.fullmatch(word)) else ("", "")
        origin, target = (int(at) if at.isdigit() else None for at in ends)
        if (origin is None and target is None) or max(origin or 0, target or 0) > BAR_POINT:
            raise InvalidError("play_text.oldmoves", text=excerpt(word))
        moves.append(_homeward(origin, target))
    return moves


def _homeward(origin: int | None, target: int | None) -> Move:
    """A step in its mover's numbering, whichever way it was written. None is the bar, or off."""
    if origin is None:
        return BAR_POINT, max(target or 0, BAR_POINT - (target or 0))
    if target is None:
        return min(origin, BAR_POINT - origin), 0
    return (origin, target) if origin > target else (BAR_POINT - origin, BAR_POINT - target)
