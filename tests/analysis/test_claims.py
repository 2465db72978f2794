"""Every sentence about thousands of errors from self-play, against the plays' own steps."""

from collections import Counter
from dataclasses import replace

import pytest

from barpoint import VARIANTS
from barpoint.analysis import review_decision
from tests.analysis import claims
from tests.analysis.games import position, self_play_errors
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
