"""What each reason about a play ought to say, worked out by brute force.

`ORACLES[code]` gives every fact of that reason. Where the reason chose what to speak of, such as
one point among several, the oracle checks the claim and gives the choice back.
"""

from types import SimpleNamespace

from barpoint import Roll
from barpoint.engine.advice import each_roll
from tests.analysis.brute import seen_by, struck


def scene(game, better, worse):
    side, before = game.turn, game.position
    return SimpleNamespace(
        game=game,
        before=seen_by(before, side),
        good=seen_by(before.after(side, better), side),
        bad=seen_by(before.after(side, worse), side),
        plays=(better, worse),
        hits=struck(better) - struck(worse),
    )


def claim(holds, **facts):
    assert holds
    return facts


def both(s, name, measure):
    return {name: measure(s.good), f"other_{name}": measure(s.bad)}


def rolls(s, throws):
    facts = {"out_of": len(s.good.outcomes)}
    for name, board in (("better", s.good), ("worse", s.bad)):
        found = throws(board)
        facts[f"{name}_count"] = len(found)
        facts[f"{name}_rolls"] = ["-".join(map(str, d)) for d in sorted(set(found), reverse=True)]
    return facts


def gained(s, board):
    return board.them.pips - s.before.them.pips


def is_head_on(board):
    return board.their(1) == 24 and board.variant.has_bar


def targets(board):
    return board.blots - set(range(19, 25)) if is_head_on(board) else board.blots


def shots_at(board, points):
    return board.them.hitting(map_their(board, points))


def map_their(board, points):
    return [board.their(point) for point in points]


def shots_up_to(s, top):
    def blots(board):
        return {point for point in targets(board) if point <= top}

    points = sorted((p for p in blots(s.bad) if shots_at(s.bad, [p])), reverse=True)
    return {"points": points, **rolls(s, lambda b: shots_at(b, blots(b)))}


def shots(s, f):
    return shots_up_to(s, 24) | {
        "their_home_points": s.bad.them.home_points if is_head_on(s.bad) else None,
        "returned": bool((struck(s.plays[1]) - struck(s.plays[0])) & set(f.points)),
    }


def pointed_on(s, f):
    def pointing(board):
        back = f.points if board is s.bad else board.blots - set(range(18))
        return board.them.pointing_on(map_their(board, back))

    assert set(f.points) <= s.bad.blots - set(range(18))
    return {"points": f.points} | rolls(s, pointing)


def loose_hits(s, f):
    points = sorted((p for p in s.bad.blots if p >= 19 and shots_at(s.bad, [p])), reverse=True)
    return {"points": points} | rolls(s, lambda b: shots_at(b, b.blots - set(range(18))))


def point_held(s, f, *, is_new):
    assert f.point in s.good.held - s.bad.held
    assert (f.point not in s.before.held) is is_new
    return {"point": f.point}


def structure(s, f):
    longest = [run for run in s.good.runs if len(run) == s.good.prime]
    assert f.prime == 0 or any(f.point in run for run in longest)
    assert f.prime or not all(f.point in run and max(run) >= 6 for run in longest or [()])
    primes = {"prime": f.prime and s.good.prime, "other_prime": s.bad.prime}
    return primes | both(s, "home_points", lambda b: b.home_points)


def makes_point(s, f):
    assert f.rival is None or f.rival in s.bad.held - s.good.held
    facts = {"rival": f.rival, "covers": s.before.on[f.point] == 1, "hits": f.point in s.hits}
    return point_held(s, f, is_new=True) | structure(s, f) | facts


def anchor(s, f, *, is_new):
    assert f.point >= 18
    assert f.rival is None or f.rival in s.bad.anchors - s.good.anchors
    assert not (f.attacked and s.bad.anchors)
    facts = {"rival": f.rival, "attacked": f.attacked, "zone": s.before.them.zone}
    if not is_new:
        facts["splits"] = s.bad.on[f.point] == 1 and s.bad.count(18) == s.before.count(18) == 2
    return point_held(s, f, is_new=is_new) | facts | {"other_anchors": len(s.bad.anchors)}


def builders(s, f):
    def spares(board):
        return sum(board.on[f.points[0] + die] not in (0, 2) for die in range(1, 7))

    assert not set(f.points) & s.good.held
    counts = rolls(s, lambda b: b.making(f.points, range(3, 8)))
    assert not f.brings or any(step.target <= 12 for step in s.plays[0].steps)
    return {"points": f.points, "brings": f.brings} | both(s, "builders", spares) | counts


