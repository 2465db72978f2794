import json
from xml.etree import ElementTree

import pytest

from barpoint import records
from tests.records.making import mat, random_record, sample_files

XGID = "XGID=aa--B-DBB---bB---b-dbb-AaA:1:1:1:52:2:3:0:7:10"


@pytest.fixture
def match(tmp_path):
    path = tmp_path / "match.xg"
    path.write_text(
        mat(("31: 8/5 6/5", "42: 8/4 6/3"), (" Doubles => 2", " Drops"), "      Wins 1 point")
    )
    return path


def test_show_json_tells_the_format_by_content(cli, match):
    shown = json.loads(cli("show", match, "--json").stdout)
    assert (shown["length"], shown["players"]) == (5, ["Ann", "Bob"])
    expected = {
        "turns": 2,
        "doubles": 1,
        "winner": 0,
        "points": 1,
        "last_position_id": "sGfwATDgc/ABMA",
    }
    assert shown["games"][0].items() >= (expected | {"illegal": [{"turn": 2}]}).items()


def test_show_prints_names_as_text(cli):
    record = random_record(players=("[bold red]Ann[/]", "\x1b[2JBob"))
    shown = cli("show", "-", "--moves", stdin=records.write(record)).stdout
    assert "[bold red]Ann[/] v  [2JBob" in shown
    assert "Game 2" in shown


def test_a_batch_goes_on_after_a_bad_file(cli, match, tmp_path):
    (cut := tmp_path / "cut.sgf").write_bytes(sample_files()["sgf"][:200])
    run = cli("show", cut, tmp_path / "absent", match, "--json")
    assert ["error" in json.loads(line) for line in run.stdout.splitlines()] == [True, True, False]
    assert run.returncode == 1
    assert f"{cut}, line " in run.stderr.splitlines()[0]


def test_convert_does_not_overwrite_unless_told(cli, match, tmp_path):
    (target := tmp_path / "out.sgf").write_text("mine")
    refused = cli("convert", match, target)
    assert (refused.returncode, target.read_text()) == (1, "mine")
    assert "--force" in refused.stderr
    assert cli("convert", match, target, "--force").returncode == 0
    assert records.read(target).fingerprint == records.read(match).fingerprint


def test_convert_leaves_nothing_when_it_fails(cli, match, tmp_path):
    for source, target in [(match, "out.doc"), ("plakoto=24x15/24x15", "out.mat")]:
        run = cli("convert", source, tmp_path / target)
        assert (run.returncode, len(run.stderr.splitlines())) == (1, 1)
    assert list(tmp_path.iterdir()) == [match]


def test_convert_a_position(cli, match, tmp_path):
    assert cli("convert", XGID, "-", "--to", "id").stdout == "sT2DAVCYt8EAJA:UYnqADAAEAAE\n"
    assert cli("convert", match, "-", "--to", "posid", "--turn", 2).stdout == "sGfwATDgc/ABMA\n"
    cli("convert", XGID, tmp_path / "board.svg")
    assert ElementTree.parse(tmp_path / "board.svg").getroot().tag.endswith("svg")
