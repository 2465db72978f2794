"""One game at one moment: the checkers, the dice, the cube and the score."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass, fields

from barpoint.rules import referee
from barpoint.rules.actions import Action, Resign
from barpoint.rules.cube import Cube
from barpoint.rules.diagram import describe
from barpoint.rules.dice import Throw
from barpoint.rules.errors import InvalidError
from barpoint.rules.ids.match_id import write_match_id
from barpoint.rules.ids.position_id import write_position_id
from barpoint.rules.ids.text_form import write_turn_notes
from barpoint.rules.ids.xgid import write_xgid
from barpoint.rules.phase import Phase
from barpoint.rules.places import Side
from barpoint.rules.play import Play
from barpoint.rules.position import Position
from barpoint.rules.result import Result
from barpoint.rules.svg import draw_svg
from barpoint.rules.terms import Rules
from barpoint.rules.transitions import advance
from barpoint.rules.variant import Next, Variant


@dataclass(frozen=True, slots=True, repr=False)
class Game:
    """An immutable game state. `Game.start()` begins one, and `apply` gives the next."""

    position: Position
    turn: Side | None = None  # None until the opening roll; the doubler's while a double waits
    dice: Throw = ()
    _: KW_ONLY
    rules: Rules = Rules()  # noqa: RUF009 - frozen
    cube: Cube = Cube()  # noqa: RUF009 - frozen
    score: tuple[int, int] = (0, 0)  # before this game
    crawford: bool = False  # whether this is the Crawford game
    resignation: Resign | None = None
    result: Result | None = None
    first_turn: bool = False  # nobody may double before the opening play
    bonus: Next | None = None  # what the last play earned the same player

    def __post_init__(self) -> None:
        if self.variant not in self.rules.variant.games:
            message = f"A {self.variant.title} position needs Rules(variant=...) to match."
            raise InvalidError("variant_mismatch", message)
        if self.turn is not None:
            object.__setattr__(self, "turn", Side(self.turn))
        elif self.dice or self.cube.offer:
            raise InvalidError("no_turn", "Dice or a double need a side whose turn it is.")
        object.__setattr__(self, "dice", self.variant.dice.check(self.dice) if self.dice else ())
        length = self.rules.length
        if min(self.score) < 0 or (length and max(self.score) >= length):
            score, match = "-".join(map(str, self.score)), f"match to {length}"
            message = f"No game is played at {score} in a {match if length else 'session'}."
            raise InvalidError("impossible_score", message, length=length)

    @classmethod
    def start(cls, rules: Rules | None = None) -> Game:
        """A new game, waiting for the opening roll."""
        rules = rules or Rules()
        return cls(Position.start(rules.variant), rules=rules, first_turn=True)

    @classmethod
    def from_id(cls, text: str, variant: Variant | None = None) -> Game:
        """Read any kind of ID, alone or in pasted text, or `start`."""
        from barpoint.rules.ids.pasted import read_one  # it builds games, so it imports this file

        return read_one(text, variant)

    @property
    def variant(self) -> Variant:
        return self.position.variant

    @property
    def phase(self) -> Phase:
        if self.result:
            return Phase.OVER
        if self.turn is None:
            return Phase.OPENING
        if self.resignation:
            return Phase.RESIGNATION
        if self.cube.offer:
            return Phase(self.cube.offer)
        if self.dice:
            return Phase.MOVE
        return Phase.CHOOSE if self.bonus is Next.CHOOSE_DOUBLE else Phase.ROLL

    @property
    def actor(self) -> Side | None:
        """Who must act now: nobody before the opening roll and after the end."""
        if self.result or self.turn is None:
            return None
        if self.resignation:
            return Side(self.resignation.side).opponent
        return self.turn.opponent if self.phase in (Phase.DOUBLED, Phase.RACCOONED) else self.turn

    @property
    def can_double(self) -> bool:
        return self.phase is Phase.ROLL and referee.why_no_double(self) is None

    @property
    def gammons_count(self) -> bool:
        """False only under the Jacoby rule, until a double has been taken."""
        return not (self.rules.jacoby and self.rules.has_cube and self.cube.owner is None)

    def legal_plays(self) -> tuple[Play, ...]:
        """One play for each distinct result. If there is none, apply `Play()` to end the turn."""
        return self.position.legal_plays(referee.mover(self), self.dice)

    def parse_play(self, text: str) -> Play:
        return self.position.parse_play(referee.mover(self), self.dice, text)

    def apply(self, action: Action | str, *, by: Side | None = None) -> Game:
        """The state after a legal action, or after a play in notation. `by` must be its actor."""
        return advance(self, referee.approve(self, action, by))

    def replay(self, action: Action) -> Game:
        """The state after an action that was recorded, without judging it again."""
        return advance(self, action)

    @property
    def id(self) -> str:
        """Text that `from_id` reads back: `PositionID:MatchID` in the standard game."""
        parts = self.position.id(self._view), self.match_id, write_turn_notes(self)
        return ":".join(filter(None, parts))

    @property
    def position_id(self) -> str:
        return write_position_id(self.position, self._view)

    @property
    def match_id(self) -> str:
        return write_match_id(self, self._view)

    @property
    def xgid(self) -> str:
        return write_xgid(self, self._view)

    def diagram(self, view: Side | None = None) -> str:
        """A text drawing, numbered for `view` or else for the side on turn."""
        return f"{self.position.diagram(self._view if view is None else view)}\n{describe(self)}"

    def svg(self, view: Side | None = None) -> str:
        return draw_svg(self.position, self._view if view is None else view, self)

    def _with(self, **changes: object) -> Game:
        """`dataclasses.replace` without the checks, for changes that the rules make themselves."""
        game = object.__new__(Game)
        for name, set_field in _FIELDS:
            set_field(game, changes[name] if name in changes else getattr(self, name))
        return game

    @property
    def _view(self) -> Side:
        return Side.BLACK if self.turn is None else self.turn

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return self.diagram()

    def __repr__(self) -> str:
        return f"<Game {self.id}>"


_FIELDS = [(each.name, vars(Game)[each.name].__set__) for each in fields(Game)]
