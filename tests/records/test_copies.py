"""One match, imported again: longer, shorter, or with more headings."""

import datetime
import json
import sqlite3
from dataclasses import replace

import pytest

from barpoint import Rules, records
from barpoint.records import GameRecord
from barpoint.server import importing
from barpoint.server.services import Services
from barpoint.store.errors import LimitError
from tests.records.making import mat, random_record
from tests.records.test_api import upload
from tests.records.test_several import QUIZ, XGIDS
from tests.server.playing import act, ok, open_table, refusal
from tests.serving import Server


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def server(data):
    with Server(data) as running:
        yield running


@pytest.fixture
def owner(server):
    with server.owner() as client:
        yield client
        for row in ok(client.get("/imports")):
            client.delete(f"/imports/{row['id']}")


def stopped(record, games, entries):
    last = record.games[games]
    part = GameRecord(last.start, last.entries[:entries], score=last.score)
    return replace(record, games=(*record.games[:games], part))


def send(client, record, format="json"):
    return ok(upload(client, records.write(record, format=format)))


def stored(client):
    rows = ok(client.get("/imports"))
    return [records.read(client.get(f"/matches/{row['id']}/file").content) for row in rows]


@pytest.mark.parametrize("stop", [(0, 4), (0, 30), (1, 0), (1, 11)])
def test_an_unfinished_copy_and_the_whole_are_one_match_in_either_order(owner, stop):
    whole = random_record(Rules(length=11))
    first, second = send(owner, stopped(whole, *stop), "mat"), send(owner, whole)
    assert (second["id"], second["is_new"], second["is_updated"]) == (first["id"], False, True)
    third = send(owner, stopped(whole, *stop), "sgf")
    assert (third["id"], third["is_updated"]) == (first["id"], False)
    assert (stored(owner), tuple(third["score"])) == ([whole], whole.score)


def test_matches_that_only_begin_alike_stay_apart(owner):
    whole = random_record(Rules(length=11))
    others = [
        replace(stopped(whole, 0, 4), players=("Cy", "Di")),
        replace(stopped(whole, 0, 4), date=datetime.date(2020, 1, 1)),
        replace(whole, games=(whole.games[0], random_record(Rules(length=11), 2).games[1])),
    ]
    assert [send(owner, record)["is_new"] for record in (whole, *others)] == [True] * 4


def test_each_copy_adds_what_it_alone_holds(owner):
    rows = [("31: 8/5 6/5", "42: 8/4 6/4"), ("61: 13/7 8/7", "53: 8/3 6/3")]
    rows += [("21: 13/11 6/5", "21: 13/11 13/12"), ("21: 13/11 24/23", "21: 13/11 13/12")]
    send(owner, records.read(mat(rows[0], "; Solid", *rows[1:], tags='; [Event "Cup"]').encode()))
    # The players have changed columns, and one has a longer name.
    lefts, rights = [left for left, _ in rows], [right for _, right in rows]
    tags = '; [EventDate "2024.03.09"]\n; [Player 2 Elo "1700"]'
    text = mat(*zip(["", *rights], [*lefts, ""], strict=True), tags=tags)
    text = text.replace("Ann : 0", "Bob Lee : 0").replace("  Bob : 0", "Ann : 0")
    assert ok(upload(owner, text))["is_updated"]
    (record,) = stored(owner)
    assert (record.players, record.event) == (("Ann", "Bob Lee"), "Cup")
    assert (record.date, record.tags) == (datetime.date(2024, 3, 9), {"Player 1 Elo": "1700"})
    assert [entry.comment for entry in record.games[0].entries if entry.comment] == ["Solid"]


def test_a_match_stored_by_the_first_release_is_completed_too(owner, data):
    whole = random_record(Rules(length=11))
    match_id = send(owner, stopped(whole, 1, 11))["id"]
    with sqlite3.connect(data / "barpoint.sqlite") as database:
        database.execute(
            "update imports set summary = json_remove(summary, '$.opening', '$.source')"
        )
    database.close()
    assert (send(owner, whole)["id"], stored(owner)) == (match_id, [whole])


def test_a_table_saved_part_way_is_still_that_table(owner):
    table = open_table(owner, opponent="local", rules={"length": 3}, physical_dice=True)
    table = act(owner, table, "roll", dice=[3, 1])
    steps = [{"origin": 8, "target": 5, "die": 3}, {"origin": 6, "target": 5, "die": 1}]
    table = act(owner, table, "play", steps=steps)
    early = owner.get(f"/matches/{table['id']}/file?format=mat").content
    act(owner, table, "forfeit", side=0)
    assert ok(upload(owner, early))["id"] == table["id"]


def test_naming_the_encoding_mends_the_names_of_the_stored_match(owner):
    data = mat(("31: 8/5 6/5", "")).replace("Ann", "Ayşe").encode("cp1254")
    guessed = ok(upload(owner, data))
    assert (guessed["players"][0], guessed["assumed_encoding"]) == ("Ayþe", "cp1252")
    for encoding, name in [("cp1250", "Ayţe"), ("cp1254", "Ayşe"), (None, "Ayşe")]:
        params = {"encoding": encoding} if encoding else {}
        again = ok(owner.post("/imports", content=data, params=params))
        assert (again["id"], again["players"][0]) == (guessed["id"], name)
    wrong = owner.post("/imports", content=data, params={"encoding": "idna"})
    assert refusal(wrong, 422) == "unknown_encoding"


def test_every_position_of_a_file_is_stored_and_a_bad_one_is_told(owner):
    ok(upload(owner, XGIDS[1]))
    outcome = ok(upload(owner, "XGID=broken\n" + QUIZ, "quiz"))
    assert [part["is_new"] for part in (outcome, *outcome["others"])] == [True, False, True]
    assert [each["message"][:13] for each in outcome["refusals"]] == ["quiz, line 1:"]
    assert [record.position.xgid for record in stored(owner)] == [XGIDS[0], XGIDS[2], XGIDS[1]]


def test_one_file_with_two_copies(owner):
    whole = random_record(Rules(length=11))
    text = records.write(stopped(whole, 1, 11)) + records.write(whole)
    assert ok(upload(owner, text))["is_new"]
    assert stored(owner) == [whole]


def test_nan_and_a_huge_name_do_no_harm(owner):
    document = json.loads(records.write(random_record()))
    nan = json.dumps(document | {"extras": {"a": float("nan")}})
    assert refusal(upload(owner, nan), 422) == "json_field"
    assert ok(upload(owner, json.dumps(document | {"players": ["x" * 10**6, "B"]})))["is_shortened"]
    assert len(stored(owner)[0].players[0]) == 200


def test_a_file_that_a_guest_has_no_room_for_is_not_stored_in_part(tmp_path, monkeypatch):
    monkeypatch.setattr(importing, "MAX_GUEST_IMPORTS", 2)
    services = Services(tmp_path)
    with services.on_close:
        guest = services.players.create("Guest", "secret")
        importing.import_file(services, guest, XGIDS[0].encode(), None)
        with pytest.raises(LimitError, match="at most 2"):
            importing.import_file(services, guest, QUIZ.encode(), None)
        assert len(services.imports.of_player(guest.id)) == 1
