"""A backgammon clock: a delay that is free on every move, then a reserve."""

from __future__ import annotations

from dataclasses import dataclass

from barpoint.rules.places import Side

Times = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Clock:
    """The times were last worked out at `since`, by a monotonic clock."""

    reserves: Times
    delays: Times
    running: Side | None = None
    since: float = 0.0

    def at(self, now: float) -> Clock:
        """The clock with the time up to `now` charged to the side that it runs for."""
        side = self.running
        if side is None:
            return self
        now = max(now, self.since)  # a request may have arrived before the clock was started
        beyond_delay = now - self.since - self.delays[side]
        reserve = max(self.reserves[side] - max(beyond_delay, 0), 0)
        delays = _with(self.delays, side, max(-beyond_delay, 0))
        return Clock(_with(self.reserves, side, reserve), delays, side, now)

    def run_for(self, side: Side | None, now: float) -> Clock:
        charged = self.at(now)
        return Clock(charged.reserves, charged.delays, side, now)

    @property
    def deadline(self) -> float | None:
        side = self.running
        return None if side is None else self.since + self.delays[side] + self.reserves[side]


def _with(times: Times, side: Side, value: float) -> Times:
    return (times[0], value) if side else (value, times[1])
