"""What counts towards a PR, and which early results are rated."""

import pytest

import barpoint as bp
from barpoint import Game, Roll, Rules, Side, records
from barpoint.analysis import Kind, Tally, review, review_decision
from barpoint.analysis.counting import answer_counts, double_counts, play_counts
from barpoint.records import GameRecord, Record
from barpoint.records.xg.analysis import stored_analysis
from tests.analysis.games import position


@pytest.mark.parametrize(
    ("no_double", "double_take", "doubled", "counts"),
    [
        (0.45, 0.26, False, True),
        (0.45, 0.24, False, False),  # right by 0.200
        (0.45, 0.24, True, True),
        (1.19, 2.4, False, True),
        (1.21, 2.4, False, False),  # too good by as much
        (1.21, 2.4, True, True),
        (0.7, 2.4, True, True),  # a cash counts, however plain
        (0.6, 0.6005, False, False),  # nothing turns on it
        (0.6, 0.6005, True, False),
        (0.6, 0.602, True, True),
        (1.5, 1.5, True, True),  # no double and a take are alike, but the answer is a pass
        (-0.91, -0.95, False, False),  # hopeless either way
        (-0.95, -0.91, True, False),
        (-0.89, -0.95, False, True),
        (-0.91, -0.95, True, True),  # hopeless, and made worse
        (-0.95, -0.91, False, True),
    ],
)
def test_which_doubles_count(no_double, double_take, doubled, counts):
    equities = no_double, min(double_take, 1)
    loss = max(equities) - equities[doubled]
    assert double_counts(no_double, double_take, doubled=doubled, loss=loss) is counts


def test_an_answer_does_not_count_where_take_and_pass_are_alike():
    doubled = position("backgammon=6/1", beavers=True).apply(bp.Double())  # 27 wins in 36
    assert not review_decision(doubled, bp.Take()).counted
    assert not review_decision(doubled, bp.Drop()).counted
    assert review_decision(doubled, bp.Beaver()).counted
    assert review_decision(position("backgammon=5,2/1").apply(bp.Double()), bp.Take()).counted


def test_a_cube_that_cannot_matter_does_not_count():
    lost = position("backgammon=6x5/1", length=5, score=(4, 1))  # the match is lost either way
    assert not review_decision(lost, Roll(2, 1)).counted
    assert not review_decision(lost, bp.Double()).counted


def test_the_rules_on_xgs_own_equities(shared):
    stored = stored_analysis((shared / "matches" / "xg" / "match-03.xg").read_bytes())
    doubles = {(each.game, each.entry - 1) for each in stored if each.kind == "take"}

    def counts(each):
        equities = [candidate.equity for candidate in each.candidates]
        if each.kind == "play":
            return play_counts(equities)
        if each.kind == "take":
            return answer_counts(-equities[1], loss=each.loss)
        return double_counts(
            *equities[:2], doubled=(each.game, each.entry) in doubles, loss=each.loss
        )

    mine = [each for each in stored if each.side is Side.WHITE and each.loss is not None]
    counted = list(filter(counts, mine))
    assert sum(each.kind != "play" for each in counted) == 18
    assert round(Tally(len(counted), sum(each.loss for each in counted)).pr, 2) == 6.75


def rated_and_noted(record):
    result = review(record, plies=0)
    rated = [d.game for d in result.decisions if d.kind is Kind.RESIGN and d.counted]
    return rated, [note.facts["game"] for note in result.notes if note.code == "abandoned"]


def games_won(length, *points):
    """Games that White is given after one turn each."""
    text, score = f" {length} point match\n", 0
    for number, won in enumerate(points, start=1):
        text += f"\n Game {number}\n Ann : {score}{'':24}Bo : 0\n"
        text += f"  1) 31: 8/5 6/5{'':17}42: 8/4 6/4\n      Wins {won} points\n"
        score += won
    return records.read(text.encode())


@pytest.mark.parametrize(
    ("length", "points", "rated", "abandoned"),
    [
        (0, [1], [1], []),
        (0, [2], [], [1]),
        (0, [3], [], [1]),
        (0, [64], [], [1]),
        (0, [1, 3], [1], [2]),
        (0, [3, 1], [2], [1]),
        (0, [2, 1], [1, 2], []),  # whoever gave up that gammon stayed for another game
        (5, [2], [1], []),
        (3, [3], [], [1]),
        (7, [7], [], [1]),
        (3, [1, 3], [1], [2]),
    ],
)
def test_a_forfeit_is_told_from_a_resignation(length, points, rated, abandoned):
    assert rated_and_noted(games_won(length, *points)) == (rated, abandoned)


@pytest.mark.parametrize(
    ("text", "points", "is_forfeit"),
    [
        ("backgammon=6x5,5x5/6x5,5x5", 1, False),
        ("backgammon=6x5,5x5/6x5,5x5", 3, True),  # more than can be lost
        ("backgammon=24x2,6x13/6x4,5x4,4x4", 2, False),
        ("backgammon=24x2,6x13/6x4,5x4,4x4", 3, True),
        ("backgammon=24x2,6x13/3x2,2x2", 3, False),
    ],
)
def test_a_late_result_for_money(text, points, is_forfeit):
    start = position(text, "21")
    played = Record.from_actions(start, [start.legal_plays()[0]]).games[0]
    game = GameRecord(
        start, played.entries, winner=Side.WHITE, points=points, ending=bp.Ending.RESIGNED
    )
    assert rated_and_noted(Record((game,))) == (([], [1]) if is_forfeit else ([1], []))


@pytest.mark.parametrize("length", [0, 5])
def test_a_forfeit_at_a_table_is_noted_and_a_resignation_is_rated(length):
    start = Game.start(Rules(length=length))
    opening = [Roll(3, 1), start.apply(Roll(3, 1)).parse_play("8/5 6/5")]
    forfeited = Record.from_actions(start, [*opening, bp.Forfeit(Side.BLACK)])
    assert rated_and_noted(forfeited) == ([], [1])
    resigned = [*opening, bp.Resign(Side.BLACK, 3), bp.AcceptResignation()]
    assert rated_and_noted(Record.from_actions(start, resigned)) == ([1], [])


def test_a_money_game_that_a_server_awarded(shared):
    assert rated_and_noted(records.read(shared / "inputs" / "money-forfeit.mat")) == ([], [1])
