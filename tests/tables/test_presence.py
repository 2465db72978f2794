"""No clock starts, or starts again, behind a player's back."""

import pytest

from barpoint import Side
from barpoint.store.errors import ForbiddenError

pytestmark = pytest.mark.anyio

GUEST, HOST = Side
MATCH = {"rules": {"length": 5}, "clock": {}}
DAY = 24 * 3600


async def ready(club, side):
    await club.live.set_paused(club.players[side], False)


async def pause(club, side):
    await club.live.set_paused(club.players[side], True)


def running(club):
    return club.live.table.clock.running


@pytest.mark.parametrize("page", [True, False])
async def test_a_host_who_has_just_left_the_table_is_waited_for_and_told(club, page):
    await club.invite(**MATCH)
    club.enter(HOST, page)()
    club.enter(GUEST)
    first = await club.accept()
    club.enter(GUEST)
    await ready(club, GUEST)
    await club.wait(2 * DAY)
    await ready(club, GUEST)
    assert (running(club), club.summons(HOST)) == (None, "ready")

    club.enter(HOST, page)
    if page:
        await club.wait(1)
        assert running(club) is None  # the page may be out of sight
        await ready(club, HOST)
    await club.wait(0)
    assert (running(club), club.reserve(first)) == (first, 600)
    assert club.summons(first) == "clock"


async def test_a_page_that_says_it_is_ready_as_it_closes_is_not(club):
    await club.invite(**MATCH)
    leave = club.enter(HOST)
    await club.accept()
    leave()
    await ready(club, HOST)
    await club.wait(1)
    assert running(club) is None


async def test_a_program_with_no_socket_plays_a_person_who_comes_late(club):
    await club.invite(**MATCH)
    club.enter(HOST)
    first = await club.accept()
    await club.wait(3600)
    await ready(club, HOST)
    assert running(club) is first


async def test_the_wait_for_both_players_outlasts_a_restart(club):
    first = await club.open(accepted_after=7200, **MATCH)
    await club.restart(after=2 * DAY)
    club.enter(GUEST)
    await ready(club, GUEST)
    assert running(club) is None
    club.enter(HOST, page=False)
    await club.wait(0)
    assert running(club) is first


async def test_only_a_player_who_is_kept_waiting_may_call_the_match_off(club):
    await club.open(accepted_after=7200, **MATCH)
    with pytest.raises(ForbiddenError):
        await club.tables.delete(club.live, club.players[HOST])
    await club.tables.delete(club.live, club.players[GUEST])
    assert club.live.is_deleted
    assert club.tables.shared_by(club.players[GUEST]) == []


@pytest.mark.parametrize("how", ["leaving", "saying so"])
async def test_being_ready_to_resume_can_be_withdrawn(club, how):
    first = await club.open(**MATCH)
    for side in Side:
        await pause(club, side)
    leave = club.enter(HOST)
    await ready(club, HOST)
    assert club.not_ready() == {GUEST}
    if how == "saying so":
        await pause(club, HOST)
        assert club.not_ready() == {HOST, GUEST}
    leave()
    club.enter(GUEST)
    await ready(club, GUEST)
    assert running(club) is None
    club.enter(HOST)
    await ready(club, HOST)
    assert running(club) is first


async def test_a_player_may_stop_an_absent_friends_clock_but_never_their_own(club):
    first = await club.open(**MATCH)
    club.enter(first)
    await pause(club, first)
    assert running(club) is first
    await ready(club, first)
    await club.play()
    await pause(club, first)
    await club.wait(3600)
    assert (club.live.table.paused, club.reserve(first.opponent)) == (True, 600)
    await ready(club, first)  # a favour binds nobody
    assert running(club) is first.opponent


async def test_a_friend_who_has_seen_their_clock_stopped_may_rely_on_it(club):
    first = await club.open(**MATCH)
    club.enter(first.opponent)
    await pause(club, first.opponent)
    club.enter(first)()
    await ready(club, first.opponent)
    assert running(club) is None


async def test_a_wish_for_the_next_timed_game_leaves_with_its_player(club):
    first = await club.open(clock={})
    await club.act(first, "resign")
    await club.act(first.opponent, "accept_resignation")
    leave = club.enter(HOST)
    await club.act(HOST, "next_game")
    leave()
    await club.act(GUEST, "next_game")
    assert club.live.table.match.game.result
