"""Takes down one game as a file tells it, and marks what is untidy. Every reader uses it."""

from __future__ import annotations

from dataclasses import replace

from barpoint.records.entries import Entry, Mark, Setup, joined
from barpoint.records.game_record import GameRecord
from barpoint.records.judging import judge
from barpoint.records.limits import MAX_COMMENT, too_many
from barpoint.rules.actions import Action, Beaver, Double, Drop, Raccoon, Roll, Take
from barpoint.rules.cube import Cube, Offer
from barpoint.rules.game import Game
from barpoint.rules.ids.signed import Checkers
from barpoint.rules.places import OFF, Side
from barpoint.rules.play import Play
from barpoint.rules.position import Position
from barpoint.rules.referee import why_no_double
from barpoint.rules.result import Ending, Result
from barpoint.rules.transitions import finish


class GameBuilder:
    """Dice are given high die first."""

    def __init__(self, start: Game, score: tuple[int, int]) -> None:
        self.start, self.score = start, score
        self.position = start.position
        self.entries: list[Entry] = []
        self.cube = start.cube
        self.turn: Side | None = None  # None where either side may be next
        self.dice: tuple[int, int] | None = None  # rolled, and not yet played
        self.result: Result | None = None  # as the moves have it
        self.comment = ""
        self.bad_plays = 0
        self._marks: tuple[Mark, ...] = ()
        self._blank = False  # whether the dice wait because the file gave no move for them

    @property
    def checkers(self) -> Checkers:
        return self.position.checkers(Side.WHITE), self.position.checkers(Side.BLACK)

    @property
    def actor(self) -> Side | None:
        """Who should act next."""
        answers = self.dice or self.cube.offer in (Offer.DOUBLE, Offer.RACCOON)
        return self.turn.opponent if answers and self.turn is not None else self.turn

    def roll(self, side: Side, dice: tuple[int, int]) -> None:
        if self.dice or self.cube.offer:
            self._settle()
        marks, self.result = self._turn_marks(side), None
        # The opening roll has White's die first.
        is_reversed = side is Side.BLACK and self.start.turn is None and not self.entries
        self.entries.append(Entry(side, Roll(*(dice[::-1] if is_reversed else dice)), marks))
        self.turn, self.dice, self._blank = side, dice, False

    def play(self, written: Play, *, blank_is_play: bool = True) -> None:
        """Play the dice. With no moves where some exist, the roll waits: it may be the last."""
        side, dice = self.turn, self.dice
        assert side is not None
        assert dice is not None
        play, after, mark = judge(self.position, side, dice, written)
        if mark and not written.steps:
            self._blank = blank_is_play
            return
        self.bad_plays += mark is not None
        self.entries.append(Entry(side, play, (mark,) if mark else ()))
        self.position, self.turn, self.dice = after, side.opponent, None
        self._end_if_borne_off(side)

    def double(self, side: Side, to: int | None = None) -> None:
        """An offer, which is a beaver or a raccoon if it answers one. `to` is its written value."""
        if self.cube.offer and (side is self.actor or self.cube.offer is not Offer.DOUBLE):
            self.answer(side, Beaver() if self.cube.offer is Offer.DOUBLE else Raccoon())
            return
        if self.dice:
            self._settle()
        if to is not None:
            self._infer_automatic_doubles(to)
        marks = self._turn_marks(side)
        game = self._game(side, Cube(self.cube.value, self.cube.owner))
        objection = why_no_double(game)
        # Players do offer dead cubes, and nothing comes of it.
        if self.cube.offer or (objection and objection.code != "dead_cube"):
            marks += (Mark.ILLEGAL_CUBE,)
        self.entries.append(Entry(side, Double(), marks))
        self.turn, self.result, self.cube = side, None, game.replay(Double()).cube

    def answer(self, side: Side, action: Action, *, missing: bool = False) -> None:
        """Take, drop, beaver or raccoon. The side is the one that had to, if any did."""
        if self.dice:
            self._settle()
        if not self.cube.offer:
            self.entries.append(Entry(side, action, (Mark.ILLEGAL_CUBE,)))
            return
        redoubles = isinstance(action, Beaver | Raccoon)
        forbidden = redoubles and (self.start.rules.length > 0 or self.cube.offer is Offer.RACCOON)
        marks = (Mark.ILLEGAL_CUBE,) if forbidden or missing else ()
        self.entries.append(Entry(self.actor, action, marks))
        after = self._game(self.turn, self.cube).replay(action)
        self.cube = after.cube
        if isinstance(action, Drop):
            self.result = after.result

    def set_up(
        self,
        *,
        checkers: Checkers | None = None,
        cube: Cube | None = None,
        turn: Side | None = None,
    ) -> None:
        """Put the checkers or the cube somewhere else. After a roll, that is an illegal play."""
        if self.cube.offer:
            self._settle()
        position = Position(*(checkers or self.checkers), variant=self.start.variant)
        self.position, self.cube = position, cube or self.cube
        mark = Mark.ILLEGAL_PLAY if self.dice else Mark.BOARD_SET
        mover = self.turn if self.dice else None
        if mover is not None:
            turn = mover.opponent
        turn = next(side for side in (turn, self.turn, Side.WHITE) if side is not None)
        if not self.entries:
            self.start = replace(
                self.start, position=position, turn=turn, cube=self.cube, first_turn=False
            )
        elif not self.dice and isinstance((last := self.entries[-1]).action, Setup):
            self.entries[-1] = last._replace(action=Setup(position, turn, self.cube))
        else:
            self.entries.append(Entry(mover, Setup(position, turn, self.cube), (mark,)))
        self.turn, self.dice, self.result = None, None, None
        if mover is not None:
            self._end_if_borne_off(mover)

    def start_cube_at(self, value: int) -> None:
        """Where automatic doubles have raised it."""
        self.cube = Cube(value)
        self.start = replace(self.start, cube=self.cube)

    def note(self, text: str, *, on_game: bool = False) -> None:
        """Add a comment to the last entry, or to the game if there is none yet."""
        if not text:
            return
        if self.entries and not on_game:
            comment = joined(self.entries[-1].comment, text)
            self.entries[-1] = self.entries[-1]._replace(comment=comment)
        else:
            comment = self.comment = joined(self.comment, text)
        if len(comment) > MAX_COMMENT:
            raise too_many("comment", MAX_COMMENT)

    def mark_stray_text(self) -> None:
        """Mark the last entry, or the game if there is none yet."""
        if not self.entries:
            self._marks = (Mark.STRAY_TEXT,)
        elif Mark.STRAY_TEXT not in (last := self.entries[-1]).marks:
            self.entries[-1] = last._replace(marks=(*last.marks, Mark.STRAY_TEXT))

    def finish(self, winner: Side | None = None, points: int | None = None) -> GameRecord:
        """The game, with the result that the file gives it."""
        if self.dice:
            last = self.entries.pop()
            self.entries.append(last._replace(marks=(*last.marks, Mark.UNPLAYED_ROLL)))
        ending = self.result.ending if self.result else Ending.RESIGNED
        return GameRecord(
            self.start,
            tuple(self.entries),
            score=self.score,
            winner=winner,
            points=None if winner is None else points,
            ending=None if winner is None else ending,
            marks=self._marks + self._result_marks(winner, points),
            comment=self.comment,
        )

    def _result_marks(self, winner: Side | None, points: int | None) -> tuple[Mark, ...]:
        if winner is None:
            return (Mark.UNFINISHED,)
        if self.result is None:
            fair = points in [multiple * self.cube.value for multiple in (1, 2, 3)]
            return (Mark.RESIGNED,) if fair else (Mark.RESIGNED, Mark.POINTS_DIFFER)
        if winner is not self.result.winner:
            return (Mark.WINNER_DIFFERS,)
        return () if points == self.result.points else (Mark.POINTS_DIFFER,)

    def _game(self, turn: Side | None, cube: Cube) -> Game:
        """A state that is true in all but its checkers, on which the rules can turn the cube."""
        first_turn = self.start.first_turn and not self.entries
        return self.start._with(turn=turn, cube=cube, first_turn=first_turn)

    def _end_if_borne_off(self, side: Side) -> None:
        variant = self.start.variant
        if self.position.count(side, OFF) == variant.checkers:
            multiple = variant.scoring.multiple(self.position, side.opponent)
            self.result = finish(self._game(side, self.cube), side, multiple).result

    def _settle(self) -> None:
        """Something else follows, so close a roll with no play or an offer with no answer."""
        if self.turn is None:
            return
        if self.dice:
            mark = Mark.ILLEGAL_PLAY if self._blank else Mark.UNRECORDED_PLAY
            self.entries.append(Entry(self.turn, Play(), (mark,)))
            self.turn, self.dice = self.turn.opponent, None
        else:
            # Files leave out the take of a beaver as a matter of course.
            self.answer(self.turn, Take(), missing=self.cube.offer is Offer.DOUBLE)

    def _turn_marks(self, side: Side) -> tuple[Mark, ...]:
        if not self.entries and self.start.turn is not None:
            self.start = replace(self.start, turn=side)
        return (Mark.OUT_OF_TURN,) if self.result or self.turn is side.opponent else ()

    def _infer_automatic_doubles(self, to: int) -> None:
        """A first double to 4 or more, for money, shows that tied opening rolls raised the cube."""
        rules = self.start.rules
        is_raised = not rules.length and 2 < to <= rules.cube_limit and to.bit_count() == 1
        if is_raised and self.cube == self.start.cube == Cube():
            self.start_cube_at(to // 2)
