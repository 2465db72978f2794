"""What a game is waiting for."""

from enum import StrEnum


class Phase(StrEnum):
    OPENING = "opening"  # one die each, to see who starts
    ROLL = "roll"  # a roll, or a double
    MOVE = "move"
    CHOOSE = "choose"  # the name of a double
    DOUBLED = "doubled"
    BEAVERED = "beavered"
    RACCOONED = "raccooned"
    RESIGNATION = "resignation"
    OVER = "over"
