"""Sentences about hitting and being hit."""

from __future__ import annotations

from barpoint.analysis.reasons.wording import phrases as say
from barpoint.analysis.reasons.wording.phrases import Facts, sentence


def _is_strong(home_points: int | None) -> bool:
    return home_points is not None and home_points >= 3


@sentence
def hit(f: Facts) -> str:
    against = f" against {say.board(f.home_points)}" if _is_strong(f.home_points) else ""
    hits = "hits" if f.hits == 1 else f"hits {say.some(f.hits, 'checker')}"
    return (
        f"{f.better} {hits}: it gains {say.figure(f.pips, 'pip')} in the race and puts your "
        f"opponent on the bar{against}."
    )


@sentence
def loose_hit(f: Facts) -> str:
    can_follow = f.zone >= 10 and not f.is_home
    support = f", and you have {f.zone} checkers in the zone to follow up" if can_follow else ""
    if f.alone:
        return f"{f.better} attacks your opponent's last back checker before it can run{support}."
    effect = ", so that your opponent must spend half the roll entering"
    if f.was_on_bar:
        effect = " before your opponent can anchor there"
    return f"{f.better} knocks the blot off your {say.point(f.point)}{effect}{support}."


@sentence
def second_checker(f: Facts) -> str:
    return (
        f"{f.better} sends another checker back, which you need: with {f.off} of your opponent's "
        "already off, closing out just one is often not enough."
    )


@sentence
def point_on_blot(f: Facts) -> str:
    return (
        f"{f.better} makes your {f.point}-point on your opponent's head, leaving them on the bar "
        f"against {say.board(f.home_points)}."
    )


@sentence
def more_on_bar(f: Facts) -> str:
    return (
        f"{f.better} leaves your opponent with {say.some(f.on_bar, 'checker')} on the bar instead "
        f"of {say.spelt_or_none(f.other_on_bar)}, so they need both dice just to enter."
    )


@sentence
def bigger_hit(f: Facts) -> str:
    gains = f"it gains {f.pips} pips where {f.worse} gains {f.other_pips}"
    return f"{f.better} makes the bigger hit: {gains}."


@sentence
def pin(f: Facts) -> str:
    return (
        f"{f.better} pins a checker on your {f.point}-point, "
        f"{say.figure(f.their_point, 'pip')} from the end of its journey."
    )


@sentence
def keeps_on_bar(f: Facts) -> str:
    return (
        f"After {f.better} your opponent stays on the bar with {say.figure(f.better_count, 'roll')}"
        f"; after {f.worse}, with {say.or_none(f.worse_count)}."
    )


@sentence
def contains(f: Facts) -> str:
    return (
        f"{f.worse} lets your opponent get past your {f.point}-point with "
        f"{say.figure(f.worse_count, 'roll')}; {f.better} allows {say.or_none(f.better_count)}."
    )


@sentence
def blocks_rolls(f: Facts) -> str:
    return (
        f"After {f.better} your opponent cannot play {f.better_count} rolls in full; after "
        f"{f.worse}, {say.or_none(f.worse_count)}."
    )


@sentence
def ammunition(f: Facts) -> str:
    return (
        f"Your opponent has no anchor, and {f.better} brings up more for the attack: "
        f"{f.zone} checkers in the zone instead of {f.other_zone}."
    )


@sentence
def awkward_for_them(f: Facts) -> str:
    return (
        f"After {f.better} your opponent must leave a blot with "
        f"{say.figure(f.better_count, 'roll')}{say.which(f.better_rolls)}; after {f.worse}, with "
        f"{say.or_none(f.worse_count)}."
    )


@sentence
def shots(f: Facts) -> str:
    against = (
        f", against {say.board(f.their_home_points)}" if _is_strong(f.their_home_points) else ""
    )
    count = say.figure(f.worse_count, "return shot" if f.returned else "shot")
    count += "" if f.out_of == 36 else f" in {f.out_of}"
    return (
        f"{f.worse} leaves {count}{say.which(f.worse_rolls)} at {say.points(f.points)} where "
        f"{f.better} leaves {say.or_none(f.better_count)}{against}."
    )


