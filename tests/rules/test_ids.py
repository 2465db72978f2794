import contextlib
import pickle
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from barpoint import (
    BAR,
    OFF,
    BarpointError,
    Beaver,
    Cube,
    Double,
    Game,
    InvalidError,
    Phase,
    Position,
    Raccoon,
    Resign,
    Rules,
    Side,
)
from tests.rules.boards import positions, rolls, sides

START = "-b----E-C---eE---c-e----B-"


@pytest.mark.parametrize(
    ("xgid", "gnu"),
    [
        (f"{START}:0:0:1:52:0:0:3:0:10", "4HPwATDgc/ABMA:cIkKAAAAAAAA"),
        ("aa--B-DBB---bB---b-dbb-AaA:1:1:1:52:2:3:0:7:10", "sT2DAVCYt8EAJA:UYnqADAAEAAE"),
        (f"{START}:1:1:1:21:0:0:0:0:10", "4HPwATDgc/ABMA:UQkFAAAAAAAE"),
        (f"{START}:0:0:1:61:0:0:3:0:8", "4HPwATDgc/ABMA:cAkHAAAAAAAA"),
        (f"{START}:0:0:1:D:0:0:1:0:10", "4HPwATDgc/ABMA:cBEAAAAAAAAA"),
    ],
)
def test_known_ids(xgid, gnu):
    game = Game.from_id(f"XGID={xgid}")
    assert (game.id, game.xgid) == (gnu, f"XGID={xgid}")
    other = Game.from_id(gnu)
    assert (other.position, other.cube, other.score) == (game.position, game.cube, game.score)


def test_an_xgid_keeps_its_viewpoint_when_the_top_player_is_on_roll():
    game = Game.from_id("XGID=-b---BD-B---eE---c-e----B-:0:0:-1:63:4:2:1:5:10")
    assert (game.position_id, game.turn, game.dice) == ("sGfwATDgc/ABMA", Side.WHITE, (6, 3))
    assert (game.score, game.crawford) == ((2, 4), True)


def test_checkers_on_the_bar_are_not_read_as_borne_off():
    position = Game.from_id("yOfgA0Dgc/ABMA").position
    assert (position.count(Side.WHITE, BAR), position.count(Side.WHITE, OFF)) == (1, 0)


def test_a_bare_position_id_is_a_plain_money_game():
    game = Game.from_id("4HPwATDgc/ABMA")
    assert (game.rules, game.cube, game.phase) == (Rules(), Cube(), Phase.ROLL)
    assert game == Game.from_id("start")


@pytest.mark.parametrize(
    "text",
    [
        " 4HPwATDgc/ABMA:cAkAAAAAAAAA\r\n",
        "\ufeff4HPwATDgc/ABMA : cAkAAAAAAAAA",
        "4HPwATDgc/ABMA cAkAAAAAAAAA",
        "Position ID: 4HPwATDgc/ABMA Match ID: cAkAAAAAAAAA",
        "GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n   Match ID   : cAkAAAAAAAAA",
        "GNUBGID 4HPwATDgc/ABMA:cAkAAAAAAAAA",
        f"{START}:0:0:1:00:0:0:1:0:10",
        f"xgid={START}:0:0:1:00:0:0:1:0",
    ],
)
def test_an_id_reads_however_it_is_pasted(text):
    assert Game.from_id(text).id == "4HPwATDgc/ABMA:cAkAAAAAAAAA"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "0 characters"),
        ("4HPwATDgc/ABM", "13 characters"),
        ("4HPwATDgc/ABM!", "'!'"),
        ("4HPwATDgc-ABMA", "'-'"),
        ("//////////////", "too many checkers"),
        ("AAAAAAAAAAAAAA", "no checker"),
        ("4HPwATDgc/ABMA:cAkA", "not a Match ID"),
        ("4HPwATDgc/ABMA:////////////", "no meaning"),
        ("XGID=abc", "10 fields"),
        (f"XGID={START}-:0:0:1:00:0:0:0:0:10", "has 27"),
        (f"XGID={START}:0:0:1:71:0:0:0:0:10", "dice field"),
        (f"XGID={START}:0:0:2:00:0:0:0:0:10", "turn field"),
        (f"XGID={START}:13:1:1:00:0:0:0:0:10", "up to 4096"),
        (f"XGID={START}:0:0:1:00:7:0:0:7:10", "No game is played at 0-7"),
        (f"XGID={START}:0:0:1:00:0:0:1:7:10", "Crawford"),
        (f"XGID={START}:1:-1:1:D:0:0:0:0:10", "owns the cube"),
        ("XGID=-b----P-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10", "26 checkers"),
        ("x" * 10_000, "at most 500"),
    ],
)
def test_a_wrong_id_is_refused_with_its_cause(text, cause):
    with pytest.raises(InvalidError, match=cause):
        Game.from_id(text)


@st.composite
def games(draw):
    length = draw(st.integers(0, 25))
    score = draw(st.tuples(*[st.integers(0, (length or 500) - 1)] * 2))
    return Game(
        draw(positions()),
        draw(sides),
        draw(rolls | st.just(())),
        rules=Rules(length=length, jacoby=not length and draw(st.booleans())),
        cube=Cube(2 ** draw(st.integers(0, 9)), draw(sides | st.none())),
        score=score,
        crawford=length - 1 in score and draw(st.booleans()),
    )


@given(games())
def test_ids_read_back(game):
    assert Game.from_id(game.id) == game
    assert Game.from_id(game.xgid).id == game.id
    assert pickle.loads(pickle.dumps(game)) == game


def test_offers_read_back(me):
    game = Game(Position.start(), me, rules=Rules(beavers=True, raccoons=True))
    assert Game.from_id(game.apply(Resign(me, 2)).id).resignation == Resign(me, 2)
    for action in (Double(), Beaver(), Raccoon()):
        game = game.apply(action)
        for text in (game.id, game.xgid):
            read = Game.from_id(text)
            assert (read.phase, read.cube, read.actor) == (game.phase, game.cube, game.actor)


@given(games(), st.data())
def test_a_damaged_id_is_read_or_refused_and_never_crashes(game, data):
    text = data.draw(st.sampled_from([game.id, game.xgid]))
    at = data.draw(st.integers(0, len(text)))
    with contextlib.suppress(BarpointError):
        read = Game.from_id(
            text[:at] + data.draw(st.text("-:=/,09AzxDB é", max_size=2)) + text[at + 1 :]
        )
        assert [sum(counts) for counts in read.position.counts] == [15, 15]


def test_an_error_crosses_a_process_border():
    error = pickle.loads(pickle.dumps(InvalidError("code", "A sentence.", point=3)))
    assert (type(error), str(error), error.facts) == (InvalidError, "A sentence.", {"point": 3})


@given(games())
def test_the_svg_shows_every_checker_that_is_off_and_is_well_formed(game):
    picture = ElementTree.fromstring(game._repr_svg_())
    slabs = [shape for shape in picture if shape.get("height") == "10"]
    assert len(slabs) == sum(game.position.count(side, OFF) for side in Side)
