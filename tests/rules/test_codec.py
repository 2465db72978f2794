import json
from decimal import Decimal

import pytest

from barpoint import BAR, VARIANTS, Play, Rules, Step
from barpoint.rules.codec import read_play, read_rules, write_play, write_rules

PLAY = Play((Step(BAR, 20, 5, hit=True), Step(13, 10, 3, pin=True), Step(2, 0)))
FLAGS = "[[-1, 20, 5, true, false], [13, 10, 3, false, true], [2, 0, 0, false, false]]"
WORDS = '[[-1, 20, 5, "hit"], [13, 10, 3, "pin"], [2, 0, 0]]'


@pytest.mark.parametrize(("stored", "in_words"), [(FLAGS, False), (WORDS, True)])
def test_both_stored_spellings_of_a_play(stored, in_words):
    assert json.dumps(write_play(PLAY, in_words=in_words)) == stored
    assert read_play(json.loads(stored)) == PLAY


def test_rules_keep_their_variant_and_the_digits_of_their_stake():
    rules = Rules(variant=VARIANTS["nackgammon"], stake=Decimal("0.10"), beavers=True)
    again = read_rules(json.loads(json.dumps(write_rules(rules))))
    assert (again, str(again.stake)) == (rules, "0.10")
