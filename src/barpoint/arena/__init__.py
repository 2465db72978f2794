"""Duels between computer players, and play with GNU Backgammon over its external protocol.

Private: `barpoint duel` and `barpoint external` are the way in.
"""
