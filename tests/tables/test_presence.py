"""No clock starts, or starts again, behind a player's back."""

import pytest

from barpoint import Side
from barpoint.store.errors import ForbiddenError
from barpoint.tables.summons import summons

pytestmark = pytest.mark.anyio

WHITE, BLACK = Side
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
    club.enter(WHITE, page)()
    club.enter(BLACK)
    first = await club.accept()
    club.enter(BLACK)
    await ready(club, BLACK)
    await club.wait(2 * DAY)
    await ready(club, BLACK)
    assert (running(club), summons(club.live, WHITE)) == (None, "ready")

    club.enter(WHITE, page)
    if page:
        await club.wait(1)
        assert running(club) is None  # the page may be out of sight
        await ready(club, WHITE)
    await club.wait(0)
    assert (running(club), club.reserve(first)) == (first, 600)
    assert summons(club.live, first) == "clock"


async def test_a_page_that_says_it_is_ready_as_it_closes_is_not(club):
    await club.invite(**MATCH)
    leave = club.enter(WHITE)
    await club.accept()
    leave()
    await ready(club, WHITE)
    await club.wait(1)
    assert running(club) is None


async def test_a_program_with_no_socket_plays_a_person_who_comes_late(club):
    await club.invite(**MATCH)
    club.enter(WHITE)
    first = await club.accept()
    await club.wait(3600)
    await ready(club, WHITE)
    assert running(club) is first


async def test_the_wait_for_both_players_outlasts_a_restart(club):
    first = await club.open(accepted_after=7200, **MATCH)
    await club.restart(after=2 * DAY)
    club.enter(BLACK)
    await ready(club, BLACK)
    assert running(club) is None
    club.enter(WHITE, page=False)
    await club.wait(0)
    assert running(club) is first


async def test_only_a_player_who_is_kept_waiting_may_call_the_match_off(club):
    await club.open(accepted_after=7200, **MATCH)
    with pytest.raises(ForbiddenError):
        await club.room.delete(club.live, club.players[WHITE])
    await club.room.delete(club.live, club.players[BLACK])
    assert club.live.is_deleted
    assert club.room.with_friends(club.players[BLACK]) == []


@pytest.mark.parametrize("how", ["leaving", "saying so"])
async def test_being_ready_to_resume_can_be_withdrawn(club, how):
    first = await club.open(**MATCH)
    for side in Side:
        await pause(club, side)
    leave = club.enter(WHITE)
    await ready(club, WHITE)
    assert club.live.wants_pause == {BLACK}
    if how == "saying so":
        await pause(club, WHITE)
        assert club.live.wants_pause == {WHITE, BLACK}
    leave()
    club.enter(BLACK)
    await ready(club, BLACK)
    assert running(club) is None
    club.enter(WHITE)
    await ready(club, WHITE)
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
    leave = club.enter(WHITE)
    await club.act(WHITE, "next_game")
    leave()
    await club.act(BLACK, "next_game")
    assert club.live.table.match.game.result
