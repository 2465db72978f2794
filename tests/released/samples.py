"""One sample of each stored format, written by the release that introduced it.

They are never written again: a new format gets a new sample. `database-N.answers.json.gz` is what
the same release answered, to the database's players, when it served that file. An event's
`version` is left out, since each start of the server gives it a new one.
"""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

SAMPLES = Path(__file__).parent
# Which puzzle comes next depends on the time, so each sample is served as of then.
ANSWERED = {
    2: datetime(2026, 12, 29, 3, 20, tzinfo=UTC).timestamp(),
    8: datetime(2026, 12, 31, 13, tzinfo=UTC).timestamp(),
}


def install_database(folder, revision=2):
    """A sample as a data folder's database, not yet opened."""
    folder.mkdir(exist_ok=True)
    if revision == 1:
        run_sql(folder, (SAMPLES / "database-1.sql").read_text(encoding="utf-8"))
    else:
        shutil.copyfile(SAMPLES / f"database-{revision}.sqlite", folder / "barpoint.sqlite")
    return folder / "barpoint.sqlite"


def unpacked(name):
    return json.loads(gzip.decompress((SAMPLES / f"{name}.json.gz").read_bytes()))


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / "barpoint.sqlite")) as connection:
        connection.executescript(script)


def query(path, statement):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(statement).fetchall()


def columns_of(path):
    tables = query(path, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return {
        table: [f'"{column[1]}"' for column in query(path, f"PRAGMA table_info({table})")]
        for (table,) in tables
        if table != "alembic_version"
    }


def rows_of(path, columns):
    return {
        table: sorted(query(path, f"SELECT {', '.join(names)} FROM {table}"), key=repr)
        for table, names in columns.items()
    }


def losses(then, now, ignored=frozenset(), path=""):
    """Where `now` lacks or changes something that `then` held. It may have more fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key in then.keys() - ignored:
            if key in now:
                yield from losses(then[key], now[key], ignored, f"{path}.{key}")
            else:
                yield f"{path}.{key} is gone"
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from losses(*pair, ignored, f"{path}[{index}]")
    elif then != now:
        yield f"{path} was {then!r:.200} and is {now!r:.200}"
