"""One gesture is one action, and a slip can be taken back."""

from playwright.sync_api import expect

from tests.browser.table import Table, open_table
from tests.server.playing import ok
from tests.server.playing import open_table as open_by_api

WHITE = 0


def double_click(table, point):
    """As slow as a person's, so that the page has changed before the second half."""
    number, mouse = table.view()["number"], table.page.mouse
    mouse.click(*point)
    table.wait_past(number)
    mouse.down(click_count=2)
    mouse.up(click_count=2)


def expect_no_more_than(table, actions):
    """A key that does something is handled after whatever the clicks have started."""
    table.page.keyboard.press("?")
    table.page.get_by_role("dialog").wait_for()
    table.page.keyboard.press("Escape")
    assert table.view()["number"] == actions


def test_a_double_click_on_confirm_or_the_dice_does_not_act_for_the_opponent(new_page, owner):
    start = "XGID=-b----E-C---eE---c-e----B-:0:0:-1:31:0:0:0:0:10"
    page = new_page("/games")
    for control in ".stage-buttons .button-primary", "[data-die]", "[data-prompt]":
        opened = open_by_api(owner, opponent="local", start=start)
        page.goto(page.url.partition("#")[0] + f"#/table/{opened['id']}")
        page.wait_for_selector('[data-number="0"]')
        table = Table(page)
        table.type("8/5 6/5")
        expect(table.button("Confirm")).to_be_enabled()
        double_click(table, table.centre(control))
        expect_no_more_than(table, 1)
    table.button("Roll").click()
    table.wait_past(1)


def test_own_dice_a_double_click_enters_no_die_and_a_mistyped_one_is_changed(new_page, owner):
    table = open_table(new_page, owner, rules={"automatic_doubles": 1})
    table.button("Die 3").dblclick()
    expect(table.status).to_contain_text("Automatic double to 2.")
    table.enter_dice(1, 3)
    table.button("Change the last dice").click()
    table.enter_dice(3, 1)
    assert table.view()["game"]["turn"] == WHITE
    expect(table.page.locator(".moves li")).to_have_text(
        ["1Both threw 3: an automatic double to 2, and they throw again."]
    )
    table.type("8/5 6/5")
    expect(table.button("Confirm")).to_be_enabled()
    expect(table.button("Change the last dice")).to_have_count(0)
    double_click(table, table.centre(".stage-buttons .button-primary"))
    expect_no_more_than(table, 5)
    expect(table.button("Clear the dice")).to_have_count(0)
    table.button("Hint").click()
    expect(table.status).to_have_text("Hint: roll.", timeout=240_000)


def test_a_resting_finger_may_still_drag_and_the_tap_after_a_quick_drag_counts(new_page, owner):
    opened = ok(owner.post("/tables", json={"opponent": "local", "physical_dice": True}))
    table = Table(new_page(f"/table/{opened['id']}", phone=True), by="touch")
    table.enter_dice(5, 2)
    screen = table.page.context.new_cdp_session(table.page)

    def finger(kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def drag(origin, target, rest=0):
        (x, y), (to_x, to_y) = table.spot(WHITE, origin), table.spot(WHITE, target)
        finger("touchStart", (x, y))
        table.page.wait_for_timeout(rest)
        for part in range(1, 7):
            finger("touchMove", (x + (to_x - x) * part / 6, y + (to_y - y) * part / 6))
        finger("touchEnd")

    drag(6, 4, rest=700)
    expect(table.status).to_have_text("6/4")
    undo = table.centre('[aria-label="Undo"]')
    drag(13, 8)
    table.touch(undo)
    expect(table.page.locator("[role=log] p").last).to_have_text("Taken back, leaving 6/4.")
