"""The search: growing a tree from boards, and passing its values back to them."""

from . import tree
from .arrays import Doubles, Ints, Record
from .compiler import helper, kernel
from .cube import add_reply
from .model import OVER, GameModel, assess, stage_of, value_leaf
from .turns import look_ahead

# How a call of `grow` ends: with more to do, with nothing to take, or with every value known.
BUSY, IDLE, COMPLETE = range(3)
_NODES_IN_CALL = 256  # some 20 ms of work, after which Ctrl-C is heard


@helper
def _back_up(chances: Doubles, stakes: Record, nodes: Record) -> None:
    """Give each node that has replies the mean of their values, the deepest nodes first."""
    for plies in range(2, nodes[0].plies + 1):
        for node in nodes:
            if node.plies == plies and node.replies[0]:
                values, side = node.values[:], node.side
                for column in range(len(values)):
                    values[column] = 0
                for throw in range(len(chances)):
                    reply, chance = nodes[node.replies[throw]], chances[throw]
                    add_reply(values, reply.values[:], chance, stakes, side, reply.side)


@kernel
def grow(
    model: GameModel, work: Record, stakes: Record, nodes: Record, index: Ints, leads: bool
) -> int:
    """Search some of a tree's nodes. The one thread that `leads` also completes the values."""
    rules = model.rules
    throws, chances = rules.numbers[: rules.throws], rules.chances[:]
    for _ in range(_NODES_IN_CALL):
        number = tree.take(index)
        if number < 0:
            break
        node = nodes[number]
        board, values, side, plies = node.board[:], node.values[:], node.side, node.plies
        node.replies[0] = 0
        if stage_of(model, work, board) == OVER:
            assess(model, work, work.trying.chances[:], board, OVER)
            value_leaf(model, work, values, work.trying.chances[:], stakes, board, side)
        else:
            limits = model.last_ply if plies == 1 else model.earlier_plies
            look_ahead(model, work, stakes, values, board, side, throws, chances, limits)
            for throw in range(len(throws) if plies > 1 else 0):
                turn = work.turns[throw]
                on_roll = side if turn.again else 1 - side
                node.replies[throw] = tree.add(nodes, index, turn.board[:], on_roll, plies - 1)
        tree.finish(index)
    else:
        return BUSY
    if not (leads and tree.is_finished(index)):
        return IDLE
    _back_up(chances[: len(throws)], stakes, nodes[: tree.size(index)])
    return COMPLETE
