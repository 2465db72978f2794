"""Signing out, with other tabs and other devices at the table."""

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.server.friends import Friends, hear
from tests.server.playing import ok


def sign_in(server, client):
    browser = server.client()
    ok(browser.post("/session", json={"token": ok(client.get("/me/secret"))["secret"]}))
    return browser


def tab(friends, browser):
    cookie = "; ".join(f"{name}={value}" for name, value in browser.cookies.items())
    address = f"ws://127.0.0.1:{friends.server.port}/api/v1{friends.path}/socket"
    return connect(address, additional_headers={"Cookie": cookie}, proxy=None)


@pytest.mark.parametrize("how", ["signs out", "becomes another player", "signed in long ago"])
def test_a_browser_that_signs_out_hears_no_more_and_other_devices_do(server, how):
    friends = Friends(server)
    laptop, phone = (sign_in(server, friends.black) for _ in range(2))
    if how == "signed in long ago":
        for browser in (laptop, phone):
            browser.cookies.delete(next(name for name in browser.cookies if "browser" in name))
            ok(browser.get("/me"))
    with (
        tab(friends, laptop) as left_open,
        tab(friends, phone) as on_phone,
        friends.socket(friends.black) as program,
    ):
        for each in (left_open, on_phone, program):
            hear(each, "table")
        if how == "becomes another player":
            ok(laptop.post("/session", json={"token": server.token}))
        else:
            ok(laptop.delete("/session"))
            assert ok(laptop.get("/me"))["player"] is None
        ok(friends.white.post(f"{friends.path}/chat", json={"text": "Still there?"}))
        assert hear(left_open, "refusal")["code"] == "unknown_player"
        with pytest.raises(ConnectionClosed):
            hear(left_open, "chat")
        for each in (on_phone, program):
            assert hear(each, "chat")["lines"][0]["text"] == "Still there?"


def test_signing_in_again_as_the_same_player_closes_nothing(server):
    friends = Friends(server)
    laptop = sign_in(server, friends.white)
    with tab(friends, laptop) as opened:
        hear(opened, "table")
        ok(laptop.post("/session", json={"token": server.token}))
        ok(friends.black.post(f"{friends.path}/chat", json={"text": "Hello"}))
        hear(opened, "chat")
