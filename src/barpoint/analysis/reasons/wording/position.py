"""Sentences about points, builders, back checkers and the race."""

from __future__ import annotations

from barpoint.analysis.reasons.wording import phrases as say
from barpoint.analysis.reasons.wording.phrases import Facts, sentence


def _structure(f: Facts) -> str:
    """What the point is part of, if the other play does not have that."""
    if f.prime > max(f.other_prime, 3) and f.home_points < 6:
        return "a full prime" if f.prime >= 6 else f"{say.some(f.prime, 'point')} in a row"
    is_stronger = f.home_points > max(f.other_home_points, 2) and f.point <= 6
    return say.board(f.home_points) if is_stronger else ""


@sentence
def makes_point(f: Facts) -> str:
    verb = "covers" if f.covers and f.point <= 8 else "makes"
    made = f"{f.better} {verb} your {say.point(f.point)}"
    made += " on your opponent's head" if f.hits else ""
    if structure := _structure(f):
        return f"{made}, for {structure}."
    if f.rival:
        return f"{made}, which is worth more here than the {say.point(f.rival)}."
    return f"{made}."


@sentence
def keeps_point(f: Facts) -> str:
    keeps = f"where {f.better} has {_structure(f)}" if _structure(f) else f"which {f.better} keeps"
    return f"{f.worse} gives up your {say.point(f.point)}, {keeps}."


@sentence
def keeps_midpoint(f: Facts) -> str:
    return f"{f.worse} gives up your midpoint, the landing place for your back checkers."


def _without_anchor(f: Facts) -> str:
    return f", with {f.zone} opposing checkers in the zone to attack you" if f.attacked else ""


@sentence
def makes_anchor(f: Facts) -> str:
    if f.rival:
        return f"{f.better} anchors on the {f.point}-point, a better place than the {f.rival}."
    if f.other_anchors:
        return f"{f.better} makes another anchor, on the {f.point}-point."
    otherwise = f"{f.worse} leaves you with no anchor{_without_anchor(f)}"
    return f"{f.better} anchors on the {f.point}-point; {otherwise}."


@sentence
def keeps_anchor(f: Facts) -> str:
    if f.point == 24 and f.splits:
        return f"{f.worse} splits your back checkers{_without_anchor(f)}."
    return f"{f.worse} gives up your anchor on the {f.point}-point{_without_anchor(f)}."


@sentence
def prime(f: Facts) -> str:
    wall = "a full prime" if f.length >= 6 else f"{say.some(f.length, 'point')} in a row"
    return (
        f"{f.better} leaves {wall} in your opponent's way, where {f.worse} leaves "
        f"{say.spelt_or_none(f.other_length)}."
    )


@sentence
def more_blocks(f: Facts) -> str:
    return (
        f"{f.better} holds {say.some(f.blocks, 'point')} in your opponent's path, where {f.worse} "
        f"holds {say.spelt_or_none(f.other_blocks)}."
    )


@sentence
def better_block(f: Facts) -> str:
    return (
        f"{f.better} holds the better point: {say.number(f.checkers)} opposing checkers must still "
        f"pass your {f.point}-point, and {say.spelt_or_none(f.other_checkers)} your {f.rival}."
    )


@sentence
def slots(f: Facts) -> str:
    covers = say.figure(f.covers, "roll")
    return f"{f.better} starts your {say.point(f.point)}, and {covers} would cover it."


@sentence
def keeps_slot(f: Facts) -> str:
    covers = say.figure(f.covers, "roll")
    return f"{f.worse} lifts the slot on your {say.point(f.point)}, which {covers} would cover."


@sentence
def builders(f: Facts) -> str:
    is_counted = f.builders > f.other_builders
    made = "it" if len(f.points) == 1 and is_counted else say.points(f.points, "or")
    target, good, bad = say.point(f.points[0]), f.better_count, say.or_none(f.worse_count)
    if not f.brings:
        aim = "places your spare checkers worse"
        if is_counted:
            aim = (
                f"leaves {say.some(f.other_builders, 'builder')} for your {target} instead of "
                f"{say.number(f.builders)}"
            )
        return (
            f"{f.worse} {aim}: you make {made} next turn with {say.figure(f.worse_count, 'roll')}, "
            f"against {good} after {f.better}."
        )
    aim = "places your spare checkers better"
    if is_counted:
        aim = (
            f"aims {say.some(f.builders, 'builder')} at your {target} instead of "
            f"{say.spelt_or_none(f.other_builders)}"
        )
    return f"{f.better} {aim}: {good} rolls make {made} next turn, against {bad} after {f.worse}."


@sentence
def buries(f: Facts) -> str:
    checkers = "a checker" if f.checkers == 1 else say.some(f.checkers, "checker")
    other = f"; {f.better} takes {say.number(f.other_checkers)}" if f.other_checkers > 0 else ""
    takes = f"hits on your {f.point}-point, but takes" if f.hits else "takes"
    return f"{f.worse} {takes} {checkers} out of play, past the points that you still need{other}."


@sentence
def unstacks(f: Facts) -> str:
    return (
        f"{f.better} puts a spare from your {say.point(f.point)} to work; {f.worse} leaves "
        f"{say.number(f.other_checkers)} stacked there."
    )


@sentence
def stacks(f: Facts) -> str:
    return (
        f"{f.worse} adds to the stack on your {say.point(f.point)}: {say.number(f.other_checkers)} "
        f"checkers, against {say.number(f.checkers)} after {f.better}."
    )


