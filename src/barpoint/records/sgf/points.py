"""SGF names points by letters on one fixed board: `a` is White's 1-point and Black's 24."""

from barpoint.rules.places import Side

# For each side, the letter of each of its points: off, 1 to 24, then the bar.
LETTERS = ("zabcdefghijklmnopqrstuvwxy", "zxwvutsrqponmlkjihgfedcbay")
POINTS = tuple({letter: at for at, letter in enumerate(letters)} for letters in LETTERS)
COLOURS = "WB"
SIDES = {"W": Side.WHITE, "B": Side.BLACK}
