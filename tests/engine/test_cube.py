from dataclasses import replace

import numpy as np
import pytest

from barpoint import BAR, BarpointError, Cube, Game, Position, Rules, Side
from barpoint.engine import (
    chance_to_equity,
    cube_decision,
    equity_to_chance,
    match_equity,
    rollout_position,
    standard,
    winning_chance,
)
from barpoint.engine.scores import payoff
from barpoint.engine.weights import expert_name, read_weights, shipped_path, write_weights
from tests.analysis.games import sloppy_actions
from tests.engine.test_advice import MIDDLE, START

# White has closed out two checkers, with many gammons to come.
CRUSHING = Position({**dict.fromkeys(range(1, 7), 2), 8: 3}, {BAR: 2, 13: 5, 8: 3, 6: 5})


def at_score(game, away, other, **changes):
    return replace(game, rules=Rules(length=99), score=(99 - away, 99 - other), **changes)


@pytest.fixture(scope="module")
def unlearned(tmp_path_factory):
    """The shipped weights, less their network for the cube."""
    shipped, path = read_weights(shipped_path("backgammon")), tmp_path_factory.mktemp("w") / "w.npz"
    networks = {"pruner": shipped.networks["pruner"]}
    for expert, (*hidden, last) in enumerate(shipped.experts):
        networks[expert_name(expert)] = [*hidden, last[:, :6]]
    write_weights(path, replace(shipped, networks=networks))
    return path


@pytest.mark.parametrize("length", [0, 5])
def test_the_learned_cube_foresees_a_rollout_better_than_the_formula(unlearned, length):
    """Where the two differ most. A search would favour whichever of them judged its leaves."""
    guesses = []
    for seed in range(6):
        game = Game.start(Rules(length=length))
        for action in sloppy_actions(game.rules, seed, slips=0):
            if game.result:
                break
            if game.can_double:
                pair = [cube_decision(game, plies=0, weights=w) for w in (None, unlearned)]
                guesses.append((game, np.array([guess.no_double for guess in pair])))
            game = game.replay(action)
    misses = [
        abs(pair - rollout_position(game, trials=36, weights=unlearned).cube.no_double)
        for game, pair in sorted(guesses, key=lambda each: np.ptp(each[1]))[-12:]
    ]
    learned, formula = np.mean(misses, axis=0)
    assert learned < formula


def test_a_dead_cube_is_not_corrected(unlearned):
    crawford = at_score(MIDDLE, 1, 4, crawford=True)
    expected = cube_decision(crawford, plies=0, weights=unlearned).no_double
    assert cube_decision(crawford, plies=0).no_double == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("position", [MIDDLE.position, CRUSHING])
@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("owner", [None, *Side])
def test_money_equities_begin_from_janowskis_formula(unlearned, position, side, owner):
    cube = cube_decision(Game(position, side, cube=Cube(2, owner)), plies=0, weights=unlearned)
    p = cube.chances.win
    won = 1 + (cube.chances.win_gammon + cube.chances.win_backgammon) / p
    lost = 1 + (cube.chances.lose_gammon + cube.chances.lose_backgammon) / (1 - p)

    def formula(owner):
        take = [((lost - 0.5) / (won + lost + 0.5), -1)] * (owner != side)
        cash = [((lost + 1) / (won + lost + 0.5), 1)] * (owner != side.opponent)
        live = np.interp(p, *zip((0, -lost), *take, *cash, (1, won), strict=True))
        return 0.68 * live + 0.32 * (p * won - (1 - p) * lost)

    # The formula allows endless redoubles, and the engine counts seven.
    assert cube.no_double == pytest.approx(formula(owner), abs=2e-4)
    assert cube.double_take == pytest.approx(2 * formula(side.opponent), abs=1e-3)


def test_too_good_unless_the_jacoby_rule_holds():
    plain = cube_decision(Game(CRUSHING, Side.WHITE))
    assert (plain.double, plain.too_good, plain.take) == (False, True, False)
    jacoby = cube_decision(Game(CRUSHING, Side.WHITE, rules=Rules(jacoby=True)))
    assert (jacoby.double, jacoby.too_good, jacoby.equity) == (True, False, 1)


@pytest.mark.parametrize("plies", [0, 1, 2])
@pytest.mark.parametrize("length", [0, 7])
def test_with_no_gammon_to_win_a_side_is_never_too_good(plies, length):
    for rear in range(7, 19):
        race = Position({6: 3, 5: 3, 4: 3, 3: 3}, {rear: 2, 6: 5, 5: 4, 4: 3})
        game = Game(race, Side.WHITE, rules=Rules(length=length))
        assert not cube_decision(game, plies=plies).too_good


def test_an_early_double_is_a_beaver_only_where_beavers_are_played():
    plain, beavers = (cube_decision(replace(START, rules=Rules(beavers=b))) for b in (False, True))
    assert (plain.double, plain.take, plain.beaver, beavers.beaver) == (False, True, False, True)
    assert beavers.doubled == 2 * beavers.double_take < 0


@pytest.mark.parametrize(
    "game",
    [
        replace(MIDDLE, rules=Rules(cube_limit=1)),
        replace(MIDDLE, rules=Rules(cube_limit=4), cube=Cube(4, Side.WHITE)),
        at_score(MIDDLE, 1, 4, crawford=True),
        at_score(MIDDLE, 2, 2, cube=Cube(2, Side.WHITE)),
    ],
)
def test_a_dead_cube_leaves_the_cubeless_equity(game):
    cube = cube_decision(game)
    assert not cube.available
    assert not cube.double
    assert cube.equity == pytest.approx(cube.chances.equity, abs=1e-5)


