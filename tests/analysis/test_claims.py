"""Every sentence about thousands of errors from self-play, against the plays' own steps."""

import re
from collections import Counter
from dataclasses import replace
from itertools import permutations
from types import SimpleNamespace

import pytest

from barpoint import VARIANTS, Game, engine
from barpoint.analysis import Choice, review_decision
from barpoint.analysis.reasons import plays
from barpoint.analysis.reasons.comparison import Comparison
from barpoint.analysis.reasons.wording import reason
from tests.analysis import claims
from tests.analysis.games import choices_in, position, self_play_errors
from tests.analysis.reading import Reader

BRUTE_FORCE = 2  # sentences of each wording whose rolls are counted here by brute force


def read_all(decisions, brute_force):
    read = Counter()
    for decision in decisions:
        try:
            read.update(Reader(decision, lambda wording: read[wording] < brute_force).read())
        except AssertionError as error:
            error.add_note(f"{decision.state.id} {decision.played}, best {decision.best}")
            error.add_note(decision.explanation)
            raise
    return read


def test_every_claim_about_3000_errors_in_backgammon():
    read = read_all(self_play_errors(VARIANTS["backgammon"], 3000), BRUTE_FORCE)
    assert len(read) >= 45
    assert read[claims.no_single_fact] < 3000 * 0.15


@pytest.mark.parametrize("name", ["acey-deucey", "plakoto", "fevga", "long-nardy", "hypergammon"])
def test_every_claim_in_other_games(name):
    assert len(read_all(self_play_errors(VARIANTS[name], 40), brute_force=0)) >= 3


def test_every_claim_on_36_points():
    """Whatever is found in favour of either of two plays, however little it is worth."""

    def told(game):
        ranked = sorted(engine.rank_plays(game, plies=0), key=lambda each: str(each.play))
        listed = [Choice(str(r.play), r.equity, 0, r.chances, r.play) for r in ranked]
        for choices in permutations((listed[0], listed[-1])):
            comparison = Comparison.of(game, *choices)
            for found in plays.findings(comparison):
                said = reason(found.code, **comparison.names([found]), **found.facts)
                assert not re.search("quarter|midpoint|bar point", said.text)
                made = {"choices": choices, "played": choices[1].text, "best": choices[0].text}
                yield SimpleNamespace(
                    state=game, player=game.turn, reasons=[said], explanation=said.text, **made
                )

    games = choices_in(VARIANTS["twelve-lines"], 20)
    assert len(read_all((each for game in games for each in told(game)), brute_force=1)) >= 8


@pytest.mark.parametrize(
    "text",
    [
        "8/5 6/5 diversifies your numbers.",  # a claim that has no check
        "8/5 6/5 makes your 5-point, and it is pretty.",
        "8/5 6/5 makes your 4-point.",
        "8/5 makes your 5-point.",
        "24/20 makes your 5-point.",
        "8/5 6/5 starts your 5-point, and 20 rolls would cover it.",
        "8/5 6/5 puts a spare from your midpoint to work; 24/20 leaves five stacked there.",
        "24/20 gives up your 8-point, which 8/5 6/5 keeps.",
        "In all, the best play wins 30.0% more games.",
    ],
)
def test_the_reader_rejects_what_is_false_or_unchecked(text):
    decision = review_decision(position("start", "31"), "24/20", plies=0)
    Reader(decision).read()
    with pytest.raises(AssertionError):
        Reader(replace(decision, reasons=(replace(decision.reasons[0], text=text),))).read()


def test_a_gammon_that_is_lost_either_way_is_not_at_risk():
    decision = review_decision(Game.from_id("AACA2NkwCwEAAA:EgETAAAAAAAE"), "17/11 10/6", plies=0)
    Reader(decision).read()
    assert "fewer backgammons" in decision.explanation
    assert "risks the gammon" not in decision.explanation
