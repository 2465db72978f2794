"""The readers' quick check accepts only what the rules do, and nearly all of that."""

import random

from barpoint import Play, Rules
from barpoint.records.board import board_of, judge, moves_of
from barpoint.records.quick_play import quick_play
from barpoint.rules.notation import read_steps
from tests.records.making import random_record


def _turns():
    for seed in range(4):
        for game in random_record(Rules(length=5), seed).games:
            yield from (step for step in game.walk() if isinstance(step.action, Play))


def _quick(game, dice, moves):
    board = board_of(game.position)
    found = quick_play(board[game.turn], board[game.turn.opponent], *dice, moves)
    if found:
        _, after, mark = judge(game.position, game.turn, dice, moves)
        assert mark is None, (game.id, dice, moves)
        assert game.position.after(game.turn, found[0]) == after
        assert [board_of(after)[side] for side in (game.turn, game.turn.opponent)] == list(
            found[1:]
        )
    return found


def test_legal_plays_are_accepted_in_either_spelling():
    answers = [
        bool(_quick(step.before, step.before.dice, moves_of(play)))
        for step in _turns()
        for play in (step.action, read_steps(str(step.action), step.before.variant))
    ]
    assert sum(answers) > 0.97 * len(answers)


def test_near_misses_are_accepted_only_if_legal():
    rng, refused = random.Random(5), 0
    for step in _turns():
        moves, dice = moves_of(step.action), step.before.dice
        other_dice = tuple(sorted((rng.randint(1, 6), rng.choice(dice)), reverse=True))
        origin = rng.choice([at % 26 for at in step.before.position.checkers(step.side)])
        another = (origin, max(origin - rng.choice([*dice, sum(dice)]), 0))
        for wrong in (moves[1:], moves[:-1], [*moves[1:], another], [another], []):
            refused += not _quick(step.before, dice, wrong)
        refused += not _quick(step.before, other_dice, moves)
    assert refused > 1000
