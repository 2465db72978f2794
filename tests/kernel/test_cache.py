import os

import numpy as np
import pytest

from barpoint.kernel import compiler
from barpoint.kernel.standard import databases


def test_the_cache_folder_changes_with_any_source(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    folders = set()
    for text in ("a = 1", "a = 2", "a = 2"):
        (tmp_path / "callee.py").write_text(text)
        folders.add(compiler.cache_folder.__wrapped__(tmp_path))
    assert len(folders) == 2


def test_a_new_cache_folder_clears_away_those_long_unused(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))

    def folder_for(text):
        (tmp_path / "callee.py").write_text(text)
        return compiler.cache_folder.__wrapped__(tmp_path)

    unused, used, foreign = folder_for("a = 1"), folder_for("a = 2"), tmp_path / "kernel-notes"
    foreign.mkdir()
    for folder in (unused, used, foreign):
        os.utime(folder, (0, 0))
    assert folder_for("a = 2") == used
    folder_for("a = 3")
    assert [folder.exists() for folder in (unused, used, foreign)] == [False, True, True]


def test_code_still_runs_where_nothing_can_be_cached(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "file" / "cache"))
    monkeypatch.setattr(compiler, "cache_folder", compiler.cache_folder.__wrapped__)
    assert compiler.cache_folder() is None
    assert compiler.kernel(lambda number: number + 1)(1) == 2


DAMAGE = {
    "cut short": lambda whole: whole[: len(whole) // 2],
    "empty": lambda whole: b"",
    "zeroed": lambda whole: bytes(len(whole)),
    "zeroed after its header": lambda whole: whole[:128].ljust(len(whole), b"\0"),
    "one bit": lambda whole: whole[:-99] + bytes([whole[-99] ^ 1]) + whole[-98:],
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_database_is_built_again_and_kept(tmp_path, monkeypatch, damage):
    monkeypatch.setattr(databases, "cache_folder", lambda: tmp_path)
    table, path = np.arange(1000, dtype=np.float32), tmp_path / "table.npy"
    databases._stored("table", lambda: table)
    path.write_bytes(damage(path.read_bytes()))
    np.testing.assert_array_equal(databases._stored("table", lambda: table), table)
    np.testing.assert_array_equal(databases._stored("table", lambda: table * 0), table)


def halve(number):
    return number / 2


@pytest.fixture
def run_afresh(tmp_path, monkeypatch):
    """Calls a kernel as a new process would. Gives its answer, and whether it was in the cache."""
    monkeypatch.setattr(compiler, "cache_folder", lambda: tmp_path)

    def run(number):
        function = compiler.kernel(halve)
        return function(number), bool(function.stats.cache_hits)

    return run


@pytest.mark.parametrize("kind", ["nbi", "nbc"])
@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_damaged_code_is_compiled_again_and_kept(tmp_path, run_afresh, kind, damage):
    run_afresh(6)
    [path] = tmp_path.rglob(f"*.{kind}")
    path.write_bytes(damage(path.read_bytes()))
    assert [run_afresh(6), run_afresh(6)] == [(3, False), (3, True)]


def test_code_for_another_signature_is_never_run(tmp_path, run_afresh):
    run_afresh(6), run_afresh(5.0)
    for_integers, for_floats = sorted(tmp_path.rglob("*.nbc"))
    for_floats.write_bytes(for_integers.read_bytes())
    assert [run_afresh(5.0), run_afresh(5.0)] == [(2.5, False), (2.5, True)]


def test_a_cache_that_cannot_be_written_is_no_failure(tmp_path, run_afresh):
    run_afresh(6)
    [path] = tmp_path.rglob("*.nbc")
    path.unlink()
    path.mkdir()
    assert run_afresh(6) == (3, False)
    assert not list(tmp_path.rglob("*.tmp.*"))
