"""A bot that accepts an invitation, and plays the match through /api/v1.

python examples/bot.py "http://192.168.1.20:8642/#/join/INVITATION"
"""

import json
import secrets
import sys
from typing import Any
from urllib.request import Request, urlopen

from websockets.sync.client import connect

from barpoint import VARIANTS, Game, engine

Json = dict[str, Any]


def post(url: str, body: Json, headers: dict[str, str]) -> Any:
    headers = {**headers, "Content-Type": "application/json"}
    with urlopen(Request(url, json.dumps(body).encode(), headers), timeout=30) as response:
        return json.load(response)


def choose(table: Json) -> Json | None:
    """The engine's play. Otherwise the plainest thing to do: it never doubles, and always takes."""
    legal, game = table["legal"], table["game"]
    if "play" in legal:
        position = Game.from_id(game["id"], VARIANTS[game["position"]["variant"]])
        best = engine.rank_plays(position, plies=0)[0].play
        return {"type": "play", "steps": [step._asdict() for step in best.steps]}
    if "choose_double" in legal:
        return {"type": "choose_double", "die": 6}
    plain = ("roll", "take", "accept_resignation", "next_game")
    return next(({"type": kind} for kind in plain if kind in legal), None)


def play(link: str) -> Json:
    server, _, invitation = link.partition("/#/join/")
    api = f"{server}/api/v1"
    joined = post(f"{api}/players", {"name": "Example bot", "invitation": invitation}, {})
    me = {"Authorization": f"Bearer {joined['secret']}"}
    table: Json = post(f"{api}/invitations/{invitation}", {}, me)
    address = f"{api}/tables/{table['id']}"
    seed = secrets.token_hex(16)
    print(f"--commitment {table['dice']['commitment']} --seed {seed}")  # for `barpoint verify`
    post(f"{address}/seed", {"seed": seed}, me)

    answered = -1
    with connect(f"ws{address.removeprefix('http')}/socket", additional_headers=me) as socket:
        while table["status"] != "over":
            message = json.loads(socket.recv())
            if message["type"] == "refusal":
                print(message["message"], file=sys.stderr)
                answered = -1
            if message["type"] == "table":
                table = message["table"]
                if table["number"] > answered and (action := choose(table)):
                    answered = table["number"]
                    socket.send(json.dumps({"number": answered, "action": action}))
    return table


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print("Final score: {}-{}".format(*play(sys.argv[1])["score"]))
