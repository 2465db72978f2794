import json
import subprocess
import sys

import pytest

import barpoint

XGID = "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:3:0:10"


def test_version(cli):
    assert cli("--version").stdout == f"barpoint {barpoint.__version__}\n"


def test_help_lists_the_commands(cli):
    words = set(cli("--help").stdout.split())
    assert {"serve", "play", "moves", "eval", "hint", "train"} <= words


@pytest.mark.parametrize("arguments", [("start", "31"), ("4HPwATDgc/ABMA", "1-3"), (XGID, "3,1")])
def test_moves_lists_each_result_once(cli, arguments):
    plays = json.loads(cli("moves", *arguments, "--json").stdout)["plays"]
    assert len({play["after"] for play in plays}) == len(plays) == 16
    assert {"play": "8/5 6/5", "after": "sGfwATDgc/ABMA"} in plays


def test_moves_in_a_variant_uses_its_text_form(cli):
    result = cli("moves", "start", "66", "--variant", "plakoto", "--json")
    assert "plakoto=24x15/24x11,18x4" in {
        play["after"] for play in json.loads(result.stdout)["plays"]
    }


def test_a_stream_answers_every_line_and_fails_at_the_end(cli):
    lines = f"\ufeffstart 31\r\n\r\nnonsense 31\n{'x' * 20_000}\n{XGID}\nstart\t6 6"
    result = cli("moves", "-", stdin=lines)
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [len(answer.get("plays", ())) for answer in answers] == [16, 0, 0, 8, 11]
    assert ["error" in answer for answer in answers] == [False, True, True, False, False]
    assert result.returncode == 1
    assert "line 3" in result.stderr


def test_a_stream_answers_each_line_at_once():
    command = [sys.executable, "-m", "barpoint", "moves", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        run.stdin.write("start 31\n")
        run.stdin.flush()
        assert len(json.loads(run.stdout.readline())["plays"]) == 16


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["moves", "4HPwATDgc", "31"], "not a Position ID"),
        (["moves", "start", "71"], "1 to 6"),
        (["moves", "start", "six"], "not a roll"),
        (["moves", "start"], "no dice"),
        (["moves", "start", "31", "--variant", "ludo"], "plakoto"),
        (["moves"], "Missing argument"),
        (["dance"], "No such command"),
    ],
)
def test_bad_input_gets_one_line(cli, arguments, cause):
    result = cli(*arguments)
    assert result.returncode in (1, 2)
    assert (result.stdout, result.stderr.count("\n")) == ("", 1)
    assert cause in result.stderr


def test_the_library_and_moves_load_nothing_heavy():
    program = (
        "import sys, barpoint.cli.app as app; app.build_app(['moves']);"
        "print({'numba', 'numpy', 'fastapi', 'sqlalchemy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


def test_an_id_may_be_pasted_text_a_file_or_an_xgid_with_no_label(cli, tmp_path):
    bare = "-b---BD-B---dE-a-c-e----B-:0:0:1:64:2:1:0:7:10"
    text = f"X to play\nXGID={bare}\n" + " | X     O |   | O     X |\n" * 40
    (file := tmp_path / "problem.txt").write_text(text, "utf-16")
    expected = cli("moves", f"XGID={bare}", "44", "--json").stdout
    assert "plays" in json.loads(expected)
    for given in (bare, text, file):
        assert cli("moves", given, "4:4", "--json").stdout == expected
    assert cli("moves", "-", stdin=f"{bare} 4:4\n{file} 4/4\n").stdout == expected * 2
    assert "No such file" in cli("moves", tmp_path / "absent.xgp").stderr
