"""Backgammon, and the games that differ from it only in where the checkers start."""

from barpoint.rules.variant import Variant

BACKGAMMON = Variant(
    name="backgammon", title="Backgammon", start=((24, 2), (13, 5), (8, 3), (6, 5))
)
NACKGAMMON = Variant(
    name="nackgammon", title="Nackgammon", start=((24, 2), (23, 2), (13, 4), (8, 3), (6, 4))
)
HYPERGAMMON = Variant(name="hypergammon", title="Hypergammon", start=((24, 1), (23, 1), (22, 1)))
LONGGAMMON = Variant(name="longgammon", title="LongGammon", start=((24, 15),))
