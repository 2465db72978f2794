"""Rollouts: what a position or a play is worth, found by playing it out many times."""

from .answers import PlayRollout, PositionRollout, RolledPlay
from .run import rollout_plays, rollout_position

__all__ = ["PlayRollout", "PositionRollout", "RolledPlay", "rollout_plays", "rollout_position"]