@sentence
def costly_shots(f: Facts) -> str:
    pips = f"{'at least ' * (len(f.points) > 1)}{f.pips} pips"
    return (
        f"{f.worse} leaves {say.figure(f.worse_count, 'shot')} at {say.points(f.points)}, where a "
        f"hit costs {pips}; {f.better} leaves {say.or_none(f.better_count)} on your side of the "
        "board."
    )


@sentence
def gammon_risk(f: Facts) -> str:
    return (
        f"{f.worse} risks the gammon: {say.figure(f.worse_count, 'roll')} can send a checker back "
        f"from {say.points(f.points, 'or')}, against {say.or_none(f.better_count)} after "
        f"{f.better}."
    )


@sentence
def pin_shots(f: Facts) -> str:
    return (
        f"{f.worse} lets {say.figure(f.worse_count, 'roll')}{say.which(f.worse_rolls)} pin you on "
        f"{say.points(f.points, 'or')}, where {f.better} allows {say.or_none(f.better_count)}."
    )


@sentence
def pointed_on(f: Facts) -> str:
    against = f", against {f.better_count} after {f.better}" if f.better_count else ""
    return (
        f"{f.worse} invites an attack: {f.worse_count} rolls point on you on "
        f"{say.points(f.points, 'or')}{against}."
    )


@sentence
def loose_hits(f: Facts) -> str:
    return (
        f"{f.worse} leaves you open to attack on {say.points(f.points)}, where {f.better} has no "
        "blot in your opponent's board."
    )


@sentence
def your_shots(f: Facts) -> str:
    good, bad = (say.percent(n / f.out_of) for n in (f.sequences, f.other_sequences))
    return (
        f"After {f.better} and your opponent's reply, you can hit {good} of the time; after "
        f"{f.worse}, {bad}."
    )


@sentence
def blots(f: Facts) -> str:
    return (
        f"{f.worse} has {say.some(f.other_blots, 'blot')} around the board where {f.better} has "
        f"{say.spelt_or_none(f.blots)}, so one hit can lead to another."
    )


@sentence
def home_blots(f: Facts) -> str:
    return (
        f"{f.worse} leaves {say.some(f.other_blots, 'blot')} in your board where {f.better} leaves "
        f"{say.spelt_or_none(f.blots)}: if you hit a shot, you can be hit back from the bar."
    )


@sentence
def blots_next_turn(f: Facts) -> str:
    return (
        f"Look a roll ahead: after {f.worse} you must leave a blot with {f.worse_count} rolls"
        f"{say.which(f.worse_rolls)}; after {f.better}, with {say.or_none(f.better_count)}."
    )


@sentence
def clears_rear(f: Facts) -> str:
    return f"{f.better} clears your {say.point(f.point)}; {f.worse} leaves that problem for later."


@sentence
def worth_the_risk(f: Facts) -> str:
    grounds = []
    if f.home_points > f.their_home_points:
        points = f"{say.some(f.home_points, 'point')} to {say.spelt_or_none(f.their_home_points)}"
        grounds.append(f"you have the better board ({points})")
    elif f.their_home_points <= 1:
        grounds.append("your opponent has no board yet")
    if f.their_home_blots:
        grounds.append(f"they have {say.some(f.their_home_blots, 'blot')} in their own board")
    if f.anchor and f.anchor <= 22:
        grounds.append("you have an anchor to fall back on")
    if f.lead <= -20:
        grounds.append(f"you already trail by {-f.lead} pips")
    risk = f"{say.figure(f.shots, 'shot')} instead of {say.or_none(f.other_shots)}"
    because = f": {say.listed(grounds[:2])}" if grounds else ""
    return f"That is worth leaving {risk}{because}."
