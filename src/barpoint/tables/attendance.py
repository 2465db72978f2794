"""Who is at a table just now, and who may be counted on to see its clock start."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from barpoint.rules.places import Side

SEED_VOUCHES_SECONDS = 60.0


class Attendance:
    def __init__(self) -> None:
        self.present: Counter[Side | None] = Counter()  # open sockets; None counts watchers
        self._programs: Counter[Side | None] = Counter()  # those of them that are not a page's
        self._used_page: set[Side | None] = set()
        self._seeded_at: dict[Side | None, float] = {}

    def arrive(self, seats: Sequence[Side | None], *, page: bool) -> None:
        self.present.update(seats)
        (self._used_page if page else self._programs).update(seats)

    def leave(self, seats: Sequence[Side | None], *, page: bool) -> None:
        self.present.subtract(seats)
        if not page:
            self._programs.subtract(seats)
        for seat in seats:
            self._seeded_at.pop(seat, None)

    def note_seed(self, side: Side, now: float) -> None:
        self._seeded_at[side] = now

    def has_left_page(self, side: Side) -> bool:
        return side in self._used_page and not self.present[side]

    def has_program(self, side: Side, now: float) -> bool:
        """A program is always looking, and may need no socket.

        A page may be out of sight, or at the end of a dead line, so it has to say that it is ready.
        """
        seeded = self._seeded_at.get(side)
        has_just_seeded = seeded is not None and now - seeded <= SEED_VOUCHES_SECONDS
        return self._programs[side] > 0 or (has_just_seeded and side not in self._used_page)
