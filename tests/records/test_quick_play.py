"""The readers' quick check accepts only what the rules do, and nearly all of that."""

import random
from dataclasses import replace

from barpoint import Game, Play, Rules, Side
from barpoint.records.board import board_of, judge, moves_of
from barpoint.records.quick_play import options_of, pack, quick_play
from barpoint.rules.notation import read_steps
from barpoint.rules.turn_tree import turn_tree
from tests.kernel.positions import sample_boards, to_position
from tests.records.making import random_record


def _turns():
    for seed in range(4):
        for game in random_record(Rules(length=5), seed).games:
            yield from (step for step in game.walk() if isinstance(step.action, Play))


def _words(moves):
    return [f"{origin}/{target}" for origin, target in moves]


def _packed(position, side):
    board = board_of(position)
    return pack(board[side]), pack(board[side.opponent])


def _quick(game, words):
    position, side = game.position, game.turn
    found = quick_play(*_packed(position, side), options_of(*game.dice), words)
    if found:
        moves = moves_of(read_steps(" ".join(words), game.variant))
        _, after, mark = judge(position, side, game.dice, moves)
        assert mark is None, (game.id, words)
        assert found[1:] == _packed(after, side)
        node = turn_tree(position, side, game.dice).root
        for step in found[0]:  # each with the right die and hit, in an order that can be played
            node = dict(node.onward)[step]
        assert node.position == after
    return found


def test_legal_plays_are_accepted_in_either_spelling():
    def is_accepted(game, text):
        """As a reader asks: the words as written, and then each move, the rearmost first."""
        moves = sorted(moves_of(read_steps(text, game.variant)), reverse=True)
        return bool(_quick(game, text.split()) or _quick(game, _words(moves)))

    answers = [
        is_accepted(step.before, text)
        for step in _turns()
        for text in (" ".join(_words(moves_of(step.action))), str(step.action))
    ]
    assert sum(answers) > 0.97 * len(answers)


def test_near_misses_are_accepted_only_if_legal():
    rng, refused = random.Random(5), 0
    for step in _turns():
        game, words = step.before, _words(moves_of(step.action))
        other_dice = rng.randint(1, 6), rng.choice(game.dice)
        origin = rng.choice([at % 26 for at in game.position.checkers(step.side)])
        another = f"{origin}/{max(origin - rng.choice([*game.dice, sum(game.dice)]), 0)}"
        for wrong in (words[1:], words[:-1], [*words[1:], another], [another], []):
            refused += not _quick(game, wrong)
        refused += not _quick(replace(game, dice=other_dice), words)
    assert refused > 1000


def test_random_moves_on_odd_boards_are_accepted_only_if_legal():
    rng, accepted = random.Random(6), 0
    for board in sample_boards(400):
        game = Game(to_position(board), Side.WHITE, (rng.randint(1, 6), rng.randint(1, 6)))
        origins, (high, low) = [at % 26 for at in game.position.checkers(Side.WHITE)], game.dice
        for _ in range(60):
            words = []
            for origin in rng.choices([origins[0], *origins], k=rng.choice([0, 1, 1, 2, 2, 3, 4])):
                pips = rng.choice([high, low, high, low, high + low, 3 * low])
                times = rng.choice(["", "", "", "*", "(2)", "(3)"])
                words.append(f"{origin}/{max(origin - pips, 0)}{times}")
            accepted += bool(_quick(game, words))
    assert accepted > 1000
