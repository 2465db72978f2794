"""The kinds of untidiness that .mat files have."""

import pytest

from barpoint import VARIANTS, BarpointError, Cube, Ending, Play, Roll, Rules, Side, records
from barpoint.records import Mark
from tests.records.making import marks, mat, random_record, read
from tests.records.resaving import RESAVED, RESAVED_MAT

OPENING = ("31: 8/5 6/5", "42: 8/4 6/4")
LEFT_WINS, RIGHT_WINS = "      Wins 1 point", " " * 34 + "Wins 1 point"


def game_of(*rows, **options):
    (game,) = read(mat(*rows, **options)).games
    return game


def plays(game):
    return [(e.side, str(e.action)) for e in game.entries if isinstance(e.action, Play)]


@pytest.mark.parametrize(
    "written",
    [
        "33: 8/5 8/5 6/3 6/3",
        "33: 8/5(2) 6/3(2)",
        "33:6/3 (2), 8/5 (2)",
        "33: 8-5 8-5 6-3 6-3",
        "33: 8 5 8 5 6 3 6 3",
        "33: 8/5(2) 6/3(2)!?",
        "33: 8/5(2) 6/3(2) [0.012]",
    ],
)
def test_spellings_of_a_play(written):
    game = game_of(("", written), ("21: 13/11 6/5", ""))
    assert plays(game) == [(Side.BLACK, "8/5(2) 6/3(2)"), (Side.WHITE, "13/11 6/5")]
    assert marks(game) == [Mark.UNFINISHED]
    assert next(game.walk()).after.dice == (3, 3)


def test_a_long_left_entry_leaves_one_space():
    game = game_of(
        ("21: 13/11 6/5", "43: 13/9 13/10"), "  2) 44: 24/20 24/20 13/9 13/9 65: 24/18 18/13"
    )
    assert [side for side, _ in plays(game)] == [0, 1, 0, 1]


def test_hits_are_inferred_and_a_merged_step_takes_the_quiet_route():
    game = game_of(("61: 24/18 8/7", "21: 8/5"), ("21: 13/10", "61: 13/7 24/23"))
    assert [text for _, text in plays(game)] == ["24/18 8/7", "8/5", "13/10", "24/23 13/7*"]


def test_a_step_that_hits_by_either_route_is_marked():
    game = game_of(
        ("21: 24/23 24/22", "31: 13/10 6/5"), ("21: 13/10", "21: 6/4 5/4"), ("21: 13/10", "21: 4/1")
    )
    assert marks(game) == [Mark.AMBIGUOUS_PLAY, Mark.UNFINISHED]
    assert game.end.position.count(Side.WHITE, -1) == 1


def test_an_illegal_play_stands_even_if_a_step_of_it_is_ambiguous():
    blots = ("21: 24/23 24/22", "31: 13/10 6/5"), ("21: 13/10", "21: 6/4 5/4")
    game = game_of(*blots, ("21: 13/10", "21: 4/1 4/1"))
    assert marks(game) == [Mark.ILLEGAL_PLAY, Mark.UNFINISHED]


def test_an_illegal_play_stands():
    game = game_of(OPENING, ("43: 8/13 6/2", "21: 13/11 6/5"), ("55: 13/8(4)", ""))
    assert marks(game) == [Mark.ILLEGAL_PLAY, Mark.UNFINISHED]
    assert game.end.position.count(Side.WHITE, 13) == 2


def test_an_impossible_play_is_kept_as_written_and_its_possible_steps_are_made():
    game = game_of(OPENING, ("21: 11/9 6/5", "21: 13/11 6/5"))
    assert marks(game) == [Mark.IMPOSSIBLE_PLAY, Mark.UNFINISHED]
    assert plays(game)[2] == (Side.WHITE, "11/9 6/5")
    assert game.end.position.checkers(Side.WHITE) == {24: 2, 13: 5, 8: 2, 6: 3, 5: 3}


@pytest.mark.parametrize("last", ["54:", "54: ???", "54: ????"])
def test_a_last_roll_never_played(last):
    game = game_of(OPENING, (last, " Wins 2 point"))
    assert marks(game) == [Mark.UNPLAYED_ROLL, Mark.RESIGNED]
    assert (game.entries[-1].action, game.winner, game.points) == (Roll(5, 4), Side.BLACK, 2)


@pytest.mark.parametrize(
    ("text", "mark"), [("54:", "illegal_play"), ("54: ???", "unrecorded_play")]
)
def test_a_roll_with_no_play_in_the_middle(text, mark):
    assert marks(game_of(OPENING, (text, "21: 13/11 6/5"))) == [mark, Mark.UNFINISHED]


