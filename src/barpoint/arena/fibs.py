"""The `board:` line of GNU Backgammon's external protocol, as release 1.07 has it."""

from barpoint import BAR, OFF, Cube, Game, InvalidError, Offer, Play, Position, Rules, Side
from barpoint.rules.errors import excerpt
from barpoint.rules.places import place_name
from barpoint.rules.variants.western import BACKGAMMON, HYPERGAMMON

_FIELDS = 53
_POINTS = range(1, 25)
_ENDLESS = 9999  # the length that FIBS gives a money session
# Indices into the numbers that follow "board" and the two names.
_LENGTH, _SCORES, _BOARD, _TURN, _DICE = 0, slice(1, 3), slice(3, 29), 29, slice(30, 32)
_CUBE, _MAY_DOUBLE, _DOUBLED, _BLACK_OFF, _NOT_CRAWFORD = 34, slice(35, 37), 37, 42, 49


def read_board(line: str, *, jacoby: bool = False, beavers: bool = False) -> Game:
    """The game in a line. Player 0 is White. The line does not say which money rules apply."""
    numbers = _numbers(line)
    position, cube = _position(numbers), _cube(numbers)
    length = 0 if numbers[_LENGTH] == _ENDLESS else numbers[_LENGTH]
    white, black = numbers[_SCORES][:: -1 if cube.offer else 1] if length else (0, 0)
    jacoby, beavers = (False, False) if length else (jacoby, beavers)
    return Game(
        position,
        _turn(numbers),
        tuple(numbers[_DICE]) if any(numbers[_DICE]) and not cube.offer else (),
        rules=Rules(variant=position.variant, length=length, jacoby=jacoby, beavers=beavers),
        cube=cube,
        score=(white, black),
        crawford=not numbers[_NOT_CRAWFORD] and max(white, black) == length - 1,
    )


def _numbers(line: str) -> list[int]:
    fields = line.split(":")
    if fields[0] != "board" or len(fields) != _FIELDS:
        raise InvalidError("board_line", text=excerpt(line), expected=_FIELDS)
    try:
        return [int(field) for field in fields[3:]]
    except ValueError:
        raise InvalidError("board_line.numbers") from None


def _position(numbers: list[int]) -> Position:
    board = numbers[_BOARD]
    white = {25 - point: max(-board[point], 0) for point in _POINTS} | {BAR: abs(board[0])}
    black = {point: max(board[point], 0) for point in _POINTS} | {BAR: abs(board[25])}
    has_three = sum(black.values()) + numbers[_BLACK_OFF] == HYPERGAMMON.checkers
    if not (any(white.values()) and any(black.values())):
        raise InvalidError("game_over")
    return Position(white, black, variant=HYPERGAMMON if has_three else BACKGAMMON)


def _turn(numbers: list[int]) -> Side:
    if numbers[_TURN] not in (1, -1):
        raise InvalidError("board_line.turn")
    return Side.BLACK if numbers[_TURN] == 1 else Side.WHITE


def _cube(numbers: list[int]) -> Cube:
    black, white = map(bool, numbers[_MAY_DOUBLE])
    owner = None if black == white else Side.BLACK if black else Side.WHITE
    if not numbers[_DOUBLED]:
        return Cube(numbers[_CUBE], owner)
    # A beaver arrives as a double, but of a cube that the side on turn could not have turned.
    is_beaver = owner == _turn(numbers).opponent
    return Cube(numbers[_CUBE], owner, Offer.BEAVER if is_beaver else Offer.DOUBLE)


def write_play(play: Play) -> str:
    """One step at a time, so that no reader has to guess the route."""
    return " ".join(f"{place_name(step.origin)}/{place_name(step.target)}" for step in play.steps)


def write_board(game: Game) -> str:
    """The line that asks a listening GNU Backgammon to act. The side on turn is its player 1."""
    side, rules, cube = game.turn, game.rules, game.cube
    assert side is not None
    mine, theirs = game.position.counts[side], game.position.counts[side.opponent]
    dice, scores = game.dice or (0, 0), (game.score[side.opponent], game.score[side])
    post_crawford = not game.crawford and max(game.score) == rules.length - 1
    numbers = (
        *(rules.length, *scores[:: -1 if cube.offer else 1]),
        *(-theirs[BAR], *(mine[point] - theirs[25 - point] for point in _POINTS), mine[BAR]),
        *(1, *dice, *dice),
        *(cube.value, cube.owner != side.opponent, cube.owner != side, cube.offer is not None),
        *(1, -1, 0, 25, mine[OFF], theirs[OFF], 0, 0, 0, 0),
        *(post_crawford, not game.crawford),
    )
    # Unless it is told, GNU Backgammon takes the Crawford game for an ordinary one.
    terms = f"crawfordrule {_switch(rules.crawford)} jacobyrule {_switch(rules.jacoby)}"
    return f"board:a:b:{':'.join(str(int(number)) for number in numbers)} {terms}"


def _switch(on: bool) -> str:
    return "on" if on else "off"
