import io
import json
import sqlite3
import time
import zipfile

import pytest

from barpoint import Game, Rules, records
from barpoint.analysis.puzzles import reschedule
from tests.server.friends import Friends, new_guest
from tests.server.playing import act, go_on, ok, open_table, refusal
from tests.server.studying import actions_of, blundered, claim, reviewed, upload

DAY = 86_400
OPENING_31 = "4HPwATDgc/ABMA:cIkFAAAAAAAA"


@pytest.fixture
def guest(server):
    with new_guest(server) as client:
        yield client


@pytest.fixture
def ann(guest):
    """A player with two blunders: an opening 3-1, and a pass."""
    guest.match = upload(guest, blundered())
    reviewed(guest, guest.match)
    claim(guest, "Ann")
    return guest


def practice(client, **query):
    return ok(client.get("/puzzles", params=query))


def answer(client, puzzle, kind, **details):
    return client.post(f"/puzzles/{puzzle['id']}/answer", json={"type": kind, **details})


def test_only_a_players_own_blunders_are_their_puzzles(ann):
    assert practice(ann, theme="cube")["puzzle"]["options"] == ["drop", "take"]
    claim(ann, "Ann", is_mine=False)
    assert practice(ann)["everything"]["total"] == 0
    claim(ann, " BOB ")
    assert practice(ann, theme="cube")["puzzle"]["options"] == ["roll", "double"]


def test_a_right_answer_explains_the_old_mistake_and_waits_for_days(ann):
    puzzle = practice(ann, theme="opening")["puzzle"]
    assert "8/5" not in json.dumps(puzzle)
    verdict = ok(answer(ann, puzzle, "play", play="8/5 6/5"))
    assert (verdict["solved"], verdict["lesson"]["played"]) == (True, "6/2")
    assert verdict["lesson"]["reasons"]
    assert verdict["due"] > time.time() + DAY / 2
    waiting = practice(ann, theme="opening")
    assert (waiting["puzzle"], waiting["next_due"]) == (None, verdict["due"])
    early = practice(ann, theme="opening", early=True)["puzzle"]
    assert (early["id"], early["attempts"], early["solved"]) == (puzzle["id"], 1, 1)


def test_a_wrong_answer_is_explained_and_comes_back_within_the_hour(ann):
    verdict = ok(answer(ann, practice(ann, theme="opening")["puzzle"], "play", play="8/4"))
    assert (verdict["solved"], verdict["lesson"]["played"]) == (False, "8/4")
    assert time.time() < verdict["due"] < time.time() + 3600
    assert ok(answer(ann, practice(ann)["puzzle"], "take"))["solved"]


def test_what_is_no_answer_is_refused_and_not_counted(ann, owner):
    puzzle = practice(ann, theme="opening")["puzzle"]
    assert answer(ann, puzzle, "play", play="24/10").status_code == 409
    assert refusal(answer(ann, puzzle, "resign"), 409) == "not_an_answer"
    assert refusal(answer(owner, puzzle, "play", play="8/5 6/5"), 404) == "no_such_puzzle"
    assert practice(ann, theme="opening")["puzzle"]["attempts"] == 0


def test_schedules_and_removals_outlast_a_second_review(ann):
    ok(answer(ann, practice(ann, theme="opening")["puzzle"], "play", play="8/5 6/5"))
    removed = practice(ann, theme="cube")["puzzle"]
    ok(ann.delete(f"/puzzles/{removed['id']}"))
    reviewed(ann, ann.match, again=True)
    assert practice(ann)["everything"] == {"total": 1, "ready": 0}
    ok(ann.post("/puzzles", json={"match_id": ann.match, "number": removed["number"]}))
    assert practice(ann)["puzzle"]["id"] == removed["id"]


def test_a_position_is_one_puzzle_and_only_a_bookmark_outlasts_its_match(ann):
    again = upload(ann, blundered(("Ann", "Cy"), day=2))
    reviewed(ann, again)
    ok(ann.post("/puzzles", json={"match_id": again, "number": 0}))
    assert practice(ann)["everything"]["total"] == 2
    for match in (ann.match, again):
        ok(ann.delete(f"/imports/{match}"))
    left = practice(ann)
    assert (left["everything"]["total"], left["puzzle"]["match_id"]) == (1, None)


def test_a_bookmark_is_explained_against_a_tempting_error(guest):
    puzzle = ok(guest.post("/puzzles", json={"position": OPENING_31}))
    assert puzzle["id"] == "d75eb9424cd3ffff"  # stored schedules and exported cards hang on it
    lesson = ok(answer(guest, puzzle, "play", play="8/5 6/5"))["lesson"]
    assert (lesson["best"], lesson["severity"]) == ("8/5 6/5", "blunder")
    assert lesson["reasons"]


