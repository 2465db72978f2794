from decimal import Decimal

import pytest

from barpoint import (
    AcceptResignation,
    Beaver,
    Cube,
    Double,
    Drop,
    Ending,
    EndSession,
    Forfeit,
    Game,
    IllegalError,
    InvalidError,
    Match,
    NextGame,
    Phase,
    Play,
    Position,
    Raccoon,
    RejectResignation,
    Resign,
    Result,
    Roll,
    Rules,
    Side,
    Step,
    Take,
)
from tests.rules.boards import game_on


def after(state, *actions):
    for action in actions:
        state = state.apply(action)
    return state


def refusal(state, action, **by):
    with pytest.raises(IllegalError) as refused:
        state.apply(action, **by)
    return refused.value.code


def won(match, side, multiple=1):
    match = after(match, NextGame()) if match.game.result else match
    return after(match, Roll(2, 1), Resign(side.opponent, multiple), AcceptResignation())


def test_the_higher_opening_die_plays_both_and_a_tie_is_thrown_again():
    game = Game.start()
    assert game.apply(Roll(4, 4)) == game
    opened = game.apply(Roll(2, 5))
    assert (opened.turn, opened.dice) == (Side.BLACK, (5, 2))
    assert refusal(opened, Roll(6, 6)) == "wrong_phase"
    assert refusal(game, Double()) == "wrong_phase"


def test_only_the_actor_may_act(me):
    game = Game(Position.start(), me)
    assert refusal(game, Roll(3, 1), by=me.opponent) == "out_of_turn"
    assert refusal(game.apply(Double()), Take(), by=me) == "out_of_turn"
    assert refusal(game, Resign(me), by=me.opponent) == "out_of_turn"


def test_steps_are_judged_whatever_they_claim(me):
    game = Game(Position.start(), me, (3, 1))
    assert game.apply(Play((Step(6, 5), Step(8, 5)))) == game.apply("8/5 6/5")
    assert refusal(game, Play((Step(8, 2, 3), Step(6, 5, 1)))) == "wrong_distance"
    assert refusal(game, Play((Step(99, 96, 3), Step(6, 5, 1)))) == "no_checker"
    assert refusal(game, Play()) == "play_both"


def test_a_recorded_play_is_replayed_as_written(me):
    game = Game(Position.start(), me, (3, 1)).replay(Play((Step(8, 13),)))
    assert (game.position.count(me, 13), game.turn) == (6, me.opponent)


@pytest.mark.parametrize(
    ("theirs", "multiple"), [("24x14", 1), ("7x15", 2), ("6 24x14", 3), ("bar 24x14", 3)]
)
def test_a_win_is_scored_times_the_cube(me, theirs, multiple):
    game = game_on(me, "1", theirs, (2, 1), cube=Cube(4, me)).apply("1/off")
    assert (game.result, game.result.points) == (Result(me, multiple, 4), 4 * multiple)


def test_the_taker_owns_the_cube(me):
    game = after(Game(Position.start(), me), Double(), Take())
    assert (game.cube, game.actor) == (Cube(2, me.opponent), me)
    assert refusal(game, Double()) == "cube_not_yours"
    assert after(game, Roll(3, 1), "8/5 6/5").can_double


def test_a_pass_never_scores_a_gammon(me):
    game = after(game_on(me, "1", "bar 24x14", cube=Cube(2, me)), Double(), Drop())
    assert game.result == Result(me, 1, 2, Ending.DROPPED)


def test_the_cube_has_a_limit(me):
    assert Game(Position.start(), me, cube=Cube(2048, me)).can_double
    assert refusal(Game(Position.start(), me, cube=Cube(4096, me)), Double()) == "cube_at_limit"
    assert refusal(Game(Position.start(), me, rules=Rules(cube_limit=1)), Double()) == "no_cube"


def test_jacoby_counts_gammons_only_after_a_take(me):
    game = game_on(me, "1", "7x15", jacoby=True, cube=Cube(2))
    assert after(game, Roll(2, 1), "1/off").result.points == 2
    assert after(game, Double(), Take(), Roll(2, 1), "1/off").result.points == 8