@sentence
def keeps_spare(f: Facts) -> str:
    return f"{f.worse} strips your {say.point(f.point)}, so the next checker to leave breaks it."


@sentence
def timing(f: Facts) -> str:
    return (
        f"{f.worse} leaves you short of spare moves: {f.worse_count} rolls break your blockade "
        f"next turn, against {say.or_none(f.better_count)} after {f.better}."
    )


@sentence
def breaks_contact(f: Facts) -> str:
    return f"{say.capital(say.race(f.lead))} after the roll, so race: {f.better} ends the contact."


@sentence
def keeps_contact(f: Facts) -> str:
    return (
        f"{f.worse} turns the game into a race, where {say.race(f.lead)} and it is your "
        f"opponent's roll; {f.better} stays for a shot."
    )


def _runners(f: Facts) -> str:
    one = f"{'a' if f.left else 'your last'} back checker"
    return one if f.ran == 1 else say.some(f.ran, "back checker")


@sentence
def escapes(f: Facts) -> str:
    runs = f"{f.better} gets {_runners(f)} out"
    if f.other_ran:
        return f"{runs}, where {f.worse} gets {say.number(f.other_ran)}."
    if f.their_prime >= 4:
        return f"{runs} from behind {say.some(f.their_prime, 'point')} in a row."
    if f.lead >= 4:
        return f"{say.capital(say.race(f.lead))} after the roll, so head for home: {runs}."
    return f"{runs}."


@sentence
def runs_in_time(f: Facts) -> str:
    return (
        f"Run while your opponent is on the bar against {say.board(f.home_points)}: {f.better} "
        f"takes {_runners(f)} out of their home."
    )


@sentence
def stays_back(f: Facts) -> str:
    return (
        f"{say.capital(say.race(f.lead))} after the roll, so you want contact, and {f.worse} runs "
        "a checker that is more use where it stands."
    )


@sentence
def plays_for_anchor(f: Facts) -> str:
    if not f.moves:
        return (
            f"{f.worse} places your back checkers worse: you make an advanced anchor next turn "
            f"with {say.figure(f.worse_count, 'roll')}, against {f.better_count} after {f.better}."
        )
    aim = "splits your back checkers" if f.splits else "places your back checkers better"
    return (
        f"{f.better} {aim}: {f.better_count} rolls make an advanced anchor next turn, against "
        f"{say.or_none(f.worse_count)} after {f.worse}."
    )


@sentence
def splits(f: Facts) -> str:
    return (
        f"{f.better} splits your back checkers while your opponent has only {f.zone} checkers in "
        "the zone to attack them."
    )


@sentence
def ready_to_escape(f: Facts) -> str:
    return (
        f"{f.better} gets ready to escape: {f.better_count} rolls jump the blockade next turn, "
        f"against {say.or_none(f.worse_count)} after {f.worse}."
    )


@sentence
def keeps_moving(f: Facts) -> str:
    return (
        f"After {f.worse} you cannot play {f.worse_count} of your {f.out_of} rolls in full; after "
        f"{f.better}, {say.or_none(f.better_count)}."
    )


@sentence
def develops(f: Facts) -> str:
    return (
        f"{f.better} leaves {say.some(f.left, 'checker')} still to get out of the first quarter, "
        f"where {f.worse} leaves {say.number(f.other_left)}."
    )


@sentence
def bears_off(f: Facts) -> str:
    return (
        f"{f.better} takes {say.some(f.off, 'checker')} off where {f.worse} takes "
        f"{say.spelt_or_none(f.other_off)}."
    )


@sentence
def saves_gammon(f: Facts) -> str:
    return f"{f.better} takes a checker off, which saves the gammon."


@sentence
def avoids_backgammon(f: Facts) -> str:
    return (
        f"Get off the backgammon: after {f.worse} you still need {say.figure(f.other_pips, 'pip')} "
        f"to leave your opponent's board; after {f.better}, {say.or_none(f.pips)}."
    )


@sentence
def crossovers(f: Facts) -> str:
    aim = "To get off the gammon, cross into new quarters: after" if f.gammon else "After"
    return (
        f"{aim} {f.better} you need {say.some(f.crossovers, 'more crossover')} to come home; "
        f"after {f.worse}, {say.number(f.other_crossovers)}."
    )


@sentence
def wastes_pips(f: Facts) -> str:
    pips = say.figure(f.pips, "more pip")
    need = "to save the gammon" if f.gammon else "to bring the others in"
    return f"{f.worse} spends {pips} inside your board, which you need {need}."


@sentence
def fills_gap(f: Facts) -> str:
    return f"{f.worse} leaves a gap on your {f.point}-point, where {f.better} has a checker."


@sentence
def stacks_low(f: Facts) -> str:
    return (
        f"{f.worse} leaves {say.some(f.other_checkers, 'checker')} on your {f.point}-point instead "
        f"of {say.spelt_or_none(f.checkers)}, and big numbers are wasted on them."
    )


@sentence
def off_next_turn(f: Facts) -> str:
    feat = "finish" if f.finishes else f"take {say.some(f.checkers, 'checker')} off"
    return (
        f"After {f.better} you {feat} next turn with {say.figure(f.better_count, 'roll')}; after "
        f"{f.worse}, with {say.or_none(f.worse_count)}."
    )
