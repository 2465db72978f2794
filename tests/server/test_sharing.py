"""One guest's heavy work, and everybody else. The server runs in a thread, to be held mid-work."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import pytest
import uvicorn
from sqlalchemy import event

from barpoint import Rules, records
from barpoint.analysis import html_report
from barpoint.server import guard, importing
from barpoint.server.app import create_app
from barpoint.server.limits import MAX_GUEST_UPLOAD_BYTES
from barpoint.server.listen import listen, local_url
from barpoint.server.queues import MAX_WAITING_PER_GUEST
from barpoint.server.routes import records as routes
from barpoint.server.routes import reviews
from barpoint.server.services import Services
from barpoint.store.imports import Draft
from barpoint.store.matches import MatchRow
from barpoint.study import practice, review_store, reviewing
from barpoint.study.jobs import Job
from tests.server.playing import eventually, go_on, ok, open_table, refusal, some_play, wait_for
from tests.server.studying import blundered, careless, claim, reviewed, until, upload

FILE = records.write(blundered()).encode()


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    services = Services(tmp_path_factory.mktemp("data"), club=True)
    server = uvicorn.Server(uvicorn.Config(create_app(services), log_config=None))
    with listen("127.0.0.1", 0) as listener:
        services.public_url = local_url(listener)
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        yield services
        server.should_exit = True
        thread.join()


@pytest.fixture
def join(club):
    clients = []

    def join():
        client = httpx.Client(base_url=f"{club.public_url}/api/v1", timeout=300)
        joined = ok(client.post("/players", json={"name": "Guest"}))
        client.headers["Authorization"] = f"Bearer {joined['secret']}"
        client.player = club.players.holding(joined["secret"])
        clients.append(client)
        return client

    yield join
    for client in clients:
        client.close()


def play_a_little(client):
    table = open_table(client, opponent="local")
    assert go_on(client, table)["number"] == table["number"] + 1
    assert table["id"] in [each["id"] for each in ok(client.get("/tables"))]


def test_imports_wait_for_their_senders_own_and_hold_up_nothing_else(join, monkeypatch):
    heavy, other = join(), join()
    begun, release, real = [], threading.Event(), routes.import_file

    def held(server, player, *rest):
        if player == heavy.player:
            begun.append(player)
            release.wait()
        return real(server, player, *rest)

    monkeypatch.setattr(routes, "import_file", held)
    with ThreadPoolExecutor(MAX_WAITING_PER_GUEST + 1) as pool:
        count = MAX_WAITING_PER_GUEST + 1
        sent = [pool.submit(heavy.post, "/imports", content=FILE) for _ in range(count)]
        try:
            eventually(lambda: begun and any(each.done() for each in sent))
            ok(other.get(f"/matches/{upload(other, blundered())}/replay"))
            play_a_little(other)
            play_a_little(heavy)
            assert len(begun) == 1
        finally:
            release.set()
    answers = [each.result() for each in sent]
    assert [refusal(answer, 429) for answer in answers if answer.is_error] == ["too_fast"]


def test_a_guest_who_has_spent_every_share_of_study_still_plays_and_so_do_others(club, join):
    heavy, other, limits = join(), join(), club.limits
    table = open_table(heavy, tutor=True, level="beginner")
    table = wait_for(heavy, table, lambda t: t["legal"] != ["forfeit"] and t["game"]["actor"] == 0)
    table = table if "play" in table["legal"] else go_on(heavy, table)
    start = ok(heavy.post("/positions/read", json={"text": "4HPwATDgc/ABMA"}))["edited"]
    for quota in (limits.rules, limits.engine):
        quota._each.owe(heavy.player.id, 1000)
        quota._all.owe("", 1000)
    assert refusal(heavy.post("/imports", content=FILE), 429) == "too_fast"
    assert refusal(heavy.post("/positions/evaluation", json=start), 429) == "engine_limit"
    assert ok(heavy.get(f"/tables/{table['id']}/hint"))["plays"]
    play = {"type": "play", "steps": some_play(heavy, table["game"])}
    ok(heavy.post(f"/tables/{table['id']}/tutor", json=play))
    play_a_little(heavy)

    limits.requests.owe(heavy.player.id, 10**6)
    assert refusal(heavy.get("/progress"), 429) == "too_fast"
    assert go_on(heavy, table)["number"] > table["number"]

    upload(other, blundered())
    ok(other.post("/positions/evaluation?plies=0", json=start))


@contextmanager
def half_an_upload(client):
    url, secret = client.base_url, client.headers["Authorization"]
    with socket.create_connection((url.host, url.port), timeout=120) as line:
        head = f"POST /api/v1/imports HTTP/1.1\r\nHost: a\r\nAuthorization: {secret}\r\n"
        line.sendall(f"{head}Content-Length: 9\r\n\r\nhalf".encode())
        yield line


def test_uploads_on_dead_lines_hold_up_nobody_for_long(join, monkeypatch, caplog):
    monkeypatch.setattr(guard, "MAX_SILENT_SECONDS", 0.2)
    guest = join()
    with half_an_upload(guest) as line:
        assert line.recv(12) == b"HTTP/1.1 408"
        upload(guest, blundered())
    with half_an_upload(guest):
        pass
    upload(guest, blundered())
    assert not [record for record in caplog.records if record.exc_info]


class Held(Job):
    lane = "held"

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.finish, self.is_released = threading.Event(), False

    def work(self, workers):
        self.finish.wait()

    def release(self):
        self.is_released = True


def test_guests_take_turns_in_a_lane(club, join):
    players = {name: join().player for name in "abc"} | {"o": club.players.owner(club.owner_token)}
    jobs = {key: Held(players[key[0]]) for key in ("a1", "a2", "b1", "b2", "c1", "o1")}
    for key, job in jobs.items():
        club.study.jobs.start(key, job)

    def running():
        return {key for key, job in jobs.items() if job.status == "running"}

    try:
        assert running() == {"a1", "b1", "o1"}
        for finished, following in (("a1", "c1"), ("c1", "a2")):
            jobs[finished].finish.set()
            eventually(lambda: running() == {following, "b1", "o1"})  # noqa: B023
        assert jobs["a1"].is_released
        club.study.jobs.stop(jobs["b1"])
        jobs["b1"].finish.set()
        eventually(lambda: running() == {"a2", "b2", "o1"})
        assert not jobs["b1"].is_released, "what it found can be read until the next one ends"
    finally:
        for job in jobs.values():
            job.finish.set()
    eventually(lambda: jobs["b1"].is_released)


def test_what_would_fill_the_memory_is_refused_with_its_limit(club, join, monkeypatch):
    guest = join()
    match = upload(guest, blundered())
    claim(guest, "Ann")
    reviewed(guest, match)
    monkeypatch.setattr(routes, "MAX_REPLAYED_ENTRIES", 7)
    monkeypatch.setattr(practice, "MAX_GUEST_CARDS", 1)
    assert refusal(guest.get(f"/matches/{match}/replay"), 429) == "game_too_long"
    assert refusal(guest.get("/puzzles/deck.apkg"), 429) == "too_many_cards"
    assert guest.get("/puzzles/deck.apkg?theme=cube").content.startswith(b"PK")
    for limit in (2, 4):  # fewer than its turns, and fewer than its decisions
        monkeypatch.setattr(reviewing, "MAX_GUEST_DECISIONS", limit)
        ok(guest.post(f"/reviews/{match}", json={"again": True}))
        failure = until(guest, f"/reviews/{match}", lambda review: review["failure"])["failure"]
        assert (failure["code"], failure["facts"]) == ("too_many_decisions", {"limit": limit})


def test_a_long_report_arrives_whole_and_few_decisions_stay_open(club, join, monkeypatch):
    guest, kept = join(), club.study.reviews
    matches = [upload(guest, careless(Rules(), turns=3, seed=seed)) for seed in range(3)]
    sizes = [reviewed(guest, match)["total"] for match in matches]
    kept._opened.clear()
    monkeypatch.setattr(review_store, "_DECISIONS_KEPT_OPEN", sizes[1])
    monkeypatch.setattr(reviews, "_PIECE_BYTES", 3000)
    monkeypatch.setattr(guard, "_PIECE_BYTES", 700)
    for match in matches:
        page = guest.get(f"/reviews/{match}/report.html").text
        assert page == html_report(kept.get(guest.player, match).review)
        assert page.lower().startswith("<!doctype html>")
    assert [len(each.review.decisions) for each in kept._opened.values()] == sizes[1:]


def test_a_guests_file_is_limited_as_it_is_sent_and_as_it_is_stored(club, join, monkeypatch):
    guest, padded = join(), FILE.ljust(MAX_GUEST_UPLOAD_BYTES + 1)
    for content in (padded, iter([padded])):
        assert refusal(guest.post("/imports", content=content), 413) == "too_large"
    monkeypatch.setattr(importing, "MAX_GUEST_MATCH_BYTES", len(FILE) - 1)
    assert refusal(guest.post("/imports", content=FILE), 422) == "unpacked_too_large"
    monkeypatch.setattr(importing, "MAX_GUEST_MATCH_ENTRIES", 1)
    assert refusal(guest.post("/imports", content=FILE), 422) == "match_too_long"
    owner = {"Authorization": f"Bearer {club.owner_token}"}
    ok(guest.post("/imports", content=padded, headers=owner))


def test_thousands_of_imports_are_written_in_a_few_statements(club, join):
    player, statements = join().player, []

    def save(*drafts):
        return club.imports.save(player.id, drafts)

    def draft(match_id, fingerprint, summary=None, record="{}", **more):
        match = MatchRow(match_id, "import", "backgammon", 0)
        return Draft(match, fingerprint, summary or {}, record, **more)

    def note(*details):
        statements.append(details[2])

    ids = [f"many-{n}" for n in range(1200)]
    event.listen(club.database.engine, "before_cursor_execute", note)
    assert save(*(draft(each, each, {"n": each}) for each in ids)) == {}
    event.remove(club.database.engine, "before_cursor_execute", note)
    assert len(statements) < 10
    before = club.imports.of_player(player.id)
    assert [(row.match.id, row.summary) for row in before] == [(each, {"n": each}) for each in ids]

    retouched, fuller = draft(ids[5], "a", {}, '"é"', is_fresh=False), draft(ids[9], "b", {}, "[]")
    assert save(retouched, fuller, draft("twin", ids[0])) == {"twin": ids[0]}
    after = club.imports.of_player(player.id)
    assert [row.match.id for row in after] == [ids[9], *ids[:9], *ids[10:]]
    assert club.imports.record(player.id, ids[5]).decode() == '"é"'
