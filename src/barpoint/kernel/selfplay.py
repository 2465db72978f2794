"""One game of self-play, and the targets that it teaches.

Every position is searched over all 21 rolls, so a target holds no luck of the dice. To that
average is added a share of what the search found further on in the game: TD(lambda), with the
luck taken out. The checkers are played for money without the cube, but a target is a whole row
of values, and so says what each cube is worth at the game's stakes.
"""

import numpy as np

from .arrays import Bytes, Doubles, Floats, Record, wide
from .bearoff import is_bearoff, is_two_sided
from .bits import copy_board, flip_board
from .board import BOARD, HIGH_DIE, LOW_DIE, MONEY, OUTCOMES, ROLL_CHANCE, ROLLS, has_contact
from .compiler import helper, kernel
from .cube import VALUES, add_reply, estimate, slot
from .evaluate import Brain, expand, is_over, judge, mover_value
from .learned_cube import CUBE_INPUTS, cube_unit, describe_board, describe_stakes
from .plays import list_plays
from .pruner import look_at, score_plays, take_best
from .search import cube_efficiency, leaf

MAX_TURNS = 320
GROUP = 8  # plays of one roll that the pruner learns to rank: its favourites, then any others
_FAVOURITES = 5
DRAWS = 3 + GROUP * 2  # random numbers that a turn may use
NO_PLAY = -100.0

_EXPLORING = 0.55  # the share of turns on which a group is judged, and a runner-up may be played
_TEMPERATURE = 0.03
_BLUNDERING = 0.015  # the share of turns on which any play of the group may be made
_ON_COURSE = 0.05  # after a play worse than this, the game says little about the turns before
_RIVAL = 0.1  # a play this near to the one made is searched too, to teach their difference
_LEVELS = 3  # the targets of two levels of the cube rest on the values of three

_ROLL_OF_36 = np.repeat(np.arange(ROLLS), np.rint(ROLL_CHANCE * 36).astype(int))

GAME = np.dtype(
    [
        ("boards", np.uint8, (MAX_TURNS + 1, BOARD)),
        ("rivals", np.uint8, (MAX_TURNS + 1, BOARD)),  # what another play would have left
        ("groups", np.uint8, (MAX_TURNS, GROUP, BOARD)),  # in the mover's view
        ("afters", np.uint8, (ROLLS, BOARD)),
        ("guesses", np.float64, (MAX_TURNS + 1, VALUES)),  # the networks', without search
        ("targets", np.float64, (MAX_TURNS, VALUES)),
        ("rival_gaps", np.float64, (MAX_TURNS, VALUES)),  # a rival's search less the board's
        ("equities", np.float32, (MAX_TURNS, GROUP)),
        # The cube network's inputs, what its output is worth, and the correction wanted.
        ("cubes", np.float32, (MAX_TURNS, CUBE_INPUTS + 2)),
        ("has_rival", np.uint8, MAX_TURNS + 1),
        ("on_course", np.uint8, MAX_TURNS),
    ]
)


@helper
def _search(
    out: Doubles, brain: Brain, work: Record, stakes: Record, game: Record, board: Bytes, side: int
) -> None:
    """Write the values of a search of one ply, and leave the board of each roll in the game."""
    expand(game.afters[:], work.replies[:], brain, work, board, MONEY)
    for column in range(VALUES):
        out[column] = 0
    for roll in range(ROLLS):
        reply, after = work.values[:], game.afters[roll]
        leaf(
            reply,
            work.replies[roll],
            brain,
            work,
            stakes,
            after,
            1 - side,
            (wide(0), wide(_LEVELS)),
        )
        add_reply(out, reply, ROLL_CHANCE[roll], stakes, side)