@pytest.mark.parametrize(
    ("rows", "winner"),
    [
        ([("31: 8/5 6/5", " Losses 1 point"), "", LEFT_WINS + " and the match"], 0),
        ([OPENING, " Losses 1 point", LEFT_WINS], 0),
        ([OPENING, "  2)  Losses 1 point" + " " * 40 + "Wins 1 point and the match"], 1),
        (["  1) 31: 8/5 6/5       1)  Losses 1 point       Wins 1 point"], 1),
        ([("31: 8/5 6/5", " Resigns"), (" Wins 1 points", "")], 0),
        ([OPENING, RIGHT_WINS, LEFT_WINS], 1),
        ([OPENING, "Wins 1 point", " 25)"], 0),
        ([LEFT_WINS], 0),
    ],
)
def test_resignations(rows, winner):
    game = game_of(*rows)
    assert (game.winner, game.points, game.ending) == (winner, 1, Ending.RESIGNED)
    assert marks(game) == [Mark.RESIGNED]


def test_results_that_the_moves_do_not_bear_out():
    dropped = OPENING, (" Doubles => 2", " Drops")
    assert marks(game_of(*dropped, LEFT_WINS)) == []
    assert marks(game_of(*dropped, RIGHT_WINS)) == [Mark.WINNER_DIFFERS]
    record = read(mat(*dropped, "      Wins 4016 point"))
    assert (record.games[0].points, record.games[0].marks) == (4016, (Mark.POINTS_DIFFER,))
    assert (record.score, record.winner) == ((5, 0), Side.WHITE)


def test_scores_and_the_crawford_game():
    later = " Game {}\n Ann : {}                        Bob : {}\n" + RIGHT_WINS
    scores = [later.format(*numbers) for numbers in [(2, 2, 0), (3, 2, 1), (4, 2, 0), (5, 3, 1)]]
    games = read(mat("      Wins 2 points", *scores, length=3)).games
    assert [game.start.crawford for game in games] == [False, True, False, False, False]
    assert [Mark.SCORE_DIFFERS in game.marks for game in games] == [False] * 3 + [True] * 2
    assert games[-1].score == (3, 1)


def test_a_lone_game_at_match_point_with_a_double_is_past_the_crawford_game():
    text = mat(OPENING, (" Doubles => 2", " Takes")).replace("Bob : 0", "Bob : 4")
    assert marks(read(text).games[0]) == [Mark.UNFINISHED]


def test_untidy_cube_actions():
    twice = game_of(OPENING, *[(" Doubles => 2", " Takes")] * 2)
    assert marks(twice) == [Mark.ILLEGAL_CUBE, Mark.UNFINISHED]
    no_answer = game_of(OPENING, (" Doubles => 2", ""), ("21: 13/11 6/5", ""))
    assert (marks(no_answer)[0], no_answer.end.cube) == (Mark.ILLEGAL_CUBE, Cube(2, Side.BLACK))
    stray = game_of(OPENING, (" Takes", ""))
    assert (marks(stray)[0], stray.end.cube) == (Mark.ILLEGAL_CUBE, Cube())


def test_beavers_and_automatic_doubles():
    rows = OPENING, (" Doubles => 4", " Beavers => 8"), ("21: 13/11 6/5", "")
    game = game_of(*rows, length=0)
    assert (game.start.cube, game.end.cube) == (Cube(2), Cube(8, Side.BLACK))
    assert game.start.rules.beavers
    assert marks(game) == [Mark.UNFINISHED]


@pytest.mark.parametrize("flag", ["ILLEGAL?", "(illegal move)", "Illegal play!", "[illegal]"])
def test_a_play_that_the_transcriber_calls_illegal(flag):
    game = game_of((f"61: 13/7 8/6 {flag}", "42: 8/4 6/4"), ("53: 8/3; 6/3.", ""))
    assert (len(plays(game)), marks(game)) == (3, [Mark.ILLEGAL_PLAY, Mark.UNFINISHED])


@pytest.mark.parametrize(
    ("row", "count", "expected"),
    [
        (("53: 8/3 6/3 Ann", "21: 13/11 6/5"), 4, []),
        (("53: Bob 8/3 6/3", "21: 13/11 6/5 very slowly"), 4, ["stray_text"]),
        (("53: Ann : 0", "21: 13/11 6/5"), 4, ["unrecorded_play"]),
        (("53: 8/3 6/3", "Bob"), 3, []),
        (("Ann", "21: 13/11 6/5"), 3, ["out_of_turn"]),
        (("Annie L.", ""), 2, []),
        (("53: 8/3 6/3Ann", ""), 3, []),
        ((" Doubles => 2 Ann", " Takes"), 2, []),
    ],
)
def test_a_name_that_has_strayed_into_a_cell(row, count, expected):
    game = game_of(OPENING, row)
    assert (len(plays(game)), marks(game)) == (count, ["stray_text", *expected, "unfinished"])


def test_a_forfeit_in_narrow_columns():
    text = "3 point match\n\n Game 1\n ann: 0    bob: 0\n  1)\n{}Wins 3 points and the match\n"
    for indent, winner in [(3, Side.WHITE), (30, Side.BLACK)]:
        (game,) = read(text.format(" " * indent)).games
        assert (game.entries, game.winner, game.points) == ((), winner, 3)


def test_a_missing_turn_is_marked():
    game = game_of(OPENING, ("", "21: 13/11 6/5"))
    assert marks(game) == [Mark.OUT_OF_TURN, Mark.UNFINISHED]
    assert game.end.position.count(Side.BLACK, 11) == 1


