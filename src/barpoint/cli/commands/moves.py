from __future__ import annotations

from barpoint import Game, InvalidError
from barpoint.cli import options
from barpoint.cli.positions import Answer, answer_each


def command(
    position: options.Id,
    dice: options.Dice = None,
    variant: options.VariantName = None,
    as_json: options.Json = False,
) -> None:
    """List the legal plays of a roll."""
    answer_each(position, dice, variant, as_json=as_json, answer=_plays, show=_show)


def _plays(game: Game) -> Answer:
    if game.turn is None or not game.dice:
        raise InvalidError("no_dice.id")
    side = game.turn
    return {
        "plays": [
            {"play": str(play), "after": game.position.after(side, play).id(side.opponent)}
            for play in game.legal_plays()
        ]
    }


def _show(game: Game, answer: Answer) -> None:
    print(game.diagram(), end="\n\n")
    width = max((len(row["play"]) for row in answer["plays"]), default=0)
    for number, row in enumerate(answer["plays"], start=1):
        print(f"{number:>3}. {row['play']:<{width}}  {row['after']}")
    if not answer["plays"]:
        print("There is no legal play.")
