"""Cut-off, damaged, foreign and outsized files get a message, and never a traceback."""

import json
import random
import re
import zlib

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from barpoint import BarpointError, records
from barpoint.records import limits
from barpoint.records.summary import summarise
from tests.records.making import mat, random_record, sample_files, xg_file, xg_records
from tests.records.test_other_formats import GAM, OLDMOVES

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")  # damage is seldom Unicode

FORMATS = ["mat", "sgf", "json", "xg"]


def reads_or_refuses(data):
    """What reads must also be fit to show and to save."""
    try:
        record = records.read(data, "x")
    except BarpointError as error:
        refusal = error
    else:
        summarise(record)
        assert records.read(records.write(record).encode()) == record
        for format in () if record.position else ("mat", "sgf"):
            records.write(record, format=format)
        return True
    assert re.match(r"x(, (line|offset) \d+: |: The (field|file is empty))", refusal.message)
    assert "\n" not in refusal.message
    return False


def mutated(data, rng):
    data = bytearray(data)
    for _ in range(rng.choice([1, 1, 2, 8])):
        at, other, size = rng.randrange(len(data)), rng.randrange(len(data)), rng.choice([1, 2, 40])
        data[at : at + rng.choice([0, size])] = rng.choice(
            [
                b"",
                data[other : other + size],
                rng.randbytes(size),
                rng.choice(b"0169 \n:/()[]").to_bytes(),
            ]
        )
    return bytes(data)


@pytest.mark.parametrize("format", FORMATS)
@given(seed=st.integers(0, 10**9))
def test_mutated_files(format, seed):
    reads_or_refuses(mutated(sample_files()[format], random.Random(seed)))


@given(seed=st.integers(0, 10**9))
def test_mutated_xg_records_behind_a_good_checksum(seed):
    rng, plain = random.Random(seed), bytearray(xg_records(random_record())[: 20 * 2560])
    for _ in range(rng.choice([1, 5])):
        plain[rng.randrange(20) * 2560 + rng.randrange(8, 136)] = rng.choice([0, 1, 2, 4, 30, 255])
    reads_or_refuses(xg_file(bytes(plain)))


@given(seed=st.integers(0, 10**9))
@example(seed=404)  # a money option in a match
def test_json_with_wrong_values(seed):
    rng, document = random.Random(seed), json.loads(sample_files()["json"])
    document["games"] = [game := document["games"][0]]
    del game["entries"][12:]
    part = rng.choice([document, document["rules"], game, game["start"], *game["entries"]])
    wrong = [None, -1, 0, 1, 7, 10**30, "", "take", "resign", "set_up", [], [1], [3, 3], {}, True]
    part[rng.choice(list(part))] = rng.choice(wrong)
    reads_or_refuses(json.dumps(document).encode())


@pytest.mark.parametrize("format", FORMATS)
@given(fraction=st.floats(0, 0.98))
@settings(max_examples=30)
def test_cut_off_files(format, fraction):
    whole = sample_files()[format]
    data = whole[: int(len(whole) * fraction)]
    if reads_or_refuses(data) and format != "xg":  # an .xg can do without its index
        assert format != "json"
        assert records.read(data).winner is None


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"Dear Bob,\n",
        b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
        b'{"a": 1}',
        b"RGMH",
        b"[" * 9999,
    ],
)
def test_foreign_files(data):
    assert not reads_or_refuses(data)


def _packed_zeros():
    packer = zlib.compressobj(1)
    megabytes = range(limits.MAX_UNPACKED_BYTES // limits.MEGABYTE + 1)
    packed = b"".join(packer.compress(bytes(limits.MEGABYTE)) for _ in megabytes) + packer.flush()
    return sample_files()["xg"][:8232] + packed + bytes(36)


OUTSIZED = {
    "file_too_large": lambda: b" " * (limits.MAX_FILE_BYTES + 1),
    "unpacked_too_large": _packed_zeros,
    "sgf_too_deep": lambda: b"(;GM[6]" + b"(;" * 100_000,
    "json_field": lambda: (
        b'{"format":"barpoint-match","version":1,"x":[' + b"[]," * 40_000 + b"1]}"
    ),
    "json_syntax": lambda: b'{"extras": ' + b"[" * 100_000,
    "too_many": lambda: (mat() + " Game 2\n A : 0    B : 1\n" * limits.MAX_GAMES).encode(),
    "too_many_bad_plays": lambda: mat(*[("11: 1/2", "11: 1/2")] * 999).encode(),
    "line_too_long": lambda: mat(("31: " + "8/5 " * 100_000, "")).encode(),
}


@pytest.mark.parametrize("code", OUTSIZED)
def test_limits(code):
    with pytest.raises(BarpointError) as refusal:
        records.read(OUTSIZED[code]())
    assert refusal.value.code == code


@pytest.mark.parametrize(
    "wrapped",
    [
        '"x":[{}1]',
        '"games":[{{"start":[{}1]}}]',
        '"games":[{{"entries":[[{}1]]}}]',
        '"games":[{}1]',
    ],
)
def test_json_is_measured_before_it_is_parsed(wrapped):
    with pytest.raises(BarpointError) as refusal:
        records.read(f"{{{wrapped.format('[],' * 200_000)}}}".encode())
    assert refusal.value.code == "too_many"


def test_an_sgf_value_ends_at_its_first_plain_bracket():
    record = records.read(rb"(;GM[6]PW[a\\]PB[b\]c\\\]][d]EV[e])")
    assert (record.players, record.event) == (("a\\", "b]c\\]"), "e")
    with pytest.raises(BarpointError, match="characters in a comment"):
        records.read(b"(;GM[6]EV[" + rb"\]" * (limits.MAX_COMMENT + 1) + b"])")


@pytest.mark.parametrize("text", [GAM * 2, OLDMOVES * 2], ids=["gam", "oldmoves"])
@given(seed=st.integers(0, 10**9))
def test_mutated_games(text, seed):
    reads_or_refuses(mutated(text.encode(), random.Random(seed)))
