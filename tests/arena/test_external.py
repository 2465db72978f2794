import re
import socket
import subprocess
import sys
import threading

import pytest

from barpoint import Cube, Game, Offer, Side, records
from barpoint.arena.external import ExternalServer, answer
from barpoint.arena.fibs import read_board
from barpoint.engine import Level

OPENING = (
    "board:Ext:Bob:5:0:0:0:-2:0:0:0:0:5:0:3:0:0:0:-5:5:0:0:0:-3:0:-5:0:0:0:0:2:0"
    ":-1:3:1:3:1:1:1:1:0:1:-1:0:25:0:0:0:0:0:0:0:1"
)
NETWORK = Level("test", "Test")


def changed(**fields):
    parts = OPENING.split(":")
    for name, value in fields.items():
        parts[int(name.removeprefix("f"))] = str(value)
    return ":".join(parts)


@pytest.fixture(scope="module")
def port():
    command = [sys.executable, "-m", "barpoint", "external", "--port", "0", "--plies", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        yield int(re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[1])
        process.kill()


def ask(port, *lines):
    with socket.create_connection(("127.0.0.1", port), 600) as peer, peer.makefile("rb") as replies:
        peer.sendall(b"".join(line + b"\n\0" for line in lines))
        return [replies.readline().decode().rstrip("\n") for _ in lines]


def play_gnubg(gnubg, port, side, start, seed, folder):
    """Have GNU Backgammon play us, and return its own record of that."""
    lines = [
        "set display off",
        "set jacoby off",
        "set automatic game on" if "match" in start else "set automatic game off",
        f"set seed {seed}",
        f"set player {1 - side} gnubg",
        f"set player {1 - side} chequerplay evaluation plies 0",
        f"set player {1 - side} cubedecision evaluation plies 0",
        f"set player {int(side)} external 127.0.0.1:{port}",
        start,
        "save match played.sgf",
    ]
    text = "\n".join(lines) + "\n"
    subprocess.run([gnubg, "-t", "-q", "-r"], input=text.encode(), cwd=folder, capture_output=True)
    return records.read(folder / "played.sgf")


@pytest.mark.parametrize("side", list(Side))
def test_gnubg_plays_a_whole_match_and_we_see_what_it_records(gnubg, side, tmp_path):
    asked = []

    def reply(line):
        asked.append(read_board(line))
        return answer(asked[-1], NETWORK)

    with ExternalServer(0, reply) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        record = play_gnubg(gnubg, server.port, side, "new match 7", 5 + side, tmp_path)
        server.shutdown()
    moments = [moment for game in record.games for moment in game.walk()]
    assert record.winner is not None
    assert not any(moment.marks for moment in moments)  # it records a bad play as no play
    assert {game.id for game in asked} <= {moment.before.id for moment in moments}
    assert {game.actor for game in asked} == {side}
    assert any(game.score[0] != game.score[1] for game in asked)


def test_the_command_outlives_its_connections(gnubg, port, tmp_path):
    assert play_gnubg(gnubg, port, 0, "new match 1", 1, tmp_path).winner is not None
    with socket.create_connection(("127.0.0.1", port)) as rude:
        rude.sendall(OPENING[:40].encode())
    with socket.create_connection(("127.0.0.1", port)):  # one that is idle holds nobody up
        assert sorted(ask(port, OPENING.encode())[0].split()) == ["6/5", "8/5"]


def test_a_bad_line_gets_an_error_and_the_next_an_answer(port):
    bad = [
        "hello",
        "x" * 100_000,
        OPENING[:-2],
        changed(f7="many"),
        changed(f7=-40),
        changed(f32=0),
        changed(f33=9),
        changed(f37=3),
        changed(f4=5),
        changed(f3=10**30),
    ]
    good = changed(f33=0, f34=0).replace("Bob", "Zoë").encode("latin-1")
    *errors, last = ask(port, *(line.encode() for line in bad), good + b"\r")
    assert all(error.startswith("Error: ") for error in errors)
    assert last == "roll"


def test_a_taken_port_gets_one_sentence(port, cli):
    done = cli("external", "--port", port)
    assert done.returncode == 1
    assert done.stderr == f"barpoint: Port {port} is taken: choose another with --port.\n"


def test_the_scores_change_places_while_a_double_waits():
    assert read_board(changed(f4=1, f5=3)).score == (1, 3)
    doubled = read_board(changed(f4=1, f5=3, f33=0, f34=0, f40=1))
    assert (doubled.score, doubled.actor) == ((3, 1), Side.BLACK)


def test_crawford():
    assert read_board(changed(f4=4, f52=0)).crawford
    assert not read_board(changed(f4=4, f51=1, f52=1)).crawford
    assert not read_board(changed(f52=0)).crawford


def test_beavers():
    money = {"f3": 0, "f33": 0, "f34": 0, "f40": 1}
    assert answer(read_board(changed(**money)), NETWORK) == "take"
    assert answer(read_board(changed(**money), beavers=True), NETWORK) == "beaver"
    beavered = read_board(changed(**money, f37=2, f39=0))
    assert beavered.cube == Cube(2, Side.BLACK, Offer.BEAVER)
    assert answer(beavered, NETWORK) == "take"


def test_no_legal_play_is_an_empty_line():
    shut_out = Game.from_id("XGID=-----N------------abbbbbbA:0:0:1:65:0:0:0:0:10")
    assert answer(shut_out, NETWORK) == ""
