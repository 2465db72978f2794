"""Encodings, and the bounds on a file's free text."""

import json
import warnings
from dataclasses import replace

import pytest

from barpoint import BarpointError, records
from barpoint.records import limits
from tests.records.making import mat, random_record, read, xg_file, xg_records

NAMES = {"cp1254": "Çağrı Şen", "cp1253": "Νίκος", "cp1250": "Łukasz Dvořák", "gbk": "王小明"}  # noqa: RUF001


@pytest.fixture(autouse=True)
def _no_other_warnings():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        yield


def sgf(name, charset):
    return f"(;FF[4]GM[6]\nCA[{charset}]PW[{name}]PB[Bob];W[31hefe])"


@pytest.mark.parametrize("encoding", NAMES)
def test_an_encoding_that_is_named_is_obeyed(encoding):
    name = NAMES[encoding]
    assert (
        records.read(mat().replace("Ann", name).encode(encoding), encoding=encoding).players[0]
        == name
    )
    assert records.read(sgf(name, encoding.upper()).encode(encoding)).players[0] == name
    assert records.read(sgf(name, "KOI8-R").encode(encoding), encoding=encoding).players[0] == name


def test_an_assumed_encoding_is_told():
    with pytest.warns(UserWarning, match='x is not Unicode, .* cp1252 was assumed.* encoding="'):
        assert records.read(mat().replace("Ann", "Zoë").encode("cp1252"), "x").players[0] == "Zoë"
    for encoding in ("utf-8", "utf-16", "utf-32"):
        assert records.read(mat().replace("Ann", "Zoë").encode(encoding)).players[0] == "Zoë"


@pytest.mark.parametrize("name", ["Ann™ ©", "ÉÉÉ ÀÀÀ"])
def test_utf_8_is_read_as_such_however_odd_a_name_is(name):
    assert read(mat(("31: 8/5 6/5", "")).replace("Ann", name)).players[0] == name


def test_an_sgf_file_saved_again_outgrows_its_charset():
    assert records.read(sgf("Zoë", "ISO-8859-9").encode()).players[0] == "Zoë"
    assert records.read(sgf("Šárka", "ISO-8859-1").encode("cp1252")).players[0] == "Šárka"
    for charset in ("UTF-8", "no such", "punycode"):
        with pytest.warns(UserWarning, match="cp1252 was assumed"):
            assert records.read(sgf("Zoë", charset).encode("cp1252")).players[0] == "Zoë"


def test_an_early_xg_file_has_its_names_in_a_code_page():
    plain = bytearray(xg_records(random_record(players=("", "Bob"))))
    plain[9:13] = b"\x03" + "Şen".encode("cp1254")
    assert records.read(xg_file(bytes(plain)), encoding="cp1254").players == ("Şen", "Bob")
    with pytest.warns(UserWarning, match="cp1252 was assumed"):
        records.read(xg_file(bytes(plain)))


@pytest.mark.parametrize(
    ("encoding", "code"),
    [("utf-8", "wrong_encoding")]
    + [(name, "unknown_encoding") for name in ("klingon", "zlib", "rot13", "punycode", "a\0")],
)
def test_wrong_encodings(encoding, code):
    with pytest.raises(BarpointError) as refusal:
        records.read(mat().replace("Ann", "Zoë").encode("cp1252"), encoding=encoding)
    assert refusal.value.code == code


def test_the_commands_take_an_encoding(cli, tmp_path):
    name = NAMES["cp1254"]
    (path := tmp_path / "a.mat").write_bytes(
        mat(("31: 8/5 6/5", "")).replace("Ann", name).encode("cp1254")
    )
    guessed = cli("show", path, "--json")
    assert (guessed.returncode, "--encoding" in guessed.stderr) == (0, True)
    for command in (["show"], ["analyze", "--plies", 0]):
        run = cli(*command, path, "--json", "--encoding", "cp1254")
        assert (json.dumps(name) in run.stdout, run.stderr) == (True, "")
    assert name in cli("convert", path, "-", "--to", "sgf", "--encoding", "windows-1254").stdout


@pytest.mark.parametrize("format", ["mat", "sgf", "json"])
def test_outsized_names_and_headings_are_cut_short(format):
    long = "x" * 150_000
    headings = dict.fromkeys(("event", "round", "site", "comment"), long)
    record = random_record(players=(long, "Bob"), tags={"Transcriber": long}, **headings)
    with pytest.warns(UserWarning, match="cut short"):
        again = read(records.write(record, format=format))
    texts = again.players[0], again.event, again.round, again.site, again.tags["Transcriber"]
    assert [*map(len, texts), len(again.comment)] == [200, *[2000] * 4, limits.MAX_COMMENT]


def test_outsized_comments_in_json_are_cut_short():
    record = random_record()
    game, long = record.games[0], "x" * (limits.MAX_COMMENT + 1)
    game = replace(game, comment=long, entries=(game.entries[0]._replace(comment=long),))
    with pytest.warns(UserWarning, match="cut short"):
        (again,) = read(records.write(replace(record, games=(game,)))).games
    assert again.comment == again.entries[0].comment == long[:-1]


@pytest.mark.parametrize("number", ["NaN", "Infinity", "-Infinity", "1e999"])
def test_extras_hold_only_what_json_can(number):
    text = records.write(random_record(extras={"a": [{"b": 1.5}]}))
    with pytest.raises(BarpointError, match="'extras' is wrong"):
        read(text.replace("1.5", number))
    with pytest.raises(BarpointError, match="cannot hold NaN"):
        records.write(random_record(extras={"a": float(number)}))
