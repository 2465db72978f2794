"""What each action is called in a file. These names are stored, so they never change."""

from barpoint.records.entries import Setup
from barpoint.rules import actions as act
from barpoint.rules.play import Play

NAMES: dict[type, str] = {
    act.Roll: "roll",
    Play: "play",
    act.ChooseDouble: "choose_double",
    act.Double: "double",
    act.Take: "take",
    act.Drop: "drop",
    act.Beaver: "beaver",
    act.Raccoon: "raccoon",
    act.Resign: "resign",
    act.AcceptResignation: "accept_resignation",
    act.RejectResignation: "reject_resignation",
    act.Forfeit: "forfeit",
    act.EndSession: "end_session",
    Setup: "set_up",
}
