"""The new-match form, and becoming a player."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.server.playing import ok


def choose(page, name):
    page.get_by_role("radio", name=name, exact=True).check()


def test_choices_outlast_a_change_of_opponent(new_page):
    page = new_page("/")
    page.get_by_text("More options").click()
    page.get_by_role("checkbox", name="Use my own dice").check()
    choose(page, "Casual")
    assert "plies" not in page.locator(".new-match").inner_text()
    for opponent in ("Two at this screen", "A friend", "The computer"):
        choose(page, opponent)
    page.get_by_role("button", name="Start").click()
    settings = Table(page).view()["settings"]
    assert (settings["physical_dice"], settings["level"]) == (True, "casual")

    page.go_back()
    choose(page, "A friend")
    expect(page.get_by_text("your own dice are not used")).to_be_visible()
    page.locator(".new-match-start").click()
    page.wait_for_url("**/table/*")


def test_no_level_is_described_in_plies(new_page):
    page = new_page("/")
    levels = page.get_by_role("radiogroup", name="Level")
    expect(levels.get_by_role("radio")).to_have_count(6)
    for level in levels.get_by_role("radio").all():
        level.check()
        assert "plies" not in levels.inner_text()


@pytest.mark.parametrize("width", [320, 360, 390])
def test_every_level_lies_within_the_form_on_a_phone(new_page, width):
    page = new_page("/", phone=True, viewport={"width": width, "height": 700})
    levels = page.get_by_role("radiogroup", name="Level").locator(".segments")
    assert levels.evaluate("row => row.scrollWidth <= row.clientWidth")
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_start_is_in_view_however_long_the_form(new_page, owner):
    ok(owner.post("/tables", json={}))
    page = new_page("/", viewport={"width": 1366, "height": 640})  # a 768-line screen's window
    page.locator(".resume").wait_for()
    expect(page.get_by_role("button", name="Start")).to_be_in_viewport(ratio=1)
    page.get_by_label("Length").select_option(label="Money session")
    expect(page.get_by_role("button", name="Start")).to_be_in_viewport(ratio=1)


def test_choices_are_grouped_without_a_legend_which_webkit_measures_twice(new_page):
    page = new_page("/")
    expect(page.get_by_role("radiogroup", name="Opponent").get_by_role("radio")).to_have_count(3)
    expect(page.locator("legend")).to_have_count(0)


def test_the_owners_link_asks_before_it_replaces_a_guest(visit, server):
    def is_owner():
        return page.request.get(f"{server.url}/api/v1/me").json()["player"]["is_owner"]

    page = visit("/")
    for answer, expected in [("Cancel", False), ("Change player", True)]:
        page.goto(server.launch_url)
        page.get_by_role("button", name=answer).click()
        page.wait_for_url(f"{server.url}/#/")
        assert is_owner() == expected
    page.goto(server.launch_url)  # the owner is not asked
    page.wait_for_url(f"{server.url}/#/")