def test_beavers_and_raccoons(me):
    doubled = game_on(me, "7x15", "24", beavers=True, raccoons=True).apply(Double())
    beavered = doubled.apply(Beaver())
    assert beavered.apply(Take()).cube == Cube(4, me.opponent)
    assert beavered.apply(Drop()).result == Result(me.opponent, 1, 2, Ending.DROPPED)
    raccooned = beavered.apply(Raccoon())
    assert raccooned.apply(Drop()).result == Result(me, 1, 4, Ending.DROPPED)
    assert refusal(raccooned, Beaver()) == "wrong_phase"
    end = after(raccooned, Take(), Roll(2, 1), "7/4", Roll(2, 1), "1/off")
    assert (end.result.winner, end.result.points) == (me.opponent, 16)
    assert refusal(Game(Position.start(), me).apply(Double()), Beaver()) == "no_beavers"


def test_automatic_doubles_stop_at_their_cap():
    game = after(Game.start(Rules(automatic_doubles=2)), Roll(1, 1), Roll(2, 2), Roll(3, 3))
    assert game.cube == Cube(4)


def test_a_resignation_may_be_refused(me):
    game = Game(Position.start(), me, (3, 1), cube=Cube(2, me))
    offered = game.apply(Resign(me, 2))
    assert offered.apply(RejectResignation()) == game
    assert offered.apply(AcceptResignation()).result == Result(me.opponent, 2, 2, Ending.RESIGNED)


@pytest.mark.parametrize(
    ("mine", "theirs", "points"),
    [("13x15", "1x2", 6), ("13x15", "20x2", 4), ("20 6x14", "24", 6), ("6x14", "1x2", 2)],
)
def test_leaving_a_money_game_loses_the_most_that_it_could(me, mine, theirs, points):
    game = game_on(me, mine, theirs, cube=Cube(2, me)).apply(Forfeit(me))
    assert (game.result.winner, game.result.points) == (me.opponent, points)


def test_leaving_a_match_loses_it_at_any_moment(me):
    match = Match.start(Rules(length=7))
    for state in (match, won(match, me, 3)):
        assert state.apply(Forfeit(me)).winner is me.opponent


def test_the_crawford_game_comes_once(me):
    match = won(Match.start(Rules(length=3)), me, 2)
    crawford = after(match, NextGame(), Roll(3, 1), "8/5 6/5")
    assert refusal(crawford, Double()) == "crawford"
    match = won(match, me.opponent)
    for _ in range(2):
        assert not match.apply(NextGame()).game.crawford
        match = won(match, me.opponent)
    assert (match.winner, refusal(match, NextGame())) == (me.opponent, "match_over")


def test_a_dead_cube_is_not_offered(me):
    score = (4, 0) if me is Side.WHITE else (0, 4)
    leader = Game(Position.start(), me, rules=Rules(length=5), score=score)
    assert refusal(leader, Double()) == "dead_cube"
    assert after(leader, Roll(3, 1), "8/5 6/5").can_double


def test_a_money_session_keeps_a_ledger_until_it_is_ended(me):
    session = won(won(Match.start(Rules(stake=Decimal("0.10"))), me, 3), me.opponent)
    assert session.ledger(me) == (Decimal("0.30"), Decimal("0.20"))
    assert session.ledger(me.opponent)[-1] == Decimal("-0.20")
    assert refusal(after(session, NextGame(), Roll(2, 1)), EndSession()) == "game_unfinished"
    assert session.apply(EndSession()).is_over
    assert session.game.phase is Phase.OVER


@pytest.mark.parametrize(
    "options",
    [
        {"length": -1},
        {"length": 3, "beavers": True},
        {"raccoons": True},
        {"cube_limit": 3},
        {"stake": -1},
    ],
)
def test_rules_that_make_no_sense_are_refused(options):
    with pytest.raises(InvalidError):
        Rules(**options)