def slot(s, f, *, before):
    assert [b.on[f.point] for b in (s.before, s.good, s.bad)] == [before, 1, 0]
    return {"point": f.point, "covers": len(s.good.making([f.point], range(3, 8)))}


def stack(s, f):
    return {"point": f.point} | both(s, "checkers", lambda b: b.on[f.point])


def moves_back_checker(s, f):
    return claim(not f.moves or s.good.pips_to(14) < s.before.pips_to(14), moves=f.moves)


def behind(s, board):
    """Checkers behind the opponent's blockade, or else on their bar point or in their home."""
    theirs = s.before.them.held
    wall = max((theirs & set(range(low, low + 6)) for low in (2, 3, 4, 5)), key=len)
    return board.count(25 - max(wall) if len(wall) >= 4 else 18 + (s.before.them.count(7) < 2))


def hitting_sequences(game, play):
    after, total = game.apply(play), 0
    for (dice, ways), reply in zip(
        after.variant.dice.throws, each_roll(after).plays(), strict=True
    ):
        board = seen_by(after.apply(Roll(*dice)).apply(reply).position, game.turn)
        total += ways * len(board.hitting(range(7, 25)))
    return total


def your_shots(s, f):
    good, bad = (hitting_sequences(s.game, play) for play in s.plays)
    return {"sequences": good, "other_sequences": bad, "out_of": len(s.good.outcomes) ** 2}


def taken_off(s):
    return both(s, "off", lambda b: b.off - s.before.off)


def is_gammon_race(s, f):
    return claim(not f.gammon or (not s.good.off and s.before.them.count(7) == 0), gammon=f.gammon)


def worth_the_risk(s, f):
    return both(s, "shots", lambda b: len(shots_at(b, targets(b)))) | {
        "home_points": s.good.home_points,
        "their_home_points": s.good.them.home_points,
        "their_home_blots": s.good.them.home_blots,
        "anchor": min(s.good.anchors & s.before.anchors, default=None),
        "lead": s.good.lead,
    }


def hit(s, f, **facts):
    return claim(f.point in s.hits, point=f.point, **facts)


