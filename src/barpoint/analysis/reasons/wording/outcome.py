"""Sentences about what a play or a resignation does to the chances."""

from __future__ import annotations

from barpoint.analysis.reasons.wording import phrases as say
from barpoint.analysis.reasons.wording.phrases import Facts, sentence

_NOTICEABLE = 0.005


@sentence
def no_single_fact(f: Facts) -> str:
    where = (
        f"; it shows most when your opponent rolls {say.listed(f.rolls, 'or')}" if f.rolls else ""
    )
    return f"No single fact on the board accounts for the difference{where}."


@sentence
def names_double(f: Facts) -> str:
    return f"{f.better} plays better here than {f.worse}."


@sentence
def invites_double(f: Facts) -> str:
    then = "" if f.take else ", and you would have to pass"
    return f"After {f.worse} your opponent has a double{then}; after {f.better}, not yet."


@sentence
def loses_take(f: Facts) -> str:
    return f"After {f.worse} you could not take a double; after {f.better} you could."


@sentence
def chances(f: Facts) -> str:
    costs = _changes(f, -1, 2 * _NOTICEABLE)
    name = "the best play" if " " in f.better else f.better
    return f"In all, {name} {_changes(f, 1, _NOTICEABLE)}{f', though it {costs}' * bool(costs)}."


def _changes(f: Facts, sign: int, least: float) -> str:
    """The gains, or with a negative `sign` the costs."""
    more, fewer = ("more", "fewer")[::sign]
    groups = {
        ("wins", more): {"games": f.wins, "gammons": f.gammons_won},
        ("loses", fewer): {"gammons": f.gammons_saved, "backgammons": f.backgammons_saved},
    }
    parts = []
    for (verb, way), changes in groups.items():
        told = [
            f"{say.fine_percent(abs(change))} {way} {noun}"
            for noun, change in changes.items()
            if sign * change >= least
        ]
        parts += [f"{verb} {say.listed(told)}"] if told else []
    return (", and " if any(" and " in part for part in parts) else " and ").join(parts)


@sentence
def gammons_matter(f: Facts) -> str:
    gammon = "winning a gammon is worth" if f.yours else "losing a gammon costs"
    return f"At this score {gammon} {f.value:.2f} of a win, against 0.50 for money."


@sentence
def gammons_matter_little(f: Facts) -> str:
    gammon = "winning a gammon is worth" if f.yours else "losing a gammon costs"
    return f"At this score {gammon} only {f.value:.2f} of a win, against 0.50 for money."


@sentence
def resigns_early(f: Facts) -> str:
    if f.multiple > 1 and f.win < _NOTICEABLE:
        gammons = say.fine_percent(f.gammons_lost)
        return f"That gave too much: playing on loses a gammon {gammons} of the time."
    return f"The game was not lost: you still win it {say.fine_percent(f.win)} of the time."


@sentence
def accepts_too_little(f: Facts) -> str:
    gammons = say.fine_percent(f.gammons_won)
    return f"The offer was too small: playing on wins a gammon {gammons} of the time."


@sentence
def refuses_enough(f: Facts) -> str:
    return (
        f"The offer was worth more than playing on, which wins {say.fine_percent(f.win)} of the "
        f"games and {say.fine_percent(f.gammons_won)} with a gammon."
    )