@helper
def _explore(
    brain: Brain, work: Record, game: Record, turn: int, group: int, count: int, draws: Doubles
) -> None:
    """Judge a group of the `count` plays in the workspace, make one, and note its rival."""
    scores, equities, plays = work.pruning.scores, game.equities[group], game.groups[group]
    look_at(brain.pruner, work.pruning, game.boards[turn])
    score_plays(brain.pruner, work.pruning, game.boards[turn], work.plays[:], count)
    heat = 100.0 if draws[1] < _BLUNDERING else _TEMPERATURE
    liked, made = -np.inf, 0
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
        copy_board(plays[rank], work.plays[index])
        flip_board(work.reply, work.plays[index])
        judge(work.chances[:], brain, work, work.reply[:])
        equities[rank] = mover_value(work.chances[:], MONEY)
        liking = equities[rank] - heat * np.log(-np.log(draws[3 + GROUP + rank]))
        if liking > liked:
            liked, made = liking, rank
    rival = int(made == 0)
    for rank in range(GROUP):
        if rank != made and equities[rank] > equities[rival]:
            rival = rank
    flip_board(game.boards[turn + 1], plays[made])
    flip_board(game.rivals[turn + 1], plays[rival])
    game.has_rival[turn + 1] = abs(equities[made] - equities[rival]) < _RIVAL
    game.on_course[turn] = equities[made] > equities[rival] - _ON_COURSE


@helper
def _describe_cube(
    example: Floats,
    brain: Brain,
    work: Record,
    stakes: Record,
    board: Bytes,
    target: Doubles,
    side: int,
    draw: float,
) -> None:
    """Write by how much the formula misses a cube's target, when it is given the right chances."""
    chances, formula = work.chances[:], work.values[:]
    for outcome in range(OUTCOMES):
        chances[outcome] = max(target[outcome], 0)
    estimate(formula, chances, stakes, side, cube_efficiency(board))
    describe_board(example, chances[OUTCOMES:], brain.bearoff, board)
    level, owner = int(draw >= 0.5), int(draw >= 0.75)
    worth = describe_stakes(example, formula, stakes, side, level, owner)
    if not worth:
        level = owner = 0
        worth = describe_stakes(example, formula, stakes, side, level, owner)
    unit, at = cube_unit(stakes, side, level), slot(level, owner)
    example[CUBE_INPUTS] = worth / unit if worth else 0
    example[CUBE_INPUTS + 1] = (target[at] - formula[at]) / unit if worth else 0


@kernel
def play_game(
    brain: Brain,
    work: Record,
    stakes: Record,
    game: Record,
    draws: Doubles,
    trace: float,
    race_turns: int,
) -> tuple[int, int]:
    """Play on from game.boards[0]; return the numbers of positions and of groups recorded.

    The game stops where its values are known exactly, or `race_turns` after contact ends.
    """
    turns = groups = 0
    game.has_rival[0] = False
    while turns < MAX_TURNS and race_turns > 0:
        board, side, draw = game.boards[turns], turns & 1, draws[turns]
        if is_over(board) or (stakes.plain_money and is_two_sided(board)):
            break
        race_turns -= not has_contact(board)
        target, gap = game.targets[turns], game.rival_gaps[turns]
        game.has_rival[turns] = game.has_rival[turns] and not is_over(game.rivals[turns])
        if game.has_rival[turns]:
            _search(gap, brain, work, stakes, game, game.rivals[turns], side)
        _search(target, brain, work, stakes, game, board, side)
        for column in range(VALUES):
            gap[column] -= target[column]
        roll, after = _ROLL_OF_36[int(draw[0] * 36)], game.boards[turns + 1]
        copy_board(after, game.afters[roll])
        game.on_course[turns], game.has_rival[turns + 1] = True, False
        if draw[1] < _EXPLORING and not is_bearoff(board):
            count = list_plays(work.plays[:], board, HIGH_DIE[roll], LOW_DIE[roll])
            if count > 1:
                _explore(brain, work, game, turns, groups, count, draw)
                groups += 1
        turns += 1
        judge(work.chances[:], brain, work, after)
        guess = game.guesses[turns]
        leaf(guess, work.chances[:], brain, work, stakes, after, 1 - side, (wide(0), wide(_LEVELS)))
    for turn in range(turns - 1, -1, -1):
        target, side = game.targets[turn], turn & 1
        if turn + 1 < turns and game.on_course[turn]:
            add_reply(target, game.targets[turn + 1], trace, stakes, side)
            add_reply(target, game.guesses[turn + 1], -trace, stakes, side)
        board, draw = game.boards[turn], draws[turn]
        _describe_cube(game.cubes[turn], brain, work, stakes, board, target, side, draw[2])
    return turns, groups
