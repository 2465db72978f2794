from playwright.sync_api import expect

from tests.browser.table import Table
from tests.server.friends import Friends
from tests.server.playing import ok


def test_signing_out_in_one_tab_takes_another_from_its_table(new_page, server):
    friends = Friends(server)
    secret = ok(friends.black.get("/me/secret"))["secret"]
    home = new_page(f"/player/{secret}", owner=False)
    home.get_by_role("button", name="Guest").click()
    other = home.context.new_page()
    other.goto(f"{server.url}/#/table/{friends.table()['id']}")
    Table(other)
    ok(friends.white.post(f"{friends.path}/chat", json={"text": "Good luck"}))
    expect(other.get_by_text("Good luck").first).to_be_visible()

    home.get_by_role("button", name="Sign out").click()
    home.get_by_role("dialog", name="Sign out of").get_by_role("button", name="Sign out").click()
    expect(other.get_by_text("Sign in to open this match")).to_be_visible()
    expect(other.get_by_text("Good luck")).to_have_count(0)
