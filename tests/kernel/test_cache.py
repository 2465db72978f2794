import os

import numpy as np

from barpoint.kernel import compiler, databases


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


def test_a_database_that_was_cut_short_is_built_again(tmp_path, monkeypatch):
    monkeypatch.setattr(databases, "cache_folder", lambda: tmp_path)
    table, path = np.arange(1000, dtype=np.float32), tmp_path / "table.npy"
    databases._stored("table", lambda: table)
    path.write_bytes(path.read_bytes()[:500])
    np.testing.assert_array_equal(databases._stored("table", lambda: table), table)
    np.testing.assert_array_equal(databases._stored("table", lambda: table * 0), table)
