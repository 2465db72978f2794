"""The reasons behind a cube decision or a resignation."""

from __future__ import annotations

from collections.abc import Iterator

from barpoint.analysis import features
from barpoint.analysis.extraction import without_offer
from barpoint.analysis.model import CubeError, Decision, Kind, Reason
from barpoint.analysis.reasons import cube_facts
from barpoint.analysis.reasons.wording import reason, to_tell
from barpoint.analysis.stakes import Stakes, for_opponent
from barpoint.engine import Chances
from barpoint.rules.actions import AcceptResignation, Resign, Take
from barpoint.rules.dice import throw_name
from barpoint.rules.game import Game
from barpoint.rules.places import BAR, OFF, Side
from barpoint.rules.result import has_contact

_GAMMONISH = 0.08


def explain_cube(decision: Decision) -> tuple[Reason, ...]:
    chances, error = decision.choices[0].chances, decision.cube_error
    assert chances is not None
    if decision.cube is None or error in (CubeError.MISSED_BEAVER, CubeError.WRONG_BEAVER):
        take = next(choice.equity for choice in decision.choices if choice.action == Take())
        return (reason("redouble", best=decision.best, win=chances.win, equity=take),)
    game, is_doubler = without_offer(decision.state), decision.kind is Kind.DOUBLE
    doubler = chances if is_doubler else for_opponent(chances)
    if error is CubeError.TOO_GOOD:
        return tuple(_too_good(game, doubler, decision.cube.no_double))
    points = cube_facts.take_points(game, for_opponent(doubler), decision.cube.double_take)
    held = 1 - doubler.win
    verdict = reason(str(error), held=held, needed=points.needed, gammons=doubler.win_gammon)
    return (
        verdict,
        *(_timing(game, error) if is_doubler else ()),
        *_board(game, decision.player, error),
        *_take_point(game, points, is_doubler),
        *_gammon_value(game, doubler, 2 * game.cube.value, is_doubler),
    )


def _too_good(game: Game, doubler: Chances, equity: float) -> Iterator[Reason]:
    assert game.turn is not None
    yield reason("too_good", equity=equity, gammons=doubler.win_gammon, losses=1 - doubler.win)
    value = Stakes(game, game.turn).gammon_value(game.cube.value)
    if value >= 0.6:
        yield reason("gammons_matter", yours=True, value=value)


def _timing(game: Game, error: CubeError | None) -> Iterator[Reason]:
    assert game.turn is not None
    length, cube, is_early = game.rules.length, game.cube.value, error is CubeError.EARLY_DOUBLE
    away, their_away = (length - game.score[side] for side in (game.turn, game.turn.opponent))
    if length and not is_early and their_away <= cube:
        yield reason("nothing_to_lose")
    if length and is_early and away <= 2 * cube < their_away:
        yield reason("comes_straight_back", cube=2 * cube)
    if error is CubeError.MISSED_CASH:
        return
    losers = cube_facts.market_losers(game)
    by_roll = losers.by_first_roll
    worst = sorted((dice for dice in by_roll if by_roll[dice]), key=lambda dice: -by_roll[dice])
    yield reason(
        "market_losers" if error is CubeError.MISSED_DOUBLE else "few_market_losers",
        sequences=losers.sequences,
        out_of=losers.out_of,
        rolls=[throw_name(dice) for dice in worst[:4]],
        redouble=game.cube.owner is not None,
    )


def _board(game: Game, player: Side, error: CubeError | None) -> Iterator[Reason]:
    """The race by the Keith count, or with contact the assets of the side that was underrated."""
    position, roller = game.position, game.turn
    assert roller is not None
    if not has_contact(position):
        if features.is_head_on(game.variant) and not _is_last_rolls(game):
            count, other = cube_facts.keith_counts(position, roller)
            limit = 4 if game.cube.owner is None else 3
            yield reason(
                "keith_count",
                count=count,
                other_count=other,
                limit=limit,
                double=count - other <= limit,
                take=count - other >= 2,
                yours=player is roller,
                money=not game.rules.length,
            )
        return
    side = roller.opponent if error in (CubeError.EARLY_DOUBLE, CubeError.WRONG_PASS) else roller
    assets = {
        "lead": features.race_lead(position, side),
        "home_points": features.home_points(position, side),
        "prime": features.prime(position, side),
        "on_bar": position.count(side.opponent, BAR),
        "anchor": min(features.anchors(position, side), default=None),
        "to_escape": features.back_checkers(position, side.opponent),
        "blots": len(features.blots(position, side.opponent)),
    }
    told = reason("assets", yours=side is player, doubler=side is roller, **assets)
    if to_tell(told.code, told.facts)["held"]:
        yield told


def _is_last_rolls(game: Game) -> bool:
    """With a few checkers left, rolls decide the race and no pip count does."""
    return min(game.variant.checkers - game.position.count(side, OFF) for side in Side) <= 4


def _take_point(game: Game, points: cube_facts.TakePoints, is_doubler: bool) -> Iterator[Reason]:
    assert game.turn is not None
    length = game.rules.length
    away = [length - game.score[side] for side in (game.turn.opponent, game.turn)]
    yield reason(
        "take_point", yours=not is_doubler, away=away if length else None, **points._asdict()
    )


def _gammon_value(game: Game, doubler: Chances, cube: int, is_doubler: bool) -> Iterator[Reason]:
    assert game.turn is not None
    if doubler.win_gammon >= _GAMMONISH:
        value = Stakes(game, game.turn).gammon_value(cube)
        yield reason(
            "gammon_value", yours=is_doubler, value=value, cube=cube, gammons=doubler.win_gammon
        )


def explain_resignation(decision: Decision, multiple: int) -> tuple[Reason, ...]:
    chances = next((choice.chances for choice in decision.choices if choice.chances), None)
    if chances is None:
        return ()
    codes: dict[type, str] = {Resign: "resigns_early", AcceptResignation: "accepts_too_little"}
    code = decision.made and codes.get(type(decision.made.action))
    facts = {
        "win": chances.win,
        "gammons_won": chances.win_gammon,
        "gammons_lost": chances.lose_gammon,
    }
    return (reason(code or "refuses_enough", multiple=multiple, **facts),)
