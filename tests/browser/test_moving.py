"""Each way of moving a checker, and each reason for a refusal."""

from playwright.sync_api import expect

from barpoint import BAR, OFF
from tests.browser.table import open_table

WHITE, BLACK = 0, 1
START = "24x2,13x5,8x3,6x5"


def black_to_play(new_page, owner, black, white, *dice, **page):
    table = open_table(new_page, owner, start=f"{black}/{white}", page=page)
    table.enter_dice(*dice)
    return table


def test_clicks_play_the_left_die_and_the_dice_swap_then_confirm(new_page, owner):
    table = black_to_play(new_page, owner, START, START, 3, 5)
    assert table.dice() == [5, 3]
    table.click(BLACK, 24)
    expect(table.status).to_have_text("24/21")  # the 5 is blocked there
    assert table.dice('[data-used="true"]') == [3]
    table.button("Undo").click()
    table.click(BLACK, 13)
    expect(table.status).to_have_text("13/8")
    table.page.keyboard.press("u")
    expect(table.button("Undo")).to_be_disabled()
    table.swap_dice()
    table.click(BLACK, 13)
    expect(table.status).to_have_text("13/10")
    table.click(BLACK, 13)
    expect(table.button("Confirm")).to_be_enabled()

    waiting = table.view()
    assert waiting["game"]["phase"] == "move"
    table.click_dice()
    table.wait_past(waiting["number"])
    assert table.view()["events"][-1]["notation"] == "13/10 13/8"


def test_a_drag_lights_every_landing_by_mouse_or_finger(new_page, owner):
    table = black_to_play(new_page, owner, START, START, 5, 3, phone=True)
    expect(table.button("Confirm")).to_be_visible()
    screen = table.page.context.new_cdp_session(table.page)

    def finger(kind, place=None):
        points = [dict(zip("xy", table.spot(BLACK, place), strict=True))] if place else []
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    finger("touchStart", 24)
    finger("touchMove", 20)
    lit = table.page.locator("[data-landing]")
    expect(lit).to_have_count(2)
    assert {spot.get_attribute("data-landing") for spot in lit.all()} == {"21", "16"}
    finger("touchMove", 16)
    finger("touchEnd")
    expect(table.status).to_have_text("24/16")
    expect(lit).to_have_count(0)

    table.button("Undo").tap()
    finger("touchStart", 3)
    expect(table.status).to_have_text("8/3 6/3")  # a long press makes the point
    finger("touchEnd")


def test_a_right_click_makes_a_point_and_undo_restores_a_hit(new_page, owner):
    table = black_to_play(new_page, owner, START, "24,20,13x5,8x3,6x5", 3, 1)
    table.click(BLACK, 5, button="right")
    expect(table.checkers(BLACK, 5)).to_have_count(2)
    expect(table.checkers(WHITE, BAR)).to_have_count(1)
    table.button("Undo").click()
    expect(table.checkers(WHITE, 20)).to_have_count(1)
    expect(table.checkers(WHITE, BAR)).to_have_count(0)
    expect(table.page.locator("[data-checker]")).to_have_count(30)


def test_refusals_give_their_reason(new_page, owner):
    table = black_to_play(new_page, owner, "bar,24,8,6x12", "21x2,9x2,7x3,6x4,5x4", 6, 2)
    table.click(BLACK, 8)
    expect(table.status).to_have_text("Enter from the bar first.")
    table.drag(BLACK, BAR, 19)
    expect(table.status).to_have_text("Your 19-point is blocked.")
    expect(table.checkers(BLACK, BAR)).to_have_count(1)

    table = black_to_play(new_page, owner, "24,8,6x13", "21x2,9x2,7x3,6x4,5x4", 6, 2)
    table.drag(BLACK, 8, 6)
    expect(table.status).to_have_text("You can play both dice, so you must.")
    table.page.keyboard.press("Enter")
    expect(table.status).to_have_text("You still have 6 and 2 to play.")
    table.type("24/18 8/6")
    expect(table.status).to_have_text("Your 18-point is blocked.")
    table.page.get_by_label("Your play").fill("24/22 8/2")
    table.page.keyboard.press("Enter")
    expect(table.button("Confirm")).to_be_enabled()


def test_the_tray_bears_off_and_a_forced_play_waits_to_be_confirmed(new_page, owner):
    table = black_to_play(new_page, owner, "2x6", "6x15", 6, 6)
    expect(table.page.locator("[data-die]")).to_have_count(4)
    table.click(BLACK, OFF)
    expect(table.checkers(BLACK, OFF)).to_have_count(13)
    expect(table.page.locator('[data-plate="1"]')).to_contain_text("13 off")
    assert table.view()["game"]["phase"] == "move"


def test_plays_are_made_for_a_player_who_asks(new_page, owner):
    forced = black_to_play(new_page, owner, "24,2x14", "12x2", 6, 5, settings={"playForced": True})
    expect(forced.page.locator(".moves")).to_contain_text("24/18")
    race = black_to_play(new_page, owner, "6,5,4x3", "6x15", 5, 4, settings={"bearOffForMe": True})
    expect(race.page.locator(".moves")).to_contain_text("5/off 4/off")


def test_own_dice_and_a_hint_against_the_computer(new_page, owner):
    table = open_table(new_page, owner, opponent="computer")
    table.enter_dice(3, 1)
    table.button("Hint").click()
    table.button("Play it").wait_for()
    expect(table.status).to_have_text("Hint: 8/5 6/5")
    expect(table.page.locator("[data-arrow]")).to_have_count(2)
    assert table.page.get_by_role("columnheader").all_inner_texts()[-2:] == ["Equity", "Loss"]
    table.button("Play it").click()
    table.button("Confirm").click()
    expect(table.status).to_contain_text("Enter the dice for Barpoint")
    table.enter_dice(6, 1)
    expect(table.page.locator('[data-plate="1"]')).to_contain_text("13/7 8/7")
