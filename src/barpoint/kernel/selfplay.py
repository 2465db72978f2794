"""One game of self-play, and the targets that it teaches.

Every position is searched over all 21 rolls, so a target holds no luck of the dice. To that
average is added a share of what the search found further on in the game: TD(lambda), with the
luck taken out.
"""

import numpy as np

from .arrays import Doubles, Record
from .bearoff import is_bearoff
from .bits import copy_board, flip_board
from .board import (
    BOARD,
    HIGH_DIE,
    LOW_DIE,
    MONEY,
    OUTCOMES,
    ROLL_CHANCE,
    ROLLS,
    has_contact,
    opposite,
)
from .compiler import helper, kernel
from .evaluate import Brain, expand, is_over, judge, mover_value
from .plays import list_plays
from .pruner import score_plays, take_best

MAX_TURNS = 320
GROUP = 8  # plays of one roll that the pruner learns to rank: its favourites, then any others
_FAVOURITES = 5
DRAWS = 3 + GROUP * 2  # random numbers that a turn may use
NO_PLAY = -100.0

_EXPLORING = 0.33  # the share of turns on which a group is judged, and a runner-up may be played
_TEMPERATURE = 0.05
_BLUNDERING = 0.02  # the share of turns on which any play of the group may be made
_ON_COURSE = 0.04  # after a play worse than this, the game says little about the turns before

_ROLL_OF_36 = np.repeat(np.arange(ROLLS), np.rint(ROLL_CHANCE * 36).astype(int))

GAME = np.dtype(
    [
        ("boards", np.uint8, (MAX_TURNS + 1, BOARD)),
        ("groups", np.uint8, (MAX_TURNS, GROUP, BOARD)),  # in the mover's view
        ("afters", np.uint8, (ROLLS, BOARD)),
        ("equities", np.float32, (MAX_TURNS, GROUP)),
        ("guesses", np.float32, (MAX_TURNS + 1, OUTCOMES)),  # the network's, without search
        ("targets", np.float32, (MAX_TURNS, OUTCOMES)),
        ("on_course", np.uint8, MAX_TURNS),
    ]
)


@helper
def _explore(
    brain: Brain, work: Record, game: Record, turn: int, group: int, count: int, draws: Doubles
) -> None:
    """Judge a group of the `count` plays in the workspace, and make one of them."""
    scores, equities = work.pruning.scores, game.equities[group]
    score_plays(brain.pruner, work.pruning, game.boards[turn], work.plays[:], count)
    heat = 100.0 if draws[1] < _BLUNDERING else _TEMPERATURE
    best = liked = made = -np.inf
    for rank in range(GROUP):
        equities[rank] = NO_PLAY
        if rank >= count:
            continue
        index = int(draws[3 + rank] * count)
        if rank < _FAVOURITES:
            index = take_best(work.pruning, count)[0]
        else:
            while scores[index] == -(1 << 31):
                index = (index + 1) % count
            scores[index] = -(1 << 31)
        copy_board(game.groups[group, rank], work.plays[index])
        flip_board(work.reply, work.plays[index])
        judge(work.chances[:], brain, work, work.reply[:])
        equities[rank] = equity = mover_value(work.chances[:], MONEY)
        best = max(best, equity)
        liking = equity - heat * np.log(-np.log(draws[3 + GROUP + rank]))
        if liking > liked:
            liked, made = liking, equity
            copy_board(game.boards[turn + 1], work.reply)
            for outcome in range(OUTCOMES):
                game.guesses[turn + 1, outcome] = work.chances[outcome]
    game.on_course[turn] = made > best - _ON_COURSE


@helper
def _look_back(game: Record, turns: int, trace: float) -> None:
    for turn in range(turns - 2, -1, -1):
        if game.on_course[turn]:
            for outcome in range(OUTCOMES):
                surprise = game.targets[turn + 1, outcome] - game.guesses[turn + 1, outcome]
                game.targets[turn, opposite(outcome)] += trace * surprise


@kernel
def play_game(
    brain: Brain, work: Record, game: Record, draws: Doubles, trace: float, race_turns: int
) -> tuple[int, int]:
    """Play on from game.boards[0]; return the numbers of positions and of groups recorded.

    The game stops where the databases take over, or `race_turns` after contact ends.
    """
    turn = groups = 0
    while turn < MAX_TURNS and race_turns > 0:
        board = game.boards[turn]
        if is_over(board) or is_bearoff(board):
            break
        race_turns -= not has_contact(board)
        expand(game.afters[:], work.replies[:], brain, work, board, MONEY)
        roll = _ROLL_OF_36[int(draws[turn, 0] * 36)]
        for outcome in range(OUTCOMES):
            mean = 0.0
            for each in range(ROLLS):
                mean += ROLL_CHANCE[each] * work.replies[each, outcome]
            game.targets[turn, opposite(outcome)] = mean
            game.guesses[turn + 1, outcome] = work.replies[roll, outcome]
        copy_board(game.boards[turn + 1], game.afters[roll])
        game.on_course[turn] = True
        if draws[turn, 1] < _EXPLORING:
            count = list_plays(work.plays[:], board, HIGH_DIE[roll], LOW_DIE[roll])
            if count > 1:
                _explore(brain, work, game, turn, groups, count, draws[turn])
                groups += 1
        turn += 1
    _look_back(game, turn, trace)
    return turn, groups
