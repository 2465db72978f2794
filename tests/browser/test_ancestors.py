"""The games that are played on boards of squares."""

import re

import pytest
from playwright.sync_api import expect

from barpoint import BAR, OFF, RESERVE, VARIANTS
from tests.browser.table import Table, open_table


def black_to_throw(new_page, owner, start, **settings):
    return open_table(
        new_page, owner, rules={"variant": start.partition("=")[0]}, start=start, **settings
    )


def throw(table, value):
    with table.moving_on():
        table.button(f"Throw of {value}").click()


def confirm(table, name="Confirm"):
    with table.moving_on():
        table.button(name).click()


def test_ur_has_rosettes_captures_and_throws_of_nothing(new_page, owner):
    table = black_to_throw(new_page, owner, "ur=resx2,7/resx2,2,8,10")
    board = table.page.locator(".board [role=img]")
    assert "1 on square 2, 1 on square 8 (a rosette)" in board.get_attribute("aria-label")
    throw(table, 4)
    expect(table.page.locator("[data-counts=true]")).to_have_count(4)
    table.page.mouse.dblclick(*table.spot(1, RESERVE))
    expect(table.status).to_have_text("res/4")
    confirm(table)
    expect(table.status).to_contain_text("Black throws again.")

    throw(table, 1)
    table.click(1, 7)
    expect(table.status).to_have_text("A piece on the middle rosette cannot be captured.")
    with table.moving_on():
        table.page.keyboard.press("c")
    throw(table, 3)
    table.click(1, 10)  # the square to land on will do
    expect(table.checkers(0, RESERVE)).to_have_count(3)
    confirm(table)

    throw(table, 0)
    expect(table.status).to_have_text("A throw of 0 moves nothing.")
    assert table.dice() == [0]
    confirm(table, "End turn")
    expect(table.page.locator('[data-course="1"]')).to_be_visible()
    table.page.get_by_label("Show the route").uncheck()
    expect(table.page.locator("[data-course]")).to_have_count(0)


def test_senet_has_swaps_backward_moves_and_a_rescue(new_page, owner):
    table = black_to_throw(new_page, owner, "senet=10/8,12,13,26")
    throw(table, 2)
    table.drag(1, 10, 12)
    expect(table.status).to_have_text("That piece is protected by its neighbour.")
    table.click(1, 10)
    expect(table.checkers(1, 8)).to_have_count(1)
    expect(table.checkers(0, 10)).to_have_count(1)
    confirm(table)

    throw(table, 1)
    table.type("26/27")
    confirm(table)
    throw(table, 3)
    table.click(1, 8)
    confirm(table)
    expect(table.status).to_contain_text("White to throw, or rescue to 15 and end the turn.")
    confirm(table, "Rescue")
    expect(table.checkers(0, 15)).to_have_count(1)
    expect(table.page.locator(".plate-last")).to_contain_text("27/15")


def test_senets_starter_is_the_one_who_throws_a_one(new_page, owner):
    table = open_table(new_page, owner, rules={"variant": "senet"})
    for pair, news in ((2, 3), "Neither 2 nor 3 starts"), ((1, 5), "White starts, 1 against 5."):
        for value in pair:
            table.button(f"Throw of {value}").click()
        expect(table.status).to_contain_text(news)
    expect(table.checkers(0, 15)).to_have_count(1)


@pytest.mark.parametrize(
    ("start", "by"),
    [
        ("ur=13/14", "touch"),
        ("burnt-city=13/14", "keys"),
        ("senet=30/29", "click"),
        ("twelve-lines=1,2/bar", "drag"),
    ],
)
def test_a_game_is_finished_and_its_throws_check_out(new_page, owner, start, by):
    page = {"phone": by == "touch"}
    opened = black_to_throw(new_page, owner, start, physical_dice=False, page=page)
    table = Table(opened.page, by)
    if by == "touch":
        square = table.page.locator('[data-spot="1:13"]').bounding_box()
        assert min(square["width"], square["height"]) > 60
    if by == "drag":
        expect(table.checkers(0, BAR)).to_have_count(1)
    game = table.play_game()["game"]
    pieces = VARIANTS[game["position"]["variant"]].checkers
    expect(table.checkers(game["result"]["winner"], OFF)).to_have_count(pieces)
    table.button("End the session").click()
    expect(table.page.get_by_text("The dice check out")).to_be_visible()


def test_pieces_are_set_up_in_the_editor(new_page):
    page = new_page("/editor?variant=ur")
    written = page.get_by_label("ID", exact=True)
    for spot in "0:8", "0:2", "1:2", "1:0":
        page.locator(f'[data-spot="{spot}"]').click()
    page.get_by_role("combobox", name="Throw", exact=True).select_option("0")
    page.locator('[data-spot="0:8"]').click(button="right")
    expect(written).to_have_value(re.compile("^ur=2,resx6/8,2,resx4:"))
    expect(page.locator('[data-die="0"]')).to_be_visible()

    page.locator('[data-spot="0:-2"]').drag_to(page.locator('[data-spot="0:2"]'))
    expect(page.get_by_text("A square holds one piece")).to_be_visible()
