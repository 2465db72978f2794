"""How far the engine looks ahead."""

from barpoint.rules.errors import InvalidError

MAX_PLIES = 4


def check_plies(plies: int) -> int:
    if plies not in range(MAX_PLIES + 1):
        message = f"The search goes 0 to {MAX_PLIES} plies deep, not {plies}."
        raise InvalidError("plies", message, limit=MAX_PLIES)
    return plies
