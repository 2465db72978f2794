"""What each action does to a game. Nothing here asks whether it was legal."""

from __future__ import annotations

from barpoint.rules import actions as act
from barpoint.rules.cube import Cube, Offer
from barpoint.rules.movement import after_play
from barpoint.rules.places import Side
from barpoint.rules.play import Play
from barpoint.rules.referee import wrong_phase
from barpoint.rules.result import Ending, Result, most_to_lose, verdict
from barpoint.rules.state import AnyState
from barpoint.rules.turn_tree import Mover
from barpoint.rules.variant import Change, Next, TurnEnd


def advance(game: AnyState, action: act.Action) -> AnyState:
    if isinstance(action, act.Forfeit):
        return _forfeit(game, Side(action.side))
    if game.turn is None:
        if not isinstance(action, act.Roll):
            raise wrong_phase(game)
        return _open(game, *action.dice)
    match action:
        case act.Roll():
            return game._with(dice=game.variant.dice.check(action.dice), bonus=None)
        case act.ChooseDouble():
            dice = game.variant.dice
            return game._with(dice=dice.check((action.die,) * dice.count))
        case Play():
            return _play(game, game.turn, action)
        case act.Resign():
            return game._with(resignation=action)
        case act.RejectResignation():
            return game._with(resignation=None)
        case act.AcceptResignation() if game.resignation:
            return finish(game, game.actor, game.resignation.multiple, Ending.RESIGNED)
    return _turn_cube(game, game.turn, action)


def finish(
    game: AnyState, winner: Side | None, multiple: int, ending: Ending = Ending.PLAYED
) -> AnyState:
    counted = multiple if game.gammons_count else min(multiple, 1)
    return _ended(game, Result(winner, counted, game.cube.value, ending))


def _ended(game: AnyState, result: Result) -> AnyState:
    cube = Cube(game.cube.value, game.cube.owner)
    return game._with(result=result, cube=cube, dice=(), resignation=None, bonus=None)


def _open(game: AnyState, white: int, black: int) -> AnyState:
    if white != black:
        dice = () if game.variant.opening_reroll else game.variant.dice.check((white, black))
        return game._with(turn=Side.WHITE if white > black else Side.BLACK, dice=dice)
    rules, value = game.rules, game.cube.value
    doubled_so_far = value.bit_length() - 1
    if rules.has_cube and doubled_so_far < rules.automatic_doubles and value < rules.cube_limit:
        return game._with(cube=Cube(2 * value))
    return game


def _play(game: AnyState, side: Side, play: Play) -> AnyState:
    after = after_play(game.position, side, play)
    end = TurnEnd(
        Change(side, game.dice, game.position, after),
        in_full=len(play.steps) == len(Mover(game.position, side, game.dice).moves),
        chosen=game.bonus is Next.CHOOSE_DOUBLE,
    )
    bonus = game.variant.next_turn(end)
    played = game._with(
        position=after,
        turn=side.opponent if bonus is Next.OPPONENT else side,
        dice=(),
        first_turn=False,
        bonus=None if bonus is Next.OPPONENT else bonus,
    )
    decided = verdict(after)
    return finish(played, *decided) if decided else played


def _turn_cube(game: AnyState, doubler: Side, action: act.Action) -> AnyState:
    cube, taker = game.cube, doubler.opponent
    match action:
        case act.Double():
            return game._with(cube=Cube(cube.value, cube.owner, Offer.DOUBLE))
        case act.Take():
            return game._with(cube=Cube(2 * cube.value, taker))
        case act.Beaver():
            return game._with(cube=Cube(2 * cube.value, taker, Offer.BEAVER))
        case act.Raccoon():
            return game._with(cube=Cube(2 * cube.value, taker, Offer.RACCOON))
        case act.Drop():
            return finish(game, taker if cube.offer is Offer.BEAVER else doubler, 1, Ending.DROPPED)
    raise wrong_phase(game)


def _forfeit(game: AnyState, loser: Side) -> AnyState:
    winner = loser.opponent
    if game.rules.length:
        needed = game.rules.length - game.score[winner]
        return _ended(game, Result(winner, needed, 1, Ending.FORFEITED))
    return finish(game, winner, most_to_lose(game.position, loser), Ending.FORFEITED)
