"""Dice that follow from secrets committed before the match, so that anyone can check them."""
