import random
from dataclasses import replace

import pytest

import barpoint as bp
from barpoint import Game, Match, Phase, Position, Rules, Side
from barpoint.engine import LEVELS, choose_action, find_level, rank_plays
from tests.engine.test_advice import START
from tests.engine.test_cube import CRUSHING

ANIMALS = Rules(jacoby=True, beavers=True, raccoons=True)


def states(rules, level, seed):
    """Every state of a match or, for money, of one game, with the level on both sides."""
    dice, match = random.Random(seed), Match.start(rules)
    while not match.is_over and (rules.length or not match.game.result):
        yield (game := match.game)
        action = choose_action(game, level) if game.actor is not None else None
        throw = bp.Roll(dice.randint(1, 6), dice.randint(1, 6))
        match = match.apply(bp.NextGame() if game.result else action or throw)


@pytest.mark.parametrize("level", LEVELS[:4], ids=lambda level: level.name)
@pytest.mark.parametrize("rules", [Rules(length=3), ANIMALS])
def test_a_level_plays_legally_to_the_end(level, rules):
    assert len(list(states(rules, level, 1))) > 5


def test_weaker_levels_lose_more_but_only_choose_among_good_plays():
    games = [game for seed in range(8) for game in states(Rules(cube_limit=1), "club", seed)]
    losses = [0.0] * 4
    for game in (game for game in games if game.dice):
        ranked = rank_plays(game, plies=0)
        for index, level in enumerate(LEVELS[:4]):
            rank = [row.play for row in ranked].index(choose_action(game, level))
            assert rank < level.candidates
            losses[index] += ranked[0].equity - ranked[rank].equity
    assert losses == sorted(set(losses), reverse=True)


def test_a_level_repeats_itself_unless_the_seed_changes():
    game = replace(START, dice=(4, 3))
    assert len({choose_action(game, "beginner") for _ in range(10)}) == 1
    assert len({choose_action(game, "beginner", seed=seed) for seed in range(10)}) > 1


@pytest.mark.parametrize(
    ("game", "actions", "answer"),
    [
        (START, [], None),
        (START, [bp.Double()], bp.Take()),
        (replace(START, rules=ANIMALS), [bp.Double()], bp.Beaver()),
        (replace(START, rules=ANIMALS), [bp.Double(), bp.Beaver()], bp.Take()),
        (replace(START, rules=ANIMALS), [bp.Double(), bp.Beaver(), bp.Raccoon()], bp.Take()),
        (replace(START, rules=replace(ANIMALS, cube_limit=2)), [bp.Double()], bp.Take()),
        (Game(CRUSHING, Side.WHITE, rules=ANIMALS), [], bp.Double()),
        (Game(CRUSHING, Side.WHITE, rules=ANIMALS), [bp.Double()], bp.Drop()),
        (Game(CRUSHING, Side.WHITE, rules=ANIMALS), [bp.Double(), bp.Beaver()], bp.Raccoon()),
        (Game(CRUSHING, Side.BLACK, rules=ANIMALS), [bp.Double(), bp.Beaver()], bp.Drop()),
        (START, [bp.Resign(Side.WHITE, 1)], bp.AcceptResignation()),
        (Game(CRUSHING, Side.BLACK), [bp.Resign(Side.BLACK, 1)], bp.RejectResignation()),
        (Game(CRUSHING, Side.WHITE, (6, 1)), [bp.Resign(Side.BLACK, 1)], bp.RejectResignation()),
        (Game(CRUSHING, Side.BLACK), [bp.Resign(Side.BLACK, 2)], bp.AcceptResignation()),
        (Game(CRUSHING, 1, rules=Rules(length=1)), [bp.Resign(Side.BLACK)], bp.AcceptResignation()),
        (
            Game(Position({1: 1}, {6: 14}), Side.WHITE),
            [bp.Resign(Side.BLACK)],
            bp.AcceptResignation(),
        ),
    ],
)
def test_answers(game, actions, answer):
    for action in actions:
        game = game.apply(action)
    assert choose_action(game) == answer


def test_nobody_acts_before_the_opening_roll():
    assert Game.start().phase is Phase.OPENING
    with pytest.raises(bp.IllegalError, match="opening roll"):
        choose_action(Game.start())


def test_levels_by_name():
    assert find_level(" Master") is LEVELS[4]
    with pytest.raises(bp.InvalidError, match="choose from beginner"):
        find_level("wizard")
