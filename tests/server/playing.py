"""Playing through the API, as the browser does."""

import time

from tests.serving import SEED


def ok(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def refusal(response, status):
    assert response.status_code == status, response.text
    body = response.json()
    assert body["message"].endswith(".")
    assert "\n" not in body["message"]
    return body["code"]


def open_table(client, **settings):
    table = ok(client.post("/tables", json=settings))
    return ok(client.post(f"/tables/{table['id']}/seed", json={"seed": SEED}))


def send(client, table, kind, **details):
    body = {"number": table["number"], "action": {"type": kind, **details}}
    return client.post(f"/tables/{table['id']}/actions", json=body)


def act(client, table, kind, **details):
    return ok(send(client, table, kind, **details))


def turn(client, game, steps=(), **intent):
    body = {
        "position": game["position"]["id"],
        "variant": game["position"]["variant"],
        "side": game["turn"],
        "dice": game["dice"],
        "steps": list(steps),
        "intent": intent or None,
    }
    return client.post("/turn", json=body)


def some_play(client, game):
    view = ok(turn(client, game))
    while not view["complete"]:
        view = ok(turn(client, game, view["steps"] + view["landings"][0]["steps"]))
    return view["steps"]


def eventually(condition):
    for _ in range(6000):
        if condition():
            return
        time.sleep(0.01)
    raise AssertionError("it never came true")


def wait_for(client, table, condition):
    for _ in range(6000):
        if condition(table):
            return table
        time.sleep(0.05)
        table = ok(client.get(f"/tables/{table['id']}"))
    raise AssertionError(f"the table never got there: {table}")


def go_on(client, table):
    """Make the plainest move that is open."""
    plain = {"roll", "play", "choose_double", "take", "next_game"}
    table = wait_for(client, table, lambda t: t["status"] == "over" or plain & set(t["legal"]))
    if table["status"] == "over":
        return table
    kind = next(kind for kind in table["legal"] if kind in plain)
    if kind == "play":
        return act(client, table, kind, steps=some_play(client, table["game"]))
    return act(client, table, kind, **({"die": 6} if kind == "choose_double" else {}))


def play_out(client, table):
    while table["status"] != "over":
        table = go_on(client, table)
    return table
