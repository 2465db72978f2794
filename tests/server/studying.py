"""Matches with known blunders, and reviewing them through the API."""

import random
import time
from datetime import date

from barpoint import ChooseDouble, Double, Drop, Game, NextGame, Phase, Play, Roll, Rules, records
from tests.server.playing import ok

ACTIVE = ("waiting", "running")


def actions_of(start, *moves):
    """Each move is an action, or a roll with its play: (3, 1, "8/5 6/5")."""
    game, actions = start, []
    for move in moves:
        if isinstance(move, tuple):
            game = game.apply(Roll(*move[:2]))
            actions.append(Roll(*move[:2]))
            move = game.parse_play(move[2])
        game = game.apply(move)
        actions.append(move)
    return actions


def blundered(players=("Ann", "Bob"), day=1, **headings):
    """White throws away a 3-1 and passes a silly double. Black's one blunder is that double."""
    start = Game.start(Rules())
    moves = (3, 1, "6/2"), (4, 2, "8/4 6/4"), (3, 1, "8/5 6/5"), Double(), Drop()
    actions = actions_of(start, *moves)
    return records.Record.from_actions(start, actions, players, date=date(2025, 3, day), **headings)


def careless(rules, turns, games=1, seed=0):
    """Random plays for so many turns. A finished game can be repeated, to make a long session."""
    chance, start = random.Random(seed), Game.start(rules)
    game, actions = start, []
    while not game.result and len(actions) < 2 * turns:
        if game.phase is Phase.MOVE:
            action = chance.choice(game.legal_plays() or [Play()])
        elif game.phase is Phase.CHOOSE:
            action = ChooseDouble(1)
        else:
            dice = game.variant.dice
            action = Roll(*chance.choices(dice.faces, k=2 if game.turn is None else dice.count))
        game = game.apply(action)
        actions.append(action)
    return records.Record.from_actions(start, ([NextGame(), *actions] * games)[1:], ("Ann", "Bob"))


def upload(client, record):
    return ok(client.post("/imports", content=records.write(record, format="json").encode()))["id"]


def until(client, path, condition):
    for _ in range(6000):
        if condition(body := ok(client.get(path))):
            return body
        time.sleep(0.05)
    raise AssertionError(f"{path} never got there: {body}")


def reviewed(client, match_id, **options):
    ok(client.post(f"/reviews/{match_id}", json=options))
    review = until(client, f"/reviews/{match_id}", lambda r: r["status"] not in ACTIVE)
    assert review["status"] == "done", review["failure"]
    return review


def worked(client, path, task):
    """A decision, after looking deeper at it or rolling it out."""
    ok(client.post(f"{path}/{task}"))
    found = until(client, path, lambda d: d["work"]["status"] not in ACTIVE)
    assert found["work"]["status"] == "done", found["work"]["failure"]
    return found


def claim(client, name, is_mine=True):
    ok(client.post("/progress/names", json={"name": name, "is_mine": is_mine}))
