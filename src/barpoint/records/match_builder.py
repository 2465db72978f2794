"""Gathers the games of a file into a match, and checks one against the next."""

from __future__ import annotations

from dataclasses import replace

from barpoint.records import limits
from barpoint.records.entries import Mark
from barpoint.records.game_builder import GameBuilder
from barpoint.records.game_record import GameRecord
from barpoint.records.limits import Usage, too_many
from barpoint.rules.actions import Beaver, Raccoon
from barpoint.rules.errors import InvalidError
from barpoint.rules.game import Game
from barpoint.rules.places import Side
from barpoint.rules.terms import MAX_CUBE, Rules, is_cube_value
from barpoint.rules.variant import Variant

# Lengths from here up are how programs write "no length".
_UNLIMITED = 9999


def rules_as_written(
    variant: Variant,
    length: int,
    *,
    crawford: bool = True,
    jacoby: bool = False,
    beavers: bool = False,
    cube_limit: int = MAX_CUBE,
) -> Rules:
    """Programs leave their money options switched on in a match, where they mean nothing."""
    length = 0 if length >= _UNLIMITED else length
    return Rules(
        variant=variant,
        length=length,
        crawford=crawford or not length,
        jacoby=jacoby and not length,
        beavers=beavers and not length,
        cube_limit=cube_limit if is_cube_value(cube_limit) else MAX_CUBE,
    )


class MatchBuilder:
    def __init__(
        self, rules: Rules, usage: Usage, most_bad_plays: int = limits.MAX_BAD_PLAYS
    ) -> None:
        self.rules, self._usage = rules, usage
        self._most_bad_plays = most_bad_plays
        self.games: list[GameRecord] = []
        self.bad_plays = 0
        self._opening = Game.start(rules)
        self._entries = 0
        self._due: tuple[int, int] | None = None  # the score that the last game should lead to
        self._had_crawford = False
        self._counted_bad_plays = 0

    @property
    def score(self) -> tuple[int, int]:
        """The score that the games so far lead to."""
        return self._due or (0, 0)

    @property
    def is_won(self) -> bool:
        return 0 < self.rules.length <= max(self.score)

    def begin(self, score: tuple[int, int], *, crawford: bool | None = None) -> GameBuilder:
        """A new game. Unless the file says, the first at match point is the Crawford game."""
        self._usage.check(len(self.games) + 1, self._entries)
        rules, length = self.rules, self.rules.length
        white, black = (min(points, length - 1) if length else points for points in score)
        at_match_point = (white == length - 1) != (black == length - 1)
        crawford = not self._had_crawford if crawford is None else crawford
        crawford = crawford and at_match_point and rules.crawford and rules.has_cube
        self._had_crawford |= at_match_point
        start = replace(self._opening, score=(white, black), crawford=crawford)
        return GameBuilder(start, score)

    def check(self, builder: GameBuilder) -> None:
        """Refuse a game that has outgrown the limits. Judging a bad play is slow, so ask often."""
        bad_plays = self.bad_plays + builder.bad_plays
        self._usage.bad_plays += bad_plays - self._counted_bad_plays
        self._counted_bad_plays = bad_plays
        if self._usage.bad_plays > limits.MAX_BAD_PLAYS_IN_FILE:
            raise too_many("bad_plays", limits.MAX_BAD_PLAYS_IN_FILE)
        if bad_plays > self._most_bad_plays:
            raise InvalidError("too_many_bad_plays", limit=limits.MAX_BAD_PLAYS)
        self._usage.check(0, self._entries + len(builder.entries))

    def count_set_up(self) -> None:
        """Set-ups in a row make one entry, so the limit on entries does not bound them."""
        self._usage.set_ups += 1
        if self._usage.set_ups > limits.MAX_SET_UPS:
            raise too_many("set_ups", limits.MAX_SET_UPS)

    def end(
        self, builder: GameBuilder, winner: Side | None = None, points: int | None = None
    ) -> None:
        self.check(builder)
        game = builder.finish(winner, points)
        if self._due not in (None, game.score) or game.score != game.start.score:
            game = replace(game, marks=(*game.marks, Mark.SCORE_DIFFERS))
        if winner is None and builder.result:
            winner, points = builder.result.winner, builder.result.points
        white, black = (game.score[side] + (points or 0) * (side is winner) for side in Side)
        self._due = white, black
        self._entries += len(game.entries)
        self.bad_plays += builder.bad_plays
        self.games.append(game)

    def finish(self) -> tuple[GameRecord, ...]:
        """The games, under rules that allow the beavers and raccoons that they show."""
        if not self.games:
            raise InvalidError("no_games")
        self._usage.games += len(self.games)
        self._usage.entries += self._entries
        rules = self.rules
        if rules.length:
            return tuple(self.games)
        kinds = {type(entry.action) for game in self.games for entry in game.entries}
        rules = replace(rules, beavers=rules.beavers or Beaver in kinds, raccoons=Raccoon in kinds)
        return tuple(replace(game, start=replace(game.start, rules=rules)) for game in self.games)
