"""What each action is called in a file."""

from barpoint.records.entries import Setup
from barpoint.rules.actions import ACTION_NAMES, NextGame

# A file's games stand apart, so no action leads from one to the next.
NAMES: dict[type, str] = {kind: name for kind, name in ACTION_NAMES.items() if kind is not NextGame}
NAMES[Setup] = "set_up"
