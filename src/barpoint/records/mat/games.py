"""Plays the entries of a .mat file through, game by game."""

from __future__ import annotations

import re
from collections.abc import Mapping

from barpoint.records.entries import BAD_PLAYS
from barpoint.records.errors import line_cut_off, located
from barpoint.records.mat.layout import STRAY, Item, Layout, WrittenGame
from barpoint.records.mat.plays import REMARK, read_written_play, without_stray_text
from barpoint.records.mat.setups import SET_POSITION, read_illegal_play, read_set_position
from barpoint.records.match_builder import MatchBuilder
from barpoint.records.numbering import high_first
from barpoint.rules.actions import Drop, Take
from barpoint.rules.cube import Offer
from barpoint.rules.errors import BarpointError, InvalidError, excerpt
from barpoint.rules.places import Side

_OFFER = re.compile(r"(?:(?:=>|=|->|to)? *([0-9]{1,5}))?\.?")
_POINTS = re.compile(r" *(?:the game and )?([0-9]{1,9}) *(?:points?|pts?)\b")


class GameReader:
    """Reads one game into its match. `following` is the next game, whose score tells who won."""

    def __init__(
        self,
        match_builder: MatchBuilder,
        layout: Layout,
        written: WrittenGame,
        following: WrittenGame | None,
        *,
        crawford: bool | None = None,
    ) -> None:
        if written.score is None:
            raise InvalidError("score_line.cut_off", line=written.line, game=written.number)
        self.match_builder, self.layout = match_builder, layout
        self.written, self.following = written, following
        score = match_builder.score if written.is_gam else written.score
        self.builder = match_builder.begin(score, crawford=crawford)
        self.winner: Side | None = None
        self.points: int | None = None
        self.resigner: Side | None = None
        self._line, self._count = written.line, 0
        self._comments: Mapping[int, str] = {}

    def read(self, comments: Mapping[int, str]) -> None:
        """`comments` are ours, from the tags, by the number of their entry; 0 is the game's."""
        self._comments = comments
        self.builder.note(comments.get(0, ""))
        try:
            for item in self.written.items:
                self._line = item[0]
                if self._read_item(item):
                    self._count_entry()
            self._check_not_cut_off(self._line)
            self.match_builder.end(self.builder, self.winner, self.points)
        except BarpointError as error:
            line = self._line
            if line == self.layout.last_line and error.code in ("play_text", "unknown_entry"):
                raise located(line_cut_off(), line=line) from None
            raise located(error, line=line) from None

    def _count_entry(self) -> None:
        if self.builder.bad_plays:
            self.match_builder.check(self.builder)
        if self._comments:
            self._count += 1
            self.builder.note(self._comments.get(self._count, ""))

    def _read_turn(self, side: Side, dice: tuple[int, int], text: str) -> None:
        self.builder.roll(side, dice)
        try:
            play, is_stray = read_written_play(text), False
        except BarpointError as error:
            try:
                play, is_stray = read_written_play(self._without_stray_text(text)), True
            except BarpointError:
                raise error from None
        self.builder.play(play, blank_is_play=not is_stray and "?" not in text)
        if is_stray:
            self.builder.mark_stray_text()

    def _without_stray_text(self, cell: str) -> str:
        is_last = self._line == self.layout.last_line
        return without_stray_text(cell, self.written.names, is_last=is_last)

    def _read_item(self, item: Item) -> bool:
        """Read an entry, and say if it was a turn or the cube."""
        line, side, word, rest = item
        if word == ";":
            self._read_comment(rest)
        elif word == STRAY:
            self.builder.mark_stray_text()
        elif word.startswith("win"):
            self._read_result(item)
        elif word.startswith(("res", "for")):
            self.resigner = side
        elif not word.startswith("los"):  # its column is not to be trusted, and "Wins" follows
            self._read_action(self._side(line) if side is None else side, word, rest)
            return True
        return False

    def _read_action(self, side: Side, word: str, rest: str) -> None:
        builder = self.builder
        if word[2:] == ":":
            self._read_turn(side, high_first(*word[:2]), rest)
        elif word[0].isdigit():
            builder.roll(side, high_first(*word[:2]))
            builder.set_up(checkers=read_illegal_play(word, side))
        else:
            self._read_cube(side, word, rest)

    def _read_cube(self, side: Side, word: str, rest: str) -> None:
        written = REMARK.sub("", rest).strip()
        plain = _OFFER.fullmatch(written)
        offer = plain or _OFFER.fullmatch(self._without_stray_text(written))
        if offer is None:
            raise InvalidError("unknown_entry.cube_action", text=excerpt((word + rest).strip()))
        if word.startswith(("dou", "red", "bea", "rac")):
            self.builder.double(side, int(offer[1]) if offer[1] else None)
        else:
            self.builder.answer(side, Take() if word.startswith(("tak", "acc")) else Drop())
        if not plain:
            self.builder.mark_stray_text()

    def _read_comment(self, text: str) -> None:
        builder = self.builder
        if found := SET_POSITION.match(text):
            self.match_builder.count_set_up()
            checkers, cube = read_set_position(found)
            builder.set_up(checkers=checkers, cube=cube)
        elif not text.startswith("XGID="):
            builder.note(text, on_game=self.winner is not None)

    def _side(self, line: int) -> Side:
        """Whose lone entry this is, where its column does not say."""
        builder = self.builder
        if builder.cube.offer is Offer.RACCOON and builder.turn is not None:
            return builder.turn  # the take is left out, and the doubler rolls
        if builder.actor is not None or builder.entries:
            return builder.actor or Side.WHITE
        # A first line that holds one entry is the right player's, if the left one goes on below.
        later = (word for at, _, word, _ in self.written.items if at > line)
        return Side(any(word[2:] == ":" for word in later))

    def _read_result(self, item: Item) -> None:
        line, side, _, rest = item
        if self.winner is not None:
            return
        found = _POINTS.match(rest)
        if found is None and line == self.layout.last_line:
            raise line_cut_off()
        moves = self.builder.result
        self.points = int(found[1]) if found else moves.points if moves else self.builder.cube.value
        self.winner = self._infer_winner(line, "match" in rest) if side is None else side

    def _infer_winner(self, line: int, wins_match: bool) -> Side:
        """Who won, where the column of "Wins" does not say."""
        score, result = self.builder.score, self.builder.result
        after = self.following.score if self.following else None
        gained = [side for side in Side if after and after[side] > score[side]]
        length = self.match_builder.rules.length
        near = [s for s in Side if wins_match and score[s] + (self.points or 0) >= length]
        if len(gained) == 1:
            return gained[0]
        if self.layout.has_columns:
            return Side.WHITE
        if result and result.winner is not None:
            return result.winner
        if self.resigner is not None:
            return self.resigner.opponent
        if len(near) == 1:
            return near[0]
        if line in self.written.indented:
            return Side.WHITE
        raise InvalidError("columns_lost")

    def _check_not_cut_off(self, line: int) -> None:
        """A last line with no line break, whose play is wrong, has lost the end of that play."""
        last = self.builder.entries[-1].marks if self.builder.entries else ()
        if BAD_PLAYS.intersection(last) and line == self.layout.last_line and self.winner is None:
            raise line_cut_off()
