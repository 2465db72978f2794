"""Snowie text, .gam and FIBS oldmoves, with GNU Backgammon to write them or to read them too."""

import random
import re
from dataclasses import replace

import pytest

from barpoint import BAR, BarpointError, Cube, Double, Drop, Play, Rules, Side, Take, records
from barpoint.records.game_record import walk_by_turn
from tests.records.making import marks, random_record, read
from tests.records.resaving import RESAVED, RESAVED_MAT
from tests.records.test_gnubg import run_gnubg

GAM = """\
 Ann Lee                        Bob
  1) 31: 8/5 6/5                 42: 8/4 6/4
  2)  Doubles => 2                Drops
      Wins 1 point
"""
OLDMOVES = """\
Score is 0-0 in a 5 point match.
ann is X - bob is O
X: (3 1) 8-5 6-5
O: (4 2) 17-21 19-21
X: doubles
O: rejects
X: wins
"""


def run(gnubg, folder, commands):
    quiet = ["set confirm new off", "set player 0 human", "set automatic roll off"]
    return run_gnubg(gnubg, folder, [*quiet, *commands])


def told(game):
    """A game's boards and cube actions, whatever its score and its rules."""
    made = (
        step for step in walk_by_turn(game) if isinstance(step.action, Play | Double | Take | Drop)
    )
    return [(step.side, type(step.action), step.after.position) for step in made], game.winner


def oldmoves(record):
    """As the server writes it: one board for both sides, and X a different player each game."""
    lines = []
    for index, game in enumerate(record.games):
        x = Side(index % 2)
        lines.append("Score is {}-{} in a {} point match.".format(*game.score, record.rules.length))
        lines.append(f"{record.players[x]} is X - {record.players[x.opponent]} is O")
        for step in walk_by_turn(game):
            letter, action = "OX"[step.side is x], step.action
            if isinstance(action, Play):
                names = {at: at if letter == "X" else 25 - at for at in range(1, 25)}
                names |= {BAR: "bar", 0: "off"}
                moves = " ".join(f"{names[s.origin]}-{names[s.target]}" for s in action.steps)
                lines.append(
                    "{}: ({} {}) {}".format(letter, *step.before.dice, moves or "can't move")
                )
            elif word := {Double: "doubles", Take: "accepts", Drop: "rejects"}.get(type(action)):
                lines.append(f"{letter}: {word}")
        lines += [f"{'OX'[game.winner is x]}: wins", ""]
    return "\n".join(lines)


def test_snowie_positions_as_gnubg_writes_them(gnubg, tmp_path):
    rng = random.Random(1)
    states = [
        s.before for game in random_record().games for s in walk_by_turn(game) if s.before.dice
    ]
    on_bar = [game for game in states if game.position.count(game.turn, BAR)]
    games = [*rng.sample(states, 6), *on_bar[:4]]
    games = [
        replace(game, cube=Cube(2, Side(n % 2)), score=(n % 3, 3), dice=game.dice * (n > 0))
        for n, game in enumerate(games)
    ]
    games.append(replace(games[1], cube=Cube(), score=(4, 1), crawford=True))
    games.append(replace(games[2], rules=Rules(jacoby=True), score=(0, 0)))
    commands = ["set player 0 name Ann", "set player 1 name Bob"]
    for n, game in enumerate(games):
        commands += [f"set matchid {game.match_id}", f"set board {game.position_id}"]
        commands += [f"export position {kind} {n}.{kind}" for kind in ("snowietxt", "text", "html")]
    run(gnubg, tmp_path, commands)
    for n, game in enumerate(games):
        for kind in ("snowietxt", "text", "html"):
            assert records.read(tmp_path / f"{n}.{kind}").position.id == game.id
        assert records.read(tmp_path / f"{n}.snowietxt").players == ("Ann", "Bob")


def test_games_as_gnubg_writes_them(gnubg, tmp_path):
    names = [
        ("Ann", "Bob Lee"),
        ("Zoë van der Berg", "B"),
        ("A name of thirty-one characters", "Bo b"),
    ]
    originals = [random_record(Rules(length=1 + 4 * (n > 0)), n, names[n % 3]) for n in range(5)]
    commands = []
    for n, record in enumerate(originals):
        records.write(record, tmp_path / f"{n}.sgf")
        commands += [f"load match {n}.sgf", f"export game gam {n}.gam"]
    run(gnubg, tmp_path, commands)
    for n, record in enumerate(originals):
        again = records.read(tmp_path / f"{n}.gam")
        assert (again.players, again.rules) == (record.players, Rules())
        assert [told(game) for game in again.games] == [told(record.games[-1])]


