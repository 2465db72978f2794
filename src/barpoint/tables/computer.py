"""The computer as an opponent. It is shown the game alone, never the table and its secret."""

from __future__ import annotations

import asyncio
import gc
import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from weakref import WeakValueDictionary

from barpoint import engine
from barpoint.rules.actions import Action
from barpoint.rules.errors import BarpointError
from barpoint.rules.game import Game

_log = logging.getLogger(__name__)


class Computer:
    """Thinks on threads of its own, so that no review or rollout can hold up a game."""

    def __init__(self) -> None:
        self.failure: BarpointError | None = None
        self._warm = threading.Event()
        self._pool = ThreadPoolExecutor(2, thread_name_prefix="computer")
        self._lines: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @property
    def is_ready(self) -> bool:
        return self._warm.is_set() and self.failure is None

    def warm_up(self) -> None:
        """Compile in the background, on a thread that does not keep the program from ending."""
        threading.Thread(target=self._compile, name="warm-up", daemon=True).start()

    def _compile(self) -> None:
        try:
            engine.warm_up()
        except BarpointError as error:
            self.failure = error
            _log.error("%s", error.message)
        except Exception:
            self.failure = BarpointError("engine_failed")
            _log.exception("The engine could not start.")
        finally:
            # Going through all of Numba's objects at each full collection would stall every table.
            gc.collect()
            gc.freeze()
            self._warm.set()

    async def until_warm(self) -> None:
        while not self._warm.is_set():  # a waiting thread would delay shutdown
            await asyncio.sleep(0.1)

    async def choose(self, game: Game, level: str, opponent_id: str) -> Action | None:
        """The computer's action, or None when it wants to roll."""
        await self.until_warm()
        loop = asyncio.get_running_loop()
        # One thread for each opponent, so that somebody with many tables leaves the other free.
        async with self._lines.setdefault(opponent_id, asyncio.Lock()):
            return await loop.run_in_executor(self._pool, engine.choose_action, game, level)

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
