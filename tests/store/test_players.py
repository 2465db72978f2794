from contextlib import closing

from barpoint.store.database import Database
from barpoint.store.players import Players
from tests.released.samples import query


def test_a_player_needs_no_secret_and_cannot_then_be_signed_in_as(tmp_path):
    with closing(Database(tmp_path)) as database:
        players = Players(database)
        first, second = players.create("First"), players.create("Second")
        assert players.rename(first, "Renamed").id == first.id
        assert [players.holding(guess) for guess in ("", "None", first.id)] == [None] * 3
    stored = query(database.path, "SELECT id, name, secret_hash FROM players ORDER BY name")
    assert stored == [(first.id, "Renamed", None), (second.id, "Second", None)]