ORACLES = {
    "hit": lambda s, f: hit(
        s, f, pips=gained(s, s.good), home_points=s.good.home_points, hits=len(struck(s.plays[0]))
    ),
    "bigger_hit": lambda s, f: both(s, "pips", lambda b: gained(s, b)),
    "second_checker": lambda s, f: hit(s, f, off=s.before.them.off),
    "more_on_bar": lambda s, f: hit(s, f, **both(s, "on_bar", lambda b: b.them.on_bar)),
    "point_on_blot": lambda s, f: (
        claim(f.point in s.good.held) | hit(s, f, home_points=s.good.home_points)
    ),
    "loose_hit": lambda s, f: hit(
        s,
        f,
        zone=s.good.zone,
        was_on_bar=s.bad.them.on_bar > 0,
        alone=s.before.them.count(19) == 1,
        is_home=not s.good.count(7),
    ),
    "pin": lambda s, f: hit(s, f, their_point=25 - f.point),
    "keeps_on_bar": lambda s, f: rolls(s, lambda b: b.them.staying_out()),
    "contains": lambda s, f: {"point": f.point} | rolls(s, lambda b: b.them.passing(25 - f.point)),
    "blocks_rolls": lambda s, f: rolls(s, lambda b: b.them.blocked()),
    "ammunition": lambda s, f: claim(not s.good.them.anchors, **both(s, "zone", lambda b: b.zone)),
    "awkward_for_them": lambda s, f: rolls(s, lambda b: b.them.leaving_a_blot()),
    "your_shots": your_shots,
    "shots": shots,
    "pin_shots": shots,
    "costly_shots": lambda s, f: shots_up_to(s, 12) | {"pips": 25 - max(f.points)},
    "gammon_risk": lambda s, f: shots_up_to(s, 24),
    "pointed_on": pointed_on,
    "loose_hits": loose_hits,
    "blots": lambda s, f: (
        both(s, "blots", lambda b: len(b.blots)) | {"their_home_points": s.before.them.home_points}
    ),
    "home_blots": lambda s, f: both(s, "blots", lambda b: b.home_blots),
    "blots_next_turn": lambda s, f: rolls(s, lambda b: b.leaving_a_blot()),
    "clears_rear": lambda s, f: claim(
        s.bad.on[f.point] > 1 and not s.good.on[f.point], point=max(s.before.mine)
    ),
    "worth_the_risk": worth_the_risk,
    "makes_point": makes_point,
    "keeps_point": lambda s, f: point_held(s, f, is_new=False) | structure(s, f),
    "keeps_midpoint": lambda s, f: (
        point_held(s, f, is_new=False) | claim(s.good.count(19), point=13)
    ),
    "makes_anchor": lambda s, f: anchor(s, f, is_new=True),
    "keeps_anchor": lambda s, f: anchor(s, f, is_new=False),
    "prime": lambda s, f: both(s, "length", lambda b: b.prime),
    "more_blocks": lambda s, f: both(s, "blocks", lambda b: len(b.blocks)),
    "better_block": lambda s, f: claim(
        f.point in s.good.held - s.bad.held and f.rival in s.bad.held - s.good.held,
        point=f.point,
        rival=f.rival,
        checkers=s.before.them.count(s.before.their(f.point) + 1),
        other_checkers=s.before.them.count(s.before.their(f.rival) + 1),
    ),
    "slots": lambda s, f: slot(s, f, before=0),
    "keeps_slot": lambda s, f: slot(s, f, before=1),
    "builders": builders,
    "buries": lambda s, f: claim(
        s.bad.on[f.point] > s.good.on[f.point],
        point=f.point,
        checkers=s.bad.count(1, 2) - s.before.count(1, 2),
        other_checkers=s.good.count(1, 2) - s.before.count(1, 2),
        hits=f.point in struck(s.plays[1]) - struck(s.plays[0]),
    ),
    "unstacks": stack,
    "stacks": stack,
    "keeps_spare": lambda s, f: claim(
        s.bad.on[f.point] == 2 < min(s.good.on[f.point], s.before.on[f.point]), point=f.point
    ),
    "timing": lambda s, f: rolls(
        s, lambda b: b.breaking(s.good.held & s.bad.held & set(range(3, 9)))
    ),
    "breaks_contact": lambda s, f: claim(
        max(s.good.mine) + max(s.good.them.mine) < 25, lead=s.good.lead
    ),
    "keeps_contact": lambda s, f: claim(
        max(s.bad.mine) + max(s.bad.them.mine) < 25, lead=s.bad.lead
    ),
    "escapes": lambda s, f: {
        "ran": behind(s, s.before) - behind(s, s.good),
        "other_ran": behind(s, s.before) - behind(s, s.bad),
        "left": behind(s, s.good),
        "lead": s.good.lead,
        "their_prime": f.their_prime and s.before.them.prime,
    },
    "runs_in_time": lambda s, f: {
        "ran": s.before.count(19) - s.good.count(19),
        "left": s.good.count(19),
        "home_points": s.good.home_points,
    },
    "splits": lambda s, f: claim(s.good.on[24] == 1 < s.bad.on[24], zone=s.before.them.zone),
    "stays_back": lambda s, f: claim(behind(s, s.good) > behind(s, s.bad), lead=s.good.lead),
    "plays_for_anchor": lambda s, f: (
        {"splits": bool(s.before.anchors & s.bad.anchors - s.good.anchors)}
        | moves_back_checker(s, f)
        | rolls(s, lambda b: b.making([18, 20, 21]))
    ),
    "ready_to_escape": lambda s, f: (
        claim(25 - f.point in s.before.them.held, point=f.point)
        | rolls(s, lambda b: b.passing(f.point))
    ),
    "keeps_moving": lambda s, f: rolls(s, lambda b: b.blocked()),
    "develops": lambda s, f: both(s, "left", lambda b: b.count(19)),
    "bears_off": lambda s, f: taken_off(s),
    "saves_gammon": lambda s, f: claim(not s.bad.off, **taken_off(s)),
    "avoids_backgammon": lambda s, f: both(s, "pips", lambda b: b.pips_to(18)),
    "crossovers": lambda s, f: both(s, "crossovers", lambda b: b.crossovers) | is_gammon_race(s, f),
    "wastes_pips": lambda s, f: (
        {"pips": s.bad.pips_to(6) - s.good.pips_to(6)} | is_gammon_race(s, f)
    ),
    "fills_gap": lambda s, f: claim(s.good.on[f.point] > 0 == s.bad.on[f.point], point=f.point),
    "stacks_low": stack,
    "off_next_turn": lambda s, f: (
        {"checkers": f.checkers, "finishes": f.checkers == len(s.good.mine)}
        | rolls(s, lambda b: b.bearing_off(f.checkers))
    ),
}
