"""What the board shows, and the settings that change it."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import open_table


def test_settings_change_the_board_and_are_remembered(new_page, owner):
    table = open_table(new_page, owner)
    page, numbers = table.page, table.page.locator("[data-numbers]")
    table.enter_dice(1, 3)
    expect(numbers).to_have_attribute("data-numbers", "1")
    expect(page.locator('[data-plate="0"]')).to_contain_text("167 pips")
    assert table.spot(1, 1)[0] > table.spot(1, 12)[0]

    table.button("Settings").click()
    page.get_by_role("radio", name="Fixed").check()
    expect(numbers).to_have_attribute("data-numbers", "0")
    for choice in ("None", "Clockwise", "Dark"):
        page.get_by_role("radio", name=choice, exact=True).check()
    page.get_by_role("checkbox", name="Pip counts").uncheck()
    page.reload()

    table.ready()
    expect(numbers).to_have_count(0)
    expect(page.locator('[data-plate="0"]')).not_to_contain_text("pips")
    expect(page.locator("body")).to_have_css("background-color", "rgb(21, 24, 22)")
    assert table.spot(1, 1)[0] < table.spot(1, 12)[0]


@pytest.mark.parametrize(("width", "height"), [(390, 780), (844, 390)])
def test_the_board_fills_a_phone(new_page, owner, width, height):
    phone = {"phone": True, "viewport": {"width": width, "height": height}}
    table = open_table(new_page, owner, page=phone)
    table.enter_dice(3, 1)
    page = table.page
    case = page.locator(".board svg > g").first.bounding_box()
    assert max(case["width"] / width, case["height"] / height) > 0.94
    assert case["width"] * case["height"] > 0.7 * width * height
    point = page.locator('[data-spot="0:13"]').bounding_box()
    assert min(point["width"], point["height"]) >= 40
    for part in (table.button("Confirm"), *page.locator("[data-plate]").all()):
        expect(part).to_be_in_viewport(ratio=1)


def test_the_opponents_checkers_travel_at_the_pace_chosen(new_page, owner):
    def journeys(motion):
        options = {"settings": {"pace": "brisk"}, "reduced_motion": motion}
        table = open_table(new_page, owner, opponent="computer", page=options)
        table.page.evaluate("""() => {
            const animate = Element.prototype.animate;
            window.journeys = [];
            Element.prototype.animate = function (frames, timing) {
                journeys.push([this.dataset.checker, timing.duration]);
                return animate.call(this, frames, timing);
            };
        }""")
        table.enter_dice(1, 3)
        table.ready()
        expect(table.checkers(1, 5)).to_have_count(2)
        return table.page.evaluate("journeys")

    assert journeys("no-preference").count(["1:5", 260]) == 2
    assert journeys("reduce") == []


def test_the_page_says_that_the_computer_is_warming_up_until_it_is_warm(new_page, owner):
    me = owner.get("/me").json() | {"engine_ready": False}
    page = new_page()
    page.route("**/api/v1/me", lambda route: route.fulfill(json=me))
    page.reload()
    notice = page.get_by_text("The computer is warming up")
    expect(notice).to_be_visible()
    expect(page.get_by_role("button", name="Start")).to_be_enabled()
    me["engine_ready"] = True
    expect(notice).to_be_hidden()


def test_names_stay_text(new_page, owner):
    name = "<img src=x onerror=alert(1)>"
    table = open_table(new_page, owner, names=[name, "Ben"])
    expect(table.page.locator('[data-plate="0"] .plate-name')).to_have_text(name)


def test_a_missing_table_says_so(new_page):
    page = new_page("/table/missing")
    expect(page.get_by_role("heading")).to_contain_text("no such", ignore_case=True)
