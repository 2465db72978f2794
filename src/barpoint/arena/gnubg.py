"""GNU Backgammon as an opponent: a process of its own, asked over a socket on loopback."""

import os
import shutil
import socket
import subprocess
import threading
import weakref
from contextlib import suppress

from barpoint import (
    Action,
    BarpointError,
    Double,
    Drop,
    Game,
    InvalidError,
    Phase,
    Rules,
    Take,
)
from barpoint.engine.registry import evaluator_for
from barpoint.rules.errors import excerpt
from barpoint.rules.notation import read_steps
from barpoint.rules.variant import about
from barpoint.rules.variants.western import BACKGAMMON, HYPERGAMMON, LONGGAMMON, NACKGAMMON

from .fibs import write_board

_GAMES = (BACKGAMMON, NACKGAMMON, LONGGAMMON, HYPERGAMMON)
_LOOPBACK = "127.0.0.1"
_READY = "Waiting for a connection"
_SECONDS_TO_ANSWER = 1800  # a play at 4 plies can take minutes
# "beaver" is its word for any take that it is glad of, whether or not beavers are allowed.
_CUBE_ANSWERS: dict[Phase, dict[str, Action | None]] = {
    Phase.ROLL: {"roll": None, "double": Double()},
    Phase.DOUBLED: {"take": Take(), "beaver": Take(), "drop": Drop()},
}

_threads = threading.local()


def find_gnubg() -> str:
    """Debian keeps it in the games folder, which is not on every PATH."""
    places = os.pathsep.join([os.environ.get("PATH", os.defpath), "/usr/games"])
    found = shutil.which("gnubg-cli", path=places) or shutil.which("gnubg", path=places)
    if found is None:
        raise BarpointError("no_gnubg")
    return found


class Gnubg:
    """A player. Each thread that uses it has one process, which lasts as long as the thread."""

    def __init__(self, plies: int, rules: Rules) -> None:
        if rules.variant not in _GAMES:
            raise InvalidError("gnubg_variant", **about(rules.variant))
        find_gnubg()
        self._plies, self._cubeful = plies, rules.has_cube

    def act(self, game: Game, seed: int) -> Action | None:
        if game.phase in (Phase.BEAVERED, Phase.RACCOONED):
            return Take()
        processes, key = vars(_threads).setdefault("processes", {}), (self._plies, self._cubeful)
        process = processes.pop(key, None) or _Process(*key)
        reply = process.ask(write_board(game))
        processes[key] = process  # not one that failed, or was cut off in mid-answer
        with suppress(KeyError, BarpointError):
            return _read_play(game, reply) if game.dice else _CUBE_ANSWERS[game.phase][reply]
        raise BarpointError("gnubg_answer", text=excerpt(reply), id=game.id)


def _read_play(game: Game, reply: str) -> Action:
    """Checked by the engine's generator, which is far quicker than the library's."""
    assert game.turn is not None
    play = read_steps(reply, game.variant)
    options = evaluator_for(game.variant).candidates(game, game.turn, game.dice)
    if options.index(game.position.after(game.turn, play)) is None:
        return game.parse_play(reply)
    return play


def settings(plies: int, cubeful: bool) -> list[str]:
    """Full strength at this depth. With no settings file read, the move filters are its own."""
    choices = f"plies {plies}", f"cubeful {'on' if cubeful else 'off'}", "noise 0", "prune on"
    return [
        "set threads 1",
        "set beavers 0",  # or it would fear them when it doubles
        *(
            f"set evaluation {decision} evaluation {choice}"
            for decision in ("chequerplay", "cubedecision")
            for choice in choices
        ),
    ]


class _Process:
    def __init__(self, plies: int, cubeful: bool) -> None:
        with socket.create_server((_LOOPBACK, 0)) as probe:
            port = probe.getsockname()[1]
        # Should we be killed, its next word to this pipe ends it too.
        process = subprocess.Popen(
            [find_gnubg(), "--tty", "--quiet", "--no-rc"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={**os.environ, "LC_ALL": "C", "LANGUAGE": "C"},
            encoding="latin-1",
            start_new_session=True,  # Ctrl-C is ours to answer
        )
        self._socket = socket.socket()
        weakref.finalize(self, _end, process, self._socket)
        assert process.stdin is not None
        assert process.stdout is not None
        try:
            with process.stdin as commands:
                lines = [*settings(plies, cubeful), f"external {_LOOPBACK}:{port}"]
                print(*lines, sep="\n", file=commands)
            if not any(_READY in line for line in process.stdout):
                raise ConnectionError
            self._socket.settimeout(_SECONDS_TO_ANSWER)
            self._socket.connect((_LOOPBACK, port))
        except OSError:
            raise BarpointError("gnubg_start") from None

    def ask(self, line: str) -> str:
        reply = b""
        with suppress(OSError):
            self._socket.sendall(f"{line}\n".encode())
            while not reply.endswith(b"\n") and (more := self._socket.recv(4096)):
                reply += more
        if not reply.endswith(b"\n"):
            raise BarpointError("gnubg_stopped")
        return reply.decode("latin-1").strip()


def _end(process: "subprocess.Popen[str]", connection: socket.socket) -> None:
    with connection, process:
        process.kill()
