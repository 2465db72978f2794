"""One game of self-play, and the targets that it teaches.

As in the standard game, a target is the mean over the throws, plus a share of what the search
found further on: TD(lambda) with the luck taken out.
"""

import numpy as np

from ..arrays import Doubles, Floats, Ints, Record
from ..bits import copy_board
from ..compiler import helper, kernel
from ..network import restart
from .board import BOARD
from .endings import MOST_OUTCOMES, UNFINISHED, ending, opposite
from .evaluate import OUTLOOK, Brain, keep, play_throw, try_result
from .plays import list_plays
from .pruner import score_plays, take_best

MAX_TURNS = 400
GROUP = 8  # plays of one roll that the pruner learns to rank: its favourites, then any others
NO_PLAY = -100.0

_FAVOURITES = 5
_ON_COURSE = 0.04  # after a play worse than this, the game says little about the turns before

GAME = np.dtype(
    [
        ("boards", np.uint8, (MAX_TURNS + 1, BOARD)),
        ("groups", np.uint8, (MAX_TURNS, GROUP, BOARD)),  # in the mover's view
        ("equities", np.float32, (MAX_TURNS, GROUP)),
        ("targets", np.float32, (MAX_TURNS, MOST_OUTCOMES)),
        ("made", OUTLOOK, MAX_TURNS),
        ("reply", OUTLOOK),
        ("on_course", np.uint8, MAX_TURNS),
        # The caller's random choices for each turn.
        ("explores", np.uint8, MAX_TURNS),  # whether a group is judged, and one of it played
        ("picks", np.float32, (MAX_TURNS, GROUP)),  # from 0 to 1: which other plays join it
        ("whims", np.float32, (MAX_TURNS, GROUP)),  # added to their equities
    ]
)


@helper
def _explore(
    brain: Brain, work: Record, rules: Record, payoffs: Floats, game: Record, turn: int, count: int
) -> None:
    """Judge a group of the plays just listed, and make one of them."""
    tree, scores, equities = work.tree, work.pruning.scores, game.equities[turn]
    score_plays(brain.pruner, work.pruning, tree, count)
    best = liked = -np.inf
    for rank in range(min(GROUP, count)):
        index = int(game.picks[turn, rank] * count) % count
        if rank < _FAVOURITES:
            index = take_best(work.pruning, count)[0]
        else:
            while scores[index] == -np.inf:
                index = (index + 1) % count
            scores[index] = -np.inf
        result = tree.boards[tree.results[index]]
        copy_board(game.groups[turn, rank], result)
        try_result(brain, work, rules, payoffs, result, False)
        equities[rank] = work.trial.value
        best = max(best, equities[rank])
        if equities[rank] + game.whims[turn, rank] > liked:
            liked = equities[rank] + game.whims[turn, rank]
            keep(game.made[turn], work.trial)
    game.on_course[turn] = game.made[turn].value > best - _ON_COURSE


@helper
def _look_back(game: Record, rules: Record, turns: int, trace: float) -> None:
    for turn in range(turns - 2, -1, -1):
        made = game.made[turn]
        for outcome in range(2 * rules.multiples + 1 if game.on_course[turn] else 0):
            surprise = game.targets[turn + 1, outcome] - made.chances[outcome]
            ours = outcome if made.again else opposite(rules, outcome)
            game.targets[turn, ours] += trace * surprise


@kernel
def play_game(
    brain: Brain,
    work: Record,
    rules: Record,
    payoffs: Floats,
    game: Record,
    throws: Ints,
    weights: Doubles,
    rolled: Ints,
    trace: float,
) -> int:
    """Play on from game.boards[0], and return the number of turns.

    Each turn has a row of `throws` to average with `weights`, of which it plays the `rolled` one.
    """
    for turn in range(MAX_TURNS + 1):
        board = game.boards[turn]
        if turn == MAX_TURNS or ending(rules, board) != UNFINISHED:
            break
        restart(brain.network, work.activations)
        target, reply, throw = game.targets[turn], game.reply, throws[turn, rolled[turn]]
        for outcome in range(MOST_OUTCOMES):
            target[outcome] = 0
        for column in range(len(weights)):
            play_throw(reply, brain, work, rules, payoffs, board, throws[turn, column])
            for outcome in range(len(payoffs)):
                ours = outcome if reply.again else opposite(rules, outcome)
                target[ours] += weights[column] * reply.chances[outcome]
            if column == rolled[turn]:
                keep(game.made[turn], reply)
        game.on_course[turn] = True
        for rank in range(GROUP):
            game.equities[turn, rank] = NO_PLAY
        if game.explores[turn] and throw != rules.bonus_throw:
            count = list_plays(work.tree, rules, board, throw)
            _explore(brain, work, rules, payoffs, game, turn, count)
        copy_board(game.boards[turn + 1], game.made[turn].board)
    _look_back(game, rules, turn, trace)
    return turn
