"""Puts the same questions to GNU Backgammon, so that both engines are measured in one run."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def gnubg_program() -> str:
    program = shutil.which("gnubg", path=os.pathsep.join([os.environ["PATH"], "/usr/games"]))
    if program is None:
        sys.exit("This benchmark compares with GNU Backgammon, and gnubg is not installed.")
    return program


def ask_gnubg(question: str, ids: list[str], plies: int) -> list:
    """One answer for each ID, from the function of that name in inside_gnubg.py."""
    program = gnubg_program()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "questions.json").write_text(json.dumps([(question, i, plies) for i in ids]))
        finished = subprocess.run(
            [program, "-t", "-q", "-r", "-p", Path(__file__).with_name("inside_gnubg.py")],
            env={**os.environ, "BARPOINT_QUESTIONS": folder},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        )
        if not Path(folder, "answers.json").exists():
            sys.exit(f"GNU Backgammon gave no answers: {finished.stderr.strip()}")
        return json.loads(Path(folder, "answers.json").read_text())
