import os
import re
import subprocess
import sys


def read_until_prompt(stream):
    text = ""
    while not text.endswith("> ") and (letter := stream.read(1)):
        text += letter
    return text


def test_a_whole_match_in_the_terminal_by_following_the_hints():
    command = [sys.executable, "-m", "barpoint", "play", "--length", "2", "--seed", "4"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env={**os.environ, "PYTHONUTF8": "1"}, **pipes) as match:

        def say(line):
            match.stdin.write(f"{line}\n")
            match.stdin.flush()
            return read_until_prompt(match.stdout)

        shown = read_until_prompt(match.stdout)
        while shown.endswith("> "):
            if shown.endswith("or quit> "):
                shown = say("")
            else:
                advice = say("hint").splitlines()[0]
                shown = say(re.sub(r"^[-+][\d.]+ +|\.$", "", advice))
    assert match.returncode == 0
    assert re.search(r"(You win|Barpoint wins) the match: you \d+, Barpoint \d+\.\n$", shown)


def test_a_mistyped_play_is_explained_and_the_match_waits(cli):
    result = cli("play", "--length", "1", "--seed", "4", stdin="24/2\nbanana\ndouble\nquit\n")
    assert "That is a move of 22" in result.stdout
    assert "'banana' is not a move" in result.stdout
    assert result.stdout.endswith("Stopped: you 0, Barpoint 0.\n")