def test_oldmoves_as_gnubg_reads_them(gnubg, tmp_path):
    originals = [random_record(Rules(length=11), seed, ("ann", "bob")) for seed in range(4)]
    commands = []
    for n, record in enumerate(originals):
        (tmp_path / f"{n}.txt").write_text(oldmoves(record))
        commands += [f"import oldmoves {n}.txt", f"save match {n}.sgf"]
    assert not re.search("WARNING|Unrecognised", run(gnubg, tmp_path, commands))
    for n, record in enumerate(originals):
        ours, theirs = (records.read(tmp_path / f"{n}.{kind}") for kind in ("txt", "sgf"))
        assert [told(game) for game in ours.games] == [told(game) for game in theirs.games]
        assert ours.fingerprint == record.fingerprint
        assert [game.score for game in ours.games] == [game.score for game in record.games]


def test_a_resignation_on_fibs_is_worth_what_the_next_score_says():
    offers = "O: wants to resign\nX: rejects\nO: wants to resign\nX: accepts\n"
    first = OLDMOVES.replace("X: doubles\nO: rejects\n", offers)
    second = "Score is 0-2 in a 5 point match.\nann is X - bob is O\nO: (3 1) 8-5 6-5\nO: wins\n"
    record = read(f"> oldmoves bob\n{first}carl shouts: hello\n\n{second}")
    assert [(game.score, game.winner, game.points) for game in record.games] == [
        ((0, 0), Side.WHITE, 2),
        ((2, 0), Side.BLACK, 1),
    ]
    assert [marks(game) for game in record.games] == [["resigned"]] * 2


def test_an_unlimited_match_on_fibs_has_beavers():
    text = OLDMOVES.replace("a 5 point", "an unlimited")
    record = read(text.replace("O: rejects\nX: wins", "O: beavers\nX: accepts\nX: (2 1) 13-10"))
    assert (record.rules, record.games[0].end.cube) == (Rules(beavers=True), Cube(4, Side.BLACK))


def test_games_in_a_row_in_a_gam_file_are_a_session():
    first, second = records.read_all((GAM * 2 + GAM.replace("Bob", "Cy")).encode())
    assert (first.score, [game.score for game in first.games]) == ((2, 0), [(0, 0), (1, 0)])
    assert second.players == ("Ann Lee", "Cy")


@pytest.mark.parametrize("text", [GAM, OLDMOVES], ids=["gam", "oldmoves"])
@pytest.mark.parametrize("change", [*RESAVED, "quoted in a reply", "double spaced", "a signature"])
def test_saved_again(text, change):
    record = read(text)
    assert (record.score, len(told(record.games[0])[0])) == ((1, 0), 4)
    assert records.read((RESAVED | RESAVED_MAT)[change](text)) == record


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GAM.replace("Lee" + " " * 23, "Lee").lstrip(), "x, line 1: 'Ann Lee Bob' should be the"),
        (GAM.replace("Lee", ": 0").replace("Bob", "Bob : 0"), "x, line 1: The length of the match"),
        (OLDMOVES.replace("17-21", "17-x"), "x, line 4: '17-x' is not a move"),
        (OLDMOVES.replace("17-21 ", "17-21\n"), "x, line 5: '19-21' is out of place"),
        (OLDMOVES.replace("doubles", "dubbles"), "x, line 5: 'dubbles' is not a roll"),
        (OLDMOVES[: OLDMOVES.index(" 19-21")], "x, line 4: The file ends in the middle"),
        (OLDMOVES.replace("a 5", "a 500"), "x, line 1: A match is 1 to 99"),
        ('{"format":"BGF","version":"1.0"}\n\x1f', "x: This is BGBlitz's own format"),
        ("PK\x03\x04", "x: This is an archive"),
        ("{\\rtf1 5 point match", "x: This is a formatted document"),
    ],
)
def test_refusals_name_the_line_and_the_cause(text, message):
    with pytest.raises(BarpointError) as refusal:
        read(text)
    assert refusal.value.message.startswith(message)
