"""Pages behind a relay that stalls, drops and returns."""

from playwright.sync_api import expect

from tests.browser.table import open_table
from tests.server.playing import ok


def reconnecting(page):
    return page.locator(".reconnecting")


def test_any_page_notices_a_stall_and_loads_by_itself_afterwards(new_page, owner, relay):
    table = ok(owner.post("/tables", json={}))
    page = new_page("/games", on=relay)
    page.get_by_role("link", name="Matches").wait_for()
    relay.stall()
    page.get_by_role("link", name="Matches").click()
    expect(reconnecting(page)).to_contain_text("Check that Barpoint is still running")
    expect(page.get_by_text("cannot be reached").first).to_be_visible()
    relay.restore()
    expect(page.locator(f'[data-match="{table["id"]}"]')).to_be_visible()
    expect(reconnecting(page)).to_have_count(0)
    expect(page.get_by_text("cannot be reached")).to_have_count(0)


def test_a_play_confirmed_during_a_cut_is_sent_on_return(new_page, owner, relay):
    table = open_table(new_page, owner, page={"on": relay})
    table.enter_dice(3, 1)
    table.type("8/5 6/5")
    expect(table.button("Confirm")).to_be_enabled()
    relay.drop()
    table.button("Confirm").click()
    expect(reconnecting(table.page)).to_be_visible()
    relay.restore()
    expect(table.page.locator(".moves")).to_contain_text("8/5 6/5")
    expect(reconnecting(table.page)).to_have_count(0)
