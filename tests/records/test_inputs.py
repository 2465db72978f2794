"""Small files that were once misread, from the reference data."""

import pytest

from barpoint import BarpointError, Game, Side, records
from barpoint.analysis import review
from barpoint.records.summary import summarise_game

P = "4HPiATCwZ/ABMA:cAnzABAAEAAE"


@pytest.fixture
def inputs(shared):
    return shared / "inputs"


@pytest.mark.parametrize(
    "name", ["match-id-dropped", "gnubg-language", "hint-paste", "xgid-retyped", "ogid", "snowie"]
)
def test_positions(inputs, name):
    path = inputs / f"{name}.txt"
    assert records.read(path).position.id == Game.from_id(path.read_text("utf-8")).id == P


@pytest.mark.parametrize(
    ("name", "turns", "winner", "points"),
    [
        ("gam.gam", 4, 0, 1),
        ("fibs-oldmoves.txt", 4, 0, 1),
        ("sgf-accept.sgf", 3, 0, 2),
        ("illegal-marker.mat", 3, None, None),
        ("forfeit.mat", 0, 0, 7),
    ],
)
def test_games(inputs, name, turns, winner, points):
    (game,) = map(summarise_game, records.read(inputs / name).games)
    assert (game["turns"], game["winner"], game["points"]) == (turns, winner, points)
    assert game["illegal"] == [{"turn": 1}] * name.startswith("illegal")


def test_the_rest(inputs):
    assert records.read(inputs / "xgid-limit-zero.txt").position.can_double
    assert records.read(inputs / "sgf-dice-first.sgf").position.id == "4HPhATCwZ/ABMA:MAGrAAAAAAAE"
    assert len(records.read_all(inputs / "several-positions.txt")) == 3
    assert records.read(inputs / "code-page.mat", encoding="cp1254").players[0] == "Ayşe Doğan"
    forfeited = review(records.read(inputs / "money-forfeit.mat"), plies=0)
    assert "abandoned" in [note.code for note in forfeited.notes]
    with pytest.raises(BarpointError, match=r"BGBlitz.*\.mat"):
        records.read(inputs / "bgblitz.bgf")
    start = Game.from_id("start")
    for line in (inputs / "typed-play.tsv").read_text("utf-8").splitlines():
        dice, play = line.split("\t")
        parsed = start.position.parse_play(Side.BLACK, start.variant.dice.parse(dice), play)
        assert str(parsed) == "13/7 8/7"
