"""The cube, resigning, and how a game's end is scored."""

from playwright.sync_api import expect

from barpoint import OFF, Game, Position, Rules, Side
from tests.browser.table import open_table


def race(black, white, **rules):
    score = rules.pop("score", (0, 0))
    return Game(Position(white, black), Side.BLACK, rules=Rules(**rules), score=score).id


def agree(table, name):
    table.button(name).click()
    table.page.get_by_role("dialog").get_by_role("button", name=name).click()


def test_a_beavered_gammon_is_spelt_out_and_goes_in_the_ledger(new_page, owner):
    rules = {"stake": "2.50", "beavers": True}
    table = open_table(new_page, owner, rules=rules, names=["Ann", "Ben"])
    table.enter_dice(1, 3)
    table.type("8/5 6/5")
    table.button("Confirm").click()

    table.button("Double").click()
    table.page.get_by_role("dialog").get_by_role("button", name="Cancel").click()
    assert table.view()["game"]["phase"] == "roll"
    agree(table, "Double")
    expect(table.status).to_have_text("Ann doubles to 2. Take or pass?")
    agree(table, "Beaver")
    expect(table.status).to_have_text("Ben beavers to 4. Take or pass?")
    table.button("Take").click()
    expect(table.page.locator("[data-cube]")).to_have_text("4")

    table.button("Resign").click()
    table.page.get_by_label("What you offer").select_option("Gammon: 8 points")
    table.page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    table.button("Accept").click()
    ending = table.page.locator("[data-ending=game]")
    expect(ending).to_contain_text("Gammon (2) × cube 4 = 8 points")
    expect(ending).to_contain_text("Ann owes Ben 20.00.")
    table.button("End the session").click()
    expect(table.page.locator("[data-ending=match]")).to_contain_text("The session is over")


def test_a_pass_is_confirmed_and_brings_on_the_crawford_game(new_page, owner):
    table = open_table(new_page, owner, start=race({1: 2}, {6: 5}, length=3, score=(0, 1)))
    agree(table, "Double")
    table.button("Pass").wait_for()
    table.page.keyboard.press("Space")
    table.page.keyboard.press("p")
    expect(table.page.get_by_role("dialog")).to_contain_text("You lose this game and 1 point.")
    assert table.view()["game"]["phase"] == "doubled"
    table.page.keyboard.press("Enter")
    expect(table.page.locator(".ending-sum")).to_have_text("Double passed (1) × cube 1 = 1 point")

    table.button("Next game").click()
    expect(table.page.locator(".stage-terms")).to_have_text("Match to 3Crawford")
    expect(table.page.locator('[data-plate="1"] .plate-score')).to_have_text("2")
    expect(table.page.locator("[data-cube]")).to_have_count(0)


def test_a_gammon_on_the_board_wins_the_match(new_page, owner):
    table = open_table(new_page, owner, start=race({1: 2}, {6: 15}, length=2))
    table.enter_dice(2, 1)
    table.click(1, OFF)
    table.button("Confirm").click()
    ending = table.page.locator("[data-ending=match]")
    expect(ending).to_contain_text("Black wins the match")
    expect(ending).to_contain_text("Gammon (2) × cube 1 = 2 points")
    table.button("Play again").click()
    expect(ending).to_have_count(0)
    assert table.id not in table.page.url
