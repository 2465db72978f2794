"""What is stored of a table goes by seat, and its match by side."""

import pytest

from barpoint import Side
from barpoint.store.players import Players
from tests.released.samples import query

pytestmark = pytest.mark.anyio


def stored(club, statement):
    return query(club.database.path, statement)


async def test_actions_and_chat_are_stored_by_seat_and_the_result_by_side(club):
    await club.open(rules={"length": 3})
    await club.live.say(club.host, "Good luck")
    result = (
        "SELECT source, white_id, black_id, white_score, black_score, winner, closed FROM matches"
    )
    assert stored(club, result) == [("table", club.guest.id, club.host.id, 0, 0, None, None)]
    await club.wait(5)
    await club.act(Side.BLACK, "forfeit")
    assert stored(club, result) == [("table", club.guest.id, club.host.id, 3, 0, 0, 1005)]
    assert stored(club, "SELECT number, side, name FROM seats") == [
        (0, 1, "Black"),
        (1, 0, "White"),
    ]
    assert stored(club, "SELECT seat FROM chat") == [(0,)]
    assert stored(club, "SELECT seat FROM actions ORDER BY number")[-1] == (0,)

    await club.wait(5)
    again = await club.tables.rematch(club.live, club.guest)
    assert stored(club, f"SELECT closed FROM matches WHERE id = '{club.live.table.id}'") == [
        (1005,)
    ]
    assert club.live.rematch.by is Side.WHITE
    await club.tables.delete(again, club.host)
    assert (club.live.rematch.state, club.live.rematch.by) == ("declined", Side.BLACK)
    assert len(stored(club, result)) == 1


async def test_the_computers_seat_is_never_free(club):
    await club.invite("computer")
    assert stored(club, "SELECT kind, side FROM seats") == [("person", 1), ("computer", 0)]
    assert club.live.table.row.free_seat is None


async def test_a_player_with_no_secret_has_a_seat_and_a_result(club):
    club.guest = Players(club.database).create("No login")
    await club.open(rules={"length": 1})
    await club.act(Side.BLACK, "forfeit")
    [row] = club.tables.store.of_player(club.guest.id)
    assert (row.match.names, row.match.winner) == (("No login", "Black"), Side.WHITE)
