"""Trials of any game and at any depth, played by the library's rules and the game's evaluator."""

from dataclasses import astuple, replace

import numpy as np
from numpy.typing import NDArray

from barpoint.rules import actions as act
from barpoint.rules.game import Game
from barpoint.rules.phase import Phase
from barpoint.rules.places import Side
from barpoint.rules.result import verdict

from ..advice import cube_decision, evaluate, rank_plays
from ..evaluator import CUBEFUL
from ..levels import Level
from ..player import choose_action
from ..scores import payoff
from .job import Job
from .luck import luck_by_throw
from .tally import CUBELESS

Row = NDArray[np.float64]


def play(job: Job, trials: range) -> NDArray[np.float64]:
    """The prospects found by each trial of each line."""
    lines = job.lines
    return np.array(
        [[_Trial(job, line).play(throws) for line in lines] for throws in job.throws(trials)]
    )


class _Trial:
    def __init__(self, job: Job, game: Game) -> None:
        self.job, self.game = job, game
        self.may_double = bool(job.plays)
        self.passed: float | None = None  # the equity, if a double was passed
        self.luck = np.zeros(CUBEFUL + 1)

    def play(self, throws: NDArray[np.int64]) -> Row:
        """After a passed double the checkers go on, so that the chances are cubeless."""
        self._name_double()
        for throw in throws:
            if self.game.result:
                break
            if self.may_double and self.passed is None and self.game.can_double:
                self._turn_cube()
            self._note_luck(throw)
            self._move(act.Roll(*self.game.variant.dice.throws[throw][0]))
            self._name_double()
            self.may_double = True
        found = self._result() if self.game.result else self._judgement()
        if self.passed is not None:
            found[CUBEFUL] = self.passed
        return found - self.luck

    def _turn_cube(self) -> None:
        job = self.job
        cube = cube_decision(self.game, plies=max(job.plies, 1), weights=job.weights)
        if cube.double and not cube.take:
            self.passed = self._at_first_cube(1.0 if self._is_ours else -1.0)
        elif cube.double:
            answers = [act.Beaver(), act.Take()] if cube.beaver else [act.Take()]
            for action in (act.Double(), *answers):
                self.game = self.game.replay(action)

    def _note_luck(self, throw: int) -> None:
        luck = luck_by_throw(self.game, self._mover, self.job.weights)[throw]
        luck = luck if self._is_ours else _turned(luck, whole=0)
        scale = self._at_first_cube(1.0) - self._at_first_cube(0.0)
        luck[CUBEFUL] *= scale if self.passed is None else 0
        if self.game.rules.length and self.game.cube.value != self.job.game.cube.value:
            luck[CUBELESS] = luck[:CUBELESS] @ self._chance_prices()
        self.luck += luck

    def _chance_prices(self) -> Row:
        """What each of the five chances adds to the cubeless equity, at the first cube."""
        first = self.job.game
        won, lost = (
            [payoff(first, self.job.side, sign * n * first.cube.value) for n in (1, 2, 3)]
            for sign in (1, -1)
        )
        return np.array([won[0] - lost[0], *np.diff(won), *np.diff(lost)])

    def _move(self, dice: act.Roll | act.ChooseDouble) -> None:
        game = self.game.replay(dice)
        ranked = rank_plays(game, plies=self.job.plies, weights=self.job.weights)
        best = ranked[0]
        if self.passed is not None:
            best = max(ranked, key=lambda each: (each.plies, each.chances.equity))
        self.game = game.replay(best.play)

    def _name_double(self) -> None:
        while self.game.phase is Phase.CHOOSE:
            level = Level("rollout", "Rollout", self.job.plies)
            named = choose_action(self.game, level, weights=self.job.weights)
            assert isinstance(named, act.ChooseDouble)
            self._move(named)

    def _result(self) -> Row:
        first, side, result = self.job.game, self.job.side, self.game.result
        ending = verdict(self.game.position)  # its multiple, unlike the result's, ignores Jacoby
        assert result is not None
        assert ending is not None
        if ending.winner is None:
            return np.array([0.5, 0, 0, 0, 0, 0, 0])
        sign = 1 if ending.winner == side else -1
        multiple = sign * ending.multiple
        chances = [multiple >= 1, multiple >= 2, multiple >= 3, multiple <= -2, multiple <= -3]
        points = multiple * first.cube.value, sign * result.points
        return np.array([*chances, *(payoff(first, side, each) for each in points)])

    def _judgement(self) -> Row:
        job = self.job
        at_first_cube = replace(self.game, cube=job.game.cube)
        chances = evaluate(at_first_cube, plies=job.plies, weights=job.weights)
        cube = cube_decision(self.game, plies=job.plies, weights=job.weights)
        found = np.array([*astuple(chances), cube.equity])
        found = found if self._is_ours else _turned(found, whole=1)
        found[CUBEFUL] = self._at_first_cube(found[CUBEFUL])
        return found

    def _at_first_cube(self, equity: float) -> float:
        """Our equity at the cube as it stands, in units of the cube as the rollout found it."""
        value = self.game.cube.value
        won, lost = (payoff(self.job.game, self.job.side, points) for points in (value, -value))
        return lost + (won - lost) * (equity + 1) / 2

    @property
    def _mover(self) -> Side:
        assert self.game.turn is not None
        return self.game.turn

    @property
    def _is_ours(self) -> bool:
        return self._mover == self.job.side


def _turned(row: Row, whole: int) -> Row:
    """Prospects (`whole` is 1) or a change in them (0), as the other side sees it."""
    return np.array([whole - row[0], *row[3:5], *row[1:3], *-row[5:]])
