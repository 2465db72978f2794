import shutil
from itertools import cycle

import pytest

from tests.browser.firefox import firefox_page
from tests.browser.table import Table
from tests.serving import SEED

# White has six checkers left, and Black is too far behind to win.
ENDGAME = "XGID=-------EEE--------a-aaaaa-:0:0:-1:00:0:0:0:1:10"


@pytest.fixture
def page(owner, tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if program is None:
        pytest.skip("Firefox is not installed")
    with firefox_page(program, tmp_path, owner) as opened:
        yield opened


def test_a_short_game_by_drag_click_and_keys(page, server, owner):
    page.goto(server.launch_url)
    page.wait_for_selector("//button[normalize-space()='Start']", by="xpath").click()
    opening = Table(page, "drag")
    opening.act()
    assert server.token not in page.url
    assert page.errors() == []

    settings = {"level": "beginner", "start": ENDGAME}
    opened = owner.post("/tables", json=settings).raise_for_status().json()
    owner.post(f"/tables/{opened['id']}/seed", json={"seed": SEED}).raise_for_status()
    page.goto(f"{server.url}/#/table/{opened['id']}")
    table, ways = Table(page), cycle(["drag", "click", "keys"])
    while (view := table.ready())["status"] != "over":
        table.by = next(ways) if "roll" in view["legal"] else table.by
        if "accept_resignation" in view["legal"]:
            table.by = "keys"
        table.act(view)

    assert page.wait_for_selector("[data-ending=match] h2").text == "You win the match"
    count = "selector => document.querySelectorAll(selector).length"
    assert page.evaluate(count, '[data-checker="0:0"]') == 15
    assert page.errors() == []
