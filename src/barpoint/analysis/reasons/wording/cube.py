"""Sentences about the cube."""

from __future__ import annotations

from barpoint.analysis.reasons.wording import phrases as say
from barpoint.analysis.reasons.wording.phrases import Facts, sentence

_NOTICEABLE = 0.01
_MANY_MARKET_LOSERS = 0.2


def _needs(f: Facts) -> str:
    return say.fine_percent(min(max(f.needed, 0.0), 1.0))


@sentence
def missed_double(f: Facts) -> str:
    return (
        f"Double now: your opponent wins {say.fine_percent(f.held)} and needs {_needs(f)}, so it "
        "is still a take, but it may not be next turn."
    )


@sentence
def missed_cash(f: Facts) -> str:
    return (
        f"Double and cash: your opponent wins {say.fine_percent(f.held)} and would need {_needs(f)}"
        " to take. Playing on risks a sure point, and does not win enough gammons to pay for it."
    )


@sentence
def early_double(f: Facts) -> str:
    return (
        f"It is too early: your opponent wins {say.fine_percent(f.held)} and needs only "
        f"{_needs(f)} to take."
    )


@sentence
def wrong_take(f: Facts) -> str:
    return f"Pass: you win {say.fine_percent(f.held)} of the games, and a take needs {_needs(f)}."


@sentence
def wrong_pass(f: Facts) -> str:
    return f"Take: you win {say.fine_percent(f.held)} of the games, and need only {_needs(f)}."


@sentence
def too_good(f: Facts) -> str:
    return (
        f"You are too good to double: playing on wins a gammon {say.percent(f.gammons)} of the "
        f"time and loses {say.percent(f.losses)}, which is worth {f.equity:.2f} against the "
        "1.00 that a pass gives you."
    )


@sentence
def redouble(f: Facts) -> str:
    worth = f"you win {say.fine_percent(f.win)} of the games, and a take is worth {f.equity:+.2f}"
    if f.best == "pass":
        return f"Pass: {worth}, which is worse than the -1.00 of a pass."
    if f.best == "take":
        return f"Just take: {worth}: better than a pass, and no reason to raise the stake."
    return f"{f.best.title()}: {worth}, so twice the stake is twice the profit."


@sentence
def nothing_to_lose(f: Facts) -> str:
    return "Losing this game loses you the match anyway, so a higher cube costs you nothing."


@sentence
def market_losers(f: Facts) -> str:
    if not f.sequences:
        return "No roll and reply turn it into a pass at once, but waiting gains nothing."
    return (
        f"You lose your market in {f.sequences} of {f.out_of:,} sequences of roll and reply "
        f"({say.percent(f.sequences / f.out_of)}), most often after {say.listed(f.rolls, 'or')}."
    )


@sentence
def few_market_losers(f: Facts) -> str:
    cost = "gives up the cube that you own" if f.redouble else "hands over the cube"
    if not f.sequences:
        return f"No roll and reply lose your market, so you can wait; doubling only {cost}."
    share = f.sequences / f.out_of
    if share > _MANY_MARKET_LOSERS:
        return (
            f"Waiting loses your market in {say.percent(share)} of the sequences of roll and reply,"
            f" but by less than a double costs when the game turns, since it {cost}."
        )
    return (
        f"Only {f.sequences} of {f.out_of:,} sequences of roll and reply ({say.percent(share)}) "
        f"lose your market: too few for a double, which {cost}."
    )


@sentence
def comes_straight_back(f: Facts) -> str:
    return (
        f"A cube on {f.cube} already wins you the match, so your opponent can redouble at once "
        "with nothing to lose."
    )


@sentence
def take_point(f: Facts) -> str:
    whose = "your" if f.yours else "their"
    at = f"At {f.away[0]}-away against {f.away[1]}-away" if f.away else "For money"
    text = f"{at} {whose} bare take point is {say.percent(f.plain)}"
    gammons, recube = f.with_gammons - f.plain, f.with_gammons - f.needed
    if abs(gammons) >= _NOTICEABLE:
        text += (
            f"; gammons {'raise' if gammons > 0 else 'lower'} it to {say.percent(f.with_gammons)}"
        )
    if recube >= _NOTICEABLE:
        text += f"; owning the cube brings it down to {say.percent(max(f.needed, 0))}"
    return f"{text}."


@sentence
def gammon_value(f: Facts) -> str:
    wins = f"{'You win' if f.yours else 'They win'} a gammon {say.percent(f.gammons)} of the time"
    if f.value < _NOTICEABLE:
        return f"{wins}, but with the cube on {f.cube} it counts for nothing at this score."
    return f"{wins}, and with the cube on {f.cube} each is worth {f.value:.2f} of a win."


@sentence
def keith_count(f: Facts) -> str:
    roller, other = ("you", "your opponent") if f.yours else ("the doubler", "you")
    verdict = "double and take" if f.take else "double and pass"
    excess = f.count - f.other_count
    return (
        f"The Keith count is {f.count} for {roller} and {f.other_count} for {other}, a difference "
        f"of {excess}: with a double at {f.limit} or less and a take at 2 or more, it says "
        f"{verdict if f.double else 'no double'}{'' if f.money else ' for money'}."
    )


@sentence
def assets(f: Facts) -> str:
    held, others = [], "of their checkers" if f.yours else "of your checkers"
    if f.lead >= (8 if f.doubler else -4):
        held.append(f"a lead of {say.figure(f.lead, 'pip')}" if f.lead > 0 else "a close race")
    if f.prime >= 4:
        held.append(f"{say.some(f.prime, 'point')} in a row")
    elif f.home_points >= 3:
        held.append(say.board(f.home_points))
    if f.on_bar:
        held.append(f"{say.number(f.on_bar)} {others} on the bar")
    if f.doubler and f.blots >= 2:
        held.append(f"{say.some(f.blots, 'blot')} to aim at")
    if not f.doubler and f.anchor and f.anchor <= 22:
        held.append(f"an anchor on the {f.anchor}-point")
    if not f.doubler and f.to_escape:
        held.append(f"{say.number(f.to_escape)} {others} still to contain")
    if not held:
        return ""
    owner = "You have" if f.yours else "Your opponent has"
    return f"{owner} {say.listed(held)}."
