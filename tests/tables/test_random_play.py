import random
from itertools import count

import pytest

from barpoint import VARIANTS, Roll, Side, records
from barpoint.dice.proof import Proof, wrong_rolls
from barpoint.tables import registry
from barpoint.tables.history import record_of
from barpoint.tables.table import Status

pytestmark = pytest.mark.anyio

MONEY = {"beavers": True, "raccoons": True, "automatic_doubles": 1}
RARE = {"forfeit": 0.002, "end_session": 0.002, "resign": 0.05, "double": 0.3, "drop": 0.3}


async def do_anything(club, chance):
    offered = [(side, kind) for side in Side for kind in club.live.open_to([side])]
    ((side, kind),) = chance.choices(offered, [RARE.get(kind, 1) for _, kind in offered])
    game = club.live.table.match.game
    play = chance.choice(game.legal_plays() or [""]) if kind == "play" else ""
    await club.act(side, kind, play=str(play) if play else "", die=chance.randint(1, 6))


@pytest.mark.parametrize(
    "rules",
    [MONEY, *({"variant": name, "length": 7} for name in VARIANTS)],
    ids=["money", *VARIANTS],
)
async def test_whatever_is_offered_can_be_done_stored_and_checked(club, monkeypatch, rules):
    chance = random.Random(str(rules))
    monkeypatch.setattr(registry, "new_secret", lambda: chance.randbytes(32).hex())
    await club.open(rules=rules, clock={"delay": 5, "reserve": 60})
    for step in count():
        if club.live.table.status is Status.OVER:
            break
        if step >= 80:
            await club.act(Side.WHITE, club.live.open_to([Side.WHITE])[-1])
            continue
        await club.wait(chance.choice([0, 0, 0, 3, 9, 25]))
        if club.live.table.status is Status.PLAYING:
            await do_anything(club, chance)

    before = club.live.table
    await club.restart(after=0)
    assert club.live.table.match == before.match
    assert club.live.table.row.match == before.row.match
    assert [e.side for e in club.live.table.events()] == [e.side for e in before.events()]
    record = records.read(records.write(record_of(club.live.table)).encode())
    moments = [moment for game in record.games for moment in game.walk()]
    rolls = [(each.before, each.action) for each in moments if isinstance(each.action, Roll)]
    assert len(rolls) == before.rolls
    assert list(wrong_rolls(Proof.from_json(record.extras["dice"]), rolls)) == []