def test_headings():
    tags = '; [Player 1 "Bob"]\n; [Player 2 "Ann"]\n; [Player 1 Elo "1700"]\n; [Event "C:\\new"]\n'
    tags += '; [EventDate "03/04/2020"]\n; [Crawford "Off"]\n; [Jacoby "On"]\n; A fine match'
    record = read(mat(OPENING, "; Solid", tags=tags).replace("Ann : 0", "Ann,1770: 0"))
    assert (record.players, record.event, record.date) == (("Ann", "Bob"), "C:\\new", None)
    assert record.tags == {"Player 2 Elo": "1700", "EventDate": "03/04/2020"}
    assert (record.rules, record.comment) == (Rules(length=5, crawford=False), "A fine match")
    assert record.games[0].entries[-1].comment == "Solid"


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Jørgensen", "cp1252"),
        ("Kévin Muñoz", "cp1252"),
        ("Иван Петров", "cp1251"),
        ("望月正行", "cp932"),
    ],
)
def test_names_in_code_pages(name, encoding):
    text = records.write(random_record(players=(name, "Bob")), format="mat")
    assert records.read(text.encode(encoding)).players == (name, "Bob")


@pytest.mark.parametrize("name", ["nackgammon", "hypergammon"])
def test_a_variant_that_is_not_named_shows_in_the_plays(name):
    record = random_record(Rules(variant=VARIANTS[name], length=5))
    lines = records.write(record, format="mat").splitlines(keepends=True)
    assert read("".join(line for line in lines if line[0] != ";")).fingerprint == record.fingerprint


@pytest.mark.parametrize("heading", ["GAME 2:", " Game 2 (Crawford)", " Gme 2", ""])
def test_odd_or_lost_game_lines(heading):
    second = f"{heading}\n Ann : 1                        Bob : 0\n  1) 31: 8/5 6/5"
    record = read(mat(OPENING, LEFT_WINS, second).replace("match", "match, Crawford rule"))
    assert [game.score for game in record.games] == [(0, 0), (1, 0)]


def test_players_who_change_columns_keep_their_side():
    second = " Game 2\n Bob : 0                        Ann : 1\n  1) 31: 8/5 6/5\n" + LEFT_WINS
    record = read(mat(LEFT_WINS, second))
    assert (record.score, marks(record.games[1])) == ((1, 1), [Mark.RESIGNED])


@pytest.mark.parametrize("change", [*RESAVED, "quoted in a reply", "a signature"])
def test_saved_again(change):
    text = records.write(random_record(players=("Zoë", "Bob")), format="mat")
    assert records.read((RESAVED | RESAVED_MAT)[change](text)) == read(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (mat(OPENING, ("71: 13/6", "")), "x, line 7: '71: 13/6' is not a roll"),
        (mat(OPENING, ("21: 13/x 6/5", "")), "x, line 7: '13/x' is not a move"),
        (mat(OPENING, ("21: 13/11", ""), "6/5"), "x, line 8: '6/5' is out of place"),
        (mat(OPENING, "  ~   Wins 1 point"), "x, line 7: '~   Wins 1 point' is out of place"),
        (mat(OPENING) + "  2) 21: 13/", "x, line 7: The file ends in the middle"),
        (mat(OPENING) + "  2) 21: 6/5 13/1", "x, line 7: The file ends in the middle"),
        (mat(OPENING) + "      Wins 1", "x, line 7: The file ends in the middle"),
        (mat(OPENING) + " Game 2\n", "x, line 7: Game 2 has no score line"),
        (
            mat(OPENING).replace("5 point match", ""),
            "x, line 4: The length of the match is missing",
        ),
        (mat(OPENING, ("Dubles => 2", "Takes")), "x, line 7: 'dubles => 2' is not a roll"),
        (mat(OPENING) + "  2) 21: 13/11 Ba", "x, line 7: The file ends in the middle"),
        (mat(OPENING, tags='; [Variation "Tapa"]'), "x, line 4: The file is of the game 'Tapa'"),
        (
            RESAVED_MAT["spaces squeezed"](mat(OPENING, RIGHT_WINS)).decode(),
            "x, line 7: The file has lost",
        ),
    ],
)
def test_refusals_name_the_line_and_the_cause(text, message):
    with pytest.raises(BarpointError) as refusal:
        read(text)
    assert refusal.value.message.startswith(message)


@pytest.mark.parametrize("bad", ["Cannot Move 8/3 6/3", "8/3 6/", "8/3 6/3 3) 21: x"])
@pytest.mark.parametrize("column", [0, 1])
def test_a_fault_among_plain_rows_is_refused_with_its_line(bad, column):
    rows = [("31: 8/5 6/5", "31: 8/5 6/5"), ("42: 8/4 6/4", "42: 8/4 6/4")]
    spoilt = ["53: 8/3 6/3", "53: 8/3 6/3"]
    spoilt[column] = f"53: {bad}"
    text = mat(*rows, tuple(spoilt), ("21: 13/11 13/12", "21: 13/11 13/12"))
    with pytest.raises(BarpointError) as caught:
        records.read(text.encode())
    assert caught.value.facts["line"] == text[: text.index(bad)].count("\n") + 1