def test_a_bookmarked_mistake_is_explained_against_the_play_made(guest, owner):
    def lesson(client, puzzle):
        verdict = ok(answer(client, puzzle, "play", play="8/5 6/5"))
        return verdict["lesson"]["played"], verdict["was_played"]

    reviewed(guest, match := upload(guest, blundered()))
    puzzle = ok(guest.post("/puzzles", json={"match_id": match, "number": 0}))
    assert lesson(guest, puzzle) == ("6/2", True)
    again = ok(guest.post("/puzzles", json={"position": puzzle["state"]["id"]}))
    assert (again["id"], lesson(guest, again)) == (puzzle["id"], ("6/2", True))

    table = act(owner, open_table(owner, physical_dice=True, tutor=True), "roll", dice=[3, 1])
    stopped = {"table_id": table["id"], "action": {"type": "play", "play": "6/3 6/5"}}
    puzzle = ok(owner.post("/puzzles", json=stopped))
    assert lesson(owner, puzzle) == ("6/5 6/3", True)
    ok(owner.delete(f"/puzzles/{puzzle['id']}"))


def test_practising_ahead_goes_through_every_puzzle_in_turn(ann):
    def try_next(early):
        puzzle = practice(ann, early=early)["puzzle"]
        is_cube = puzzle["theme"] == "cube"
        ok(answer(ann, puzzle, "take") if is_cube else answer(ann, puzzle, "play", play="6/2"))
        return puzzle["theme"]

    assert [try_next(False), try_next(False)] == ["cube", "opening"]
    # The opening is missed each time, and so is always the first to fall due.
    assert [try_next(True) for _ in range(4)] == ["cube", "opening"] * 2


def test_the_blunders_of_one_match_are_practised_and_exported_alone(ann):
    start = Game.start(Rules())
    moves = actions_of(start, (3, 1, "6/2"), (4, 2, "8/4 6/4"), (3, 1, "6/3 6/5"))
    reviewed(ann, other := upload(ann, records.Record.from_actions(start, moves, ("Ann", "Cy"))))
    assert practice(ann)["everything"]["total"] == 3
    for match, themes in [(ann.match, {"opening", "cube"}), (other, {"opening"})]:
        found = practice(ann, match=match)
        assert (found["everything"]["total"], found["themes"].keys()) == (2, themes)
        assert found["puzzle"]["match_id"] == match
        assert len(notes_in(ann.get("/puzzles/deck.apkg", params={"match": match}))) == 2
    assert practice(ann, match="gone")["everything"]["total"] == 0


def test_a_position_with_nothing_to_decide_is_no_puzzle(guest):
    forced = "XGID=-A----------------------a-:0:0:1:65:0:0:0:0:10"
    assert refusal(guest.post("/puzzles", json={"position": forced}), 409) == "no_decision"
    assert guest.post("/puzzles", json={"position": "nonsense"}).status_code == 422


def test_naming_a_double_is_a_puzzle_too(owner):
    table = open_table(
        owner, opponent="local", physical_dice=True, rules={"variant": "acey-deucey"}
    )
    while table["game"]["phase"] != "choose":
        rolls = "roll" in table["legal"]
        table = act(owner, table, "roll", dice=[2, 1]) if rolls else go_on(owner, table)
    puzzle = ok(owner.post("/puzzles", json={"table_id": table["id"]}))
    assert puzzle["options"] == ["choose_double"]
    best = ok(answer(owner, puzzle, "choose_double", die=1))["answer"]["best"]
    assert ok(answer(owner, puzzle, "choose_double", die=int(best[0])))["solved"]
    ok(owner.delete(f"/puzzles/{puzzle['id']}"))


def test_a_friends_table_gives_no_puzzle_while_its_answer_would_be_a_hint(server):
    friends = Friends(server)
    asked = friends.mover.post("/puzzles", json={"table_id": friends.table()["id"]})
    assert refusal(asked, 403) == "still_in_play"


def notes_in(response):
    with zipfile.ZipFile(io.BytesIO(response.content)) as deck:
        assert json.loads(deck.read("media")) == {}
        collection = sqlite3.connect(":memory:")
        collection.deserialize(deck.read("collection.anki2"))
    query = "SELECT guid, tags, flds FROM notes JOIN cards ON cards.nid = notes.id"
    notes = {
        guid: (tags.split(), flds.split("\x1f")) for guid, tags, flds in collection.execute(query)
    }
    collection.close()
    return notes


def test_the_anki_deck_has_a_card_for_each_puzzle(ann):
    notes = notes_in(ann.get("/puzzles/deck.apkg"))
    assert {(tags[0], fields[0], fields[2]) for tags, fields in notes.values()} == {
        ("opening", "White to play 3-1", "8/5 6/5"),
        ("cube", "White: take or pass?", "Take"),
    }
    assert all(fields[1].startswith("<svg") and fields[5] for _, fields in notes.values())
    [guid] = notes_in(ann.get("/puzzles/deck.apkg", params={"theme": "cube"}))
    assert guid in notes  # so that Anki updates a card, and does not add it twice


def test_intervals_grow_while_a_puzzle_is_solved_and_collapse_when_it_is_missed():
    schedule, now, intervals = None, 1.7e9, []
    for solved in (True, True, True, False):
        schedule, due = reschedule(json.loads(json.dumps(schedule)), solved=solved, now=now)
        intervals.append(due - now)
        now = due
    assert DAY <= intervals[0] < intervals[1] < intervals[2]
    assert intervals[3] == 600
