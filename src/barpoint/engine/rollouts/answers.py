"""What a rollout answers with. A standard error is None until there are two trials."""

from dataclasses import dataclass

from barpoint.rules.play import Play

from ..answers import Chances, CubeDecision


@dataclass(frozen=True, slots=True)
class RolledPlay:
    """A play, and the mover's prospects after it."""

    play: Play
    equity: float  # cubeful
    chances: Chances
    stderr: float | None  # of `equity`
    cubeless_stderr: float | None  # of `chances.equity`
    loss_stderr: float | None  # of its gap to the best play, which had the same dice


@dataclass(frozen=True, slots=True)
class PlayRollout:
    """The plays that were rolled out, best first."""

    trials: int
    plays: tuple[RolledPlay, ...]


@dataclass(frozen=True, slots=True)
class PositionRollout:
    """The prospects of the side on turn before its roll. The chances are `cube.chances`."""

    trials: int
    cube: CubeDecision
    no_double_stderr: float | None
    double_take_stderr: float | None
    cubeless_stderr: float | None