def test_gammons_are_worth_what_the_score_makes_them():
    last_game = cube_decision(at_score(MIDDLE, 1, 1)).chances
    assert last_game.equity == pytest.approx(2 * last_game.win - 1, abs=1e-5)
    go = cube_decision(at_score(MIDDLE, 2, 1, crawford=True)).chances
    assert go.equity == pytest.approx(2 * go.win - 1 + 2 * go.win_gammon, abs=1e-5)


@pytest.mark.parametrize("away", [2, 3, 8, 27, 98])
@pytest.mark.parametrize("plies", [0, 2])
def test_the_trailer_doubles_at_once_after_the_crawford_game(away, plies):
    assert cube_decision(at_score(START, away, 1), plies=plies).double
    assert not cube_decision(at_score(START, 1, away), plies=plies).available


def test_a_last_roll_double_follows_the_score():
    last_roll = Game(Position({5: 1, 2: 1}, {1: 1}), Side.WHITE)  # 19 rolls win
    assert cube_decision(last_roll).double
    assert cube_decision(at_score(last_roll, 7, 7)).double
    assert not cube_decision(at_score(last_roll, 3, 7, cube=Cube(2, Side.WHITE))).double


def test_any_score_and_cube_gives_sound_equities():
    for away in (1, 2, 5, 25, 26, 60, 99):
        for other in (1, 3, 24, 27, 99):
            for cube in (Cube(), Cube(8, Side.WHITE), Cube(4096, Side.BLACK)):
                game = at_score(MIDDLE, away, other, cube=cube)
                decision = cube_decision(game, plies=1)
                worst, best = (payoff(game, Side.WHITE, n * cube.value) for n in (-2, 2))
                assert worst < decision.no_double < best, (away, other, cube)
                assert (
                    cube.owner is not Side.WHITE or decision.equity > decision.chances.equity - 1e-5
                )


def test_the_published_match_equities():
    assert winning_chance(1, 2) == pytest.approx(0.67736)
    assert winning_chance(4, 1) == pytest.approx(1 - 0.81436)
    assert winning_chance(2, 1, post_crawford=True) == pytest.approx(0.48803)
    assert winning_chance(25, 1, post_crawford=True) == pytest.approx(0.00123)
    assert (winning_chance(0, 3), winning_chance(3, -1), winning_chance(40, 40)) == (1, 0, 0.5)


@pytest.mark.parametrize("post_crawford", [False, True])
def test_every_point_helps_at_every_score(post_crawford):
    aways = range(1, 100)
    table = np.array(
        [[winning_chance(a, b, post_crawford=post_crawford) for b in aways] for a in aways]
    )
    np.testing.assert_allclose(table + table.T, 1)
    assert (np.diff(table, axis=0) < 0).all()


def test_the_crawford_game_comes_once():
    assert match_equity(at_score(START, 2, 4), Side.WHITE, 1) == winning_chance(1, 4)
    crawford = at_score(START, 1, 4, crawford=True)
    assert match_equity(crawford, Side.WHITE, 0) == winning_chance(1, 4)
    assert match_equity(crawford, Side.WHITE, -2) == winning_chance(1, 2, post_crawford=True)


def test_normalised_equity():
    game = at_score(START, 5, 3, cube=Cube(2, Side.WHITE))
    assert equity_to_chance(game, Side.WHITE, 1) == pytest.approx(0.5)
    assert chance_to_equity(game, Side.WHITE, winning_chance(5, 1)) == pytest.approx(-1)
    with pytest.raises(BarpointError, match="money session"):
        match_equity(START, Side.WHITE, 1)


@pytest.mark.parametrize("other", [3, 4, 6])
def test_a_leader_who_doubles_for_the_match_is_redoubled_at_once(other):
    game = at_score(MIDDLE, 2, other)
    redoubled = replace(game, cube=Cube(4, Side.WHITE))
    chance = equity_to_chance(redoubled, Side.WHITE, cube_decision(redoubled, plies=0).no_double)
    taken = cube_decision(game, plies=0).double_take
    assert equity_to_chance(game, Side.WHITE, taken) == pytest.approx(chance, abs=1e-6)


def test_after_the_crawford_game_the_leader_expects_the_double():
    game = at_score(MIDDLE, 1, 3)
    doubled = replace(game, cube=Cube(2, Side.WHITE))
    now, later = (
        equity_to_chance(each, Side.WHITE, cube_decision(each, plies=0).no_double)
        for each in (game, doubled)
    )
    assert now == pytest.approx(later, abs=1e-6)


@pytest.mark.parametrize("plies", [0, 1, 2])
def test_a_dead_cube_that_is_owned_leaves_no_trace_of_earlier_searches(plies):
    game, answers = at_score(MIDDLE, 2, 7, cube=Cube(2, Side.WHITE)), set()
    for earlier in (START, Game(CRUSHING, Side.WHITE), Game(CRUSHING, Side.BLACK)):
        standard.load(None).forget()
        cube_decision(earlier, plies=plies)
        answers.add(cube_decision(game, plies=plies))
    assert len(answers) == 1
    doubled = replace(game, cube=Cube(4, Side.BLACK), rules=replace(game.rules, cube_limit=4))
    chance = equity_to_chance(doubled, Side.WHITE, cube_decision(doubled, plies=plies).no_double)
    taken = answers.pop().double_take
    assert equity_to_chance(game, Side.WHITE, taken) == pytest.approx(chance, abs=0.002)
