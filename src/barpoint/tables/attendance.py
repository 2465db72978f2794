"""Who is at a table just now, and who may be counted on to see its clock start."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection

from barpoint.store.tables import SeatNumber

SEED_VOUCHES_SECONDS = 60.0


class Attendance:
    def __init__(self) -> None:
        self.present: Counter[SeatNumber | None] = Counter()  # open sockets; None counts watchers
        self._programs: Counter[SeatNumber | None] = Counter()  # those that are not a page's
        self._used_page: set[SeatNumber | None] = set()
        self._seeded_at: dict[SeatNumber | None, float] = {}

    def arrive(self, seats: Collection[SeatNumber | None], *, page: bool) -> None:
        self.present.update(seats)
        (self._used_page if page else self._programs).update(seats)

    def leave(self, seats: Collection[SeatNumber | None], *, page: bool) -> None:
        self.present.subtract(seats)
        if not page:
            self._programs.subtract(seats)
        for seat in seats:
            self._seeded_at.pop(seat, None)

    def note_seed(self, seat: SeatNumber, now: float) -> None:
        self._seeded_at[seat] = now

    def has_left_page(self, seat: SeatNumber) -> bool:
        return seat in self._used_page and not self.present[seat]

    def has_program(self, seat: SeatNumber, now: float) -> bool:
        """A program is always looking, and may need no socket.

        A page may be out of sight, or at the end of a dead line, so it has to say that it is ready.
        """
        seeded = self._seeded_at.get(seat)
        has_just_seeded = seeded is not None and now - seeded <= SEED_VOUCHES_SECONDS
        return self._programs[seat] > 0 or (has_just_seeded and seat not in self._used_page)
