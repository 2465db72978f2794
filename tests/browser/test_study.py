"""Review, the tutor, practice and progress."""

import pytest
from playwright.sync_api import expect

from barpoint import Rules, records
from tests.browser.table import Table, open_table
from tests.server.friends import new_guest
from tests.server.studying import blundered, careless, reviewed, upload

DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "evening.mat"));
    dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
}"""


@pytest.fixture
def guest(server):
    """A player with no matches, figures or puzzles yet."""
    with new_guest(server) as client:
        yield client


@pytest.fixture
def visit(new_page, server, guest):
    def as_guest(path, **options):
        page = new_page(owner=False, **options)
        secret = guest.headers["Authorization"].removeprefix("Bearer ")
        page.request.post(f"{server.url}/api/v1/session", data={"token": secret})
        page.goto(f"{server.url}/#{path}")
        page.reload()
        return page

    return as_guest


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).last


def test_from_a_dropped_file_to_a_solved_puzzle(visit):
    page = visit("/matches")
    page.get_by_role("link", name="Progress").wait_for()
    page.evaluate(DROP, records.write(blundered(("Ann", "<b>Bob</b>")), format="mat"))
    page.locator(".uploads a").click()
    page.get_by_role("link", name="Review").first.click()

    page.get_by_role("link", name="Report").wait_for()
    expect(page.locator("h1")).to_have_text("Ann v <b>Bob</b>")
    expect(page.locator(".study .comparison dd")).to_have_text(["6/2", "8/5 6/5"])
    expect(page.locator('[data-arrow="best"]')).to_have_count(2)
    expect(page.locator(".reasons")).to_contain_text("5-point")
    page.get_by_role("region", name="Ann").get_by_role("button", name="This is me").click()
    page.get_by_role("link", name="Practise your blunders").click()

    page.get_by_role("link", name="Opening").click()
    expect(page.locator(".puzzle h2")).to_have_text("White to play 3-1")
    for made, point in enumerate((8, 6), start=1):
        page.locator(f'[data-spot="0:{point}"]').click()
        expect(page.locator('[data-checker="0:5"]')).to_have_count(made)
    button(page, "Confirm").click()
    expect(page.locator(".puzzle h2")).to_have_text("Solved")
    expect(page.locator(".puzzle-lesson")).to_contain_text("Why not 6/2?")
    button(page, "Next puzzle").click()
    expect(page.locator(".empty h2")).to_have_text("Nothing is due")
    with page.expect_download() as download:
        page.get_by_role("link", name="Anki deck").click()
    assert download.value.suggested_filename == "barpoint.apkg"


def test_walking_through_a_review(visit, guest):
    match = upload(guest, blundered())
    total = reviewed(guest, match)["sides"][0]["total"]
    page = visit(f"/review/{match}")
    expect(page.locator(".pr-ledger tbody tr")).to_have_count(total["counted"])
    expect(page.locator(".pr-ledger tbody td").last).to_have_text(f"{total['loss']:.3f}")
    expect(page.locator(".graph-blunder")).to_have_count(3)
    page.get_by_role("tab", name="Every reply").click()
    expect(page.locator(".replies-grid button")).to_have_count(21)

    played = page.locator(".study .comparison dd").first
    page.keyboard.press("ArrowRight")
    expect(played).to_have_text("8/4 6/4")
    button(page, "Next blunder").click()
    expect(played).to_have_text("Double")
    page.keyboard.press("b")
    expect(played).to_have_text("Pass")
    expect(page.locator(".reasons")).to_contain_text("take point")
    page.reload()
    expect(played).to_have_text("Pass")

    button(page, "Look deeper").click()
    expect(page.locator(".study-verdict header")).to_contain_text("3 plies")
    deeper = reviewed(guest, match)["sides"][0]["total"]
    expect(page.locator(".pr-ledger h3")).to_contain_text(f"{deeper['loss']:.3f}")
    button(page, "Roll out").click()
    page.locator(".rollout").wait_for()
    expect(page.locator(".rollout tbody tr").first).to_contain_text("Take")
    with page.expect_download() as download:
        page.get_by_role("link", name="Report").click()
    assert "5-point" in download.value.path().read_text(encoding="utf-8")


def test_a_review_fills_in_and_can_be_cancelled(visit, guest):
    page = visit(f"/review/{upload(guest, careless(Rules(), turns=500, games=25))}")
    page.locator(".study .comparison").wait_for()
    button(page, "Cancel").click()
    expect(page.locator(".notice")).to_contain_text("cancelled")
    expect(button(page, "Look deeper")).to_be_disabled()


def test_the_weakest_kind_is_one_tap_from_its_puzzles_on_a_phone(visit, guest):
    upload(guest, blundered())
    page = visit("/progress", phone=True)
    button(page, "Review it").tap()
    page.get_by_role("checkbox", name="Ann").tap()
    expect(page.locator(".pr-dot")).to_have_count(1)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.get_by_role("link", name="Practise 1 cube puzzle").tap()
    button(page, "Pass").tap()
    expect(page.locator(".puzzle h2")).to_have_text("Not this time")
    expect(page.locator(".reasons")).to_contain_text("Take")
    page.get_by_role("link", name="See it in the match").tap()
    expect(page.locator(".study .comparison dd")).to_have_text(["Pass", "Take"])
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_tutor_stops_a_blunder_and_the_match_is_one_click_from_its_review(new_page, owner):
    table = open_table(new_page, owner, opponent="computer", tutor=True, rules={"length": 1})
    page = table.page
    table.enter_dice(3, 1)
    number = table.ready()["number"]

    def blunder(choice):
        table.type("6/2")
        page.wait_for_selector("[data-prompt]")
        table.click_dice()
        page.locator(".tutor-lesson").wait_for()
        expect(page.locator("dialog .reasons")).to_contain_text("5-point")
        assert table.view()["number"] == number
        button(page, choice).click()

    blunder("Try again")
    expect(table.checkers(0, 6)).to_have_count(5)
    blunder("Play it anyway")
    table.wait_past(number)

    forfeit = {"number": table.ready()["number"], "action": {"type": "forfeit"}}
    owner.post(f"/tables/{table.id}/actions", json=forfeit).raise_for_status()
    page.get_by_role("link", name="Review the match").click()
    page.get_by_role("link", name="Report").wait_for()
    expect(page.locator(".notice")).to_contain_text("played with the tutor")
    expect(page.locator(".study .comparison dd")).to_have_text(["6/2", "8/5 6/5"])


def test_the_tutor_is_a_switch_in_the_new_match_form(new_page):
    page = new_page("/")
    page.get_by_role("checkbox", name="Tutor").check()
    button(page, "Start").click()
    assert Table(page).view()["settings"]["tutor"]
