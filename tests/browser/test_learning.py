from playwright.sync_api import expect

from barpoint import BAR, OFF

# Each lesson's title, and the places to click to do what it asks.
LESSONS = [
    ("The way home", [24, 18]),
    ("Doubles count twice", [24, 24, 13, 13]),
    ("Making a point", [8, 6]),
    ("Blocked points", [24, 21]),
    ("Hitting a blot", [13, 13]),
    ("Entering from the bar", [BAR, 22]),
    ("Bearing off", [9, OFF]),
    ("Winning a gammon", [3, 2]),
]


def play(page, places):
    for place in places:
        page.locator(f'[data-spot="0:{place}"]').click()
    page.get_by_role("button", name="Confirm").click()


def test_a_learner_makes_each_move_and_reaches_a_first_match(new_page):
    page = new_page("/learn")
    play(page, [13, 13])
    expect(page.get_by_role("alert")).to_contain_text("not the one asked for")
    expect(page.locator('[data-checker="0:13"]')).to_have_count(5)

    for title, places in LESSONS:
        expect(page.get_by_role("heading", level=1)).to_have_text(title)
        play(page, places)
        page.get_by_role("link", name="Next").click()

    page.get_by_role("button", name="Roll").click()
    expect(page.get_by_role("alert")).to_contain_text("clear favourite")
    page.get_by_role("button", name="Double").click()
    page.get_by_role("link", name="Next").click()
    page.get_by_role("button", name="Take").click()
    page.get_by_role("link", name="Play your first match").click()
    expect(page.get_by_role("radio", name="Beginner")).to_be_checked()
