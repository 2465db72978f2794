import sys

import pytest

from barpoint.store.backup import back_up
from barpoint.store.database import Database
from barpoint.store.errors import StorageError


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "data").mkdir()
    Database(tmp_path / "data").close()
    return tmp_path / "data"


def test_a_folder_gets_a_dated_file_that_only_its_owner_reads(folder, tmp_path):
    copy = back_up(folder, tmp_path)
    assert sorted(tmp_path.iterdir()) == [copy, folder]
    assert copy.match("barpoint-2*.sqlite")
    assert sys.platform == "win32" or copy.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("source", "target", "overwrite", "code"),
    [
        ("nowhere", "new", False, "no_data"),
        ("data", "old", False, "file_exists"),
        ("data", "data/barpoint.sqlite", True, "same_file"),
        ("data", "nowhere/new", False, "backup_failed"),
        ("damaged", "old", True, "damaged"),
    ],
)
def test_a_backup_that_fails_changes_nothing(folder, tmp_path, source, target, overwrite, code):
    (tmp_path / "old").write_text("an earlier backup")
    (tmp_path / "damaged").mkdir()
    (tmp_path / "damaged" / "barpoint.sqlite").write_text("not a database, " * 100)
    before = {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}
    with pytest.raises(StorageError) as refused:
        back_up(tmp_path / source, tmp_path / target, overwrite=overwrite)
    assert refused.value.code == code
    assert {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")} == before
