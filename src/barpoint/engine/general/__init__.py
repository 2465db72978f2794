"""The games that do not move as backgammon does, and house rules."""
