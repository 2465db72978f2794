"""How a puzzle reads on an Anki card."""

import io
import sqlite3
import zipfile
from contextlib import closing

from barpoint import Double
from barpoint.analysis import review_decision
from barpoint.analysis.anki import anki_deck
from tests.analysis.games import position

OPENING = position("start", "31")


def card(puzzle):
    with zipfile.ZipFile(io.BytesIO(anki_deck([puzzle]))) as deck:
        data = deck.read("collection.anki2")
    with closing(sqlite3.connect(":memory:")) as collection:
        collection.deserialize(data)
        return collection.execute("select flds from notes").fetchone()[0].split("\x1f")


def test_a_card_names_the_whole_of_the_play_that_it_explains():
    mistake = review_decision(OPENING, "6/5 6/3", plies=0)
    assert mistake.played not in [choice.text for choice in mistake.choices[:5]]
    *_, choices, reasons = card(mistake)
    assert "<td>6/5 6/3</td>" in choices
    assert reasons.startswith(f"<b>If your play is 6/5 6/3, you lose {mistake.loss:.3f}.</b>")


def test_a_card_names_a_cube_action_too_and_no_mistake_where_there_is_none():
    assert "If you choose double," in card(review_decision(position("start"), Double()))[-1]
    assert card(review_decision(OPENING, "8/5 6/5"))[-1] == ""
