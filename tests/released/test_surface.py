from typing import Annotated, Literal

import pytest
import typer
from pydantic import Field, create_model

import barpoint
from barpoint.cli.commands import backup
from barpoint.server.routes import health
from tests.released.samples import unpacked
from tests.released.surface import breaks, describe, shape, surface

RELEASED = {version: unpacked(f"surface-{version}") for version in ("0.1.0", "0.2.0")}


@pytest.mark.parametrize("version", RELEASED)
def test_nothing_public_is_lost_or_made_required(version):
    assert sorted(breaks(RELEASED[version], surface())) == []


def test_a_lost_name_method_flag_and_route_are_each_noticed(monkeypatch):
    def command(target: str, data: Annotated[str, typer.Option()]): ...

    monkeypatch.setattr(barpoint, "__all__", set(barpoint.__all__) - {"Cube"})
    monkeypatch.delattr(barpoint.Position, "svg")
    monkeypatch.setattr(backup, "command", command)
    monkeypatch.setattr(health, "router", type(health.router)())
    assert sorted(breaks(RELEASED["0.1.0"], surface())) == [
        "GET /api/v1/health: is gone",
        "barpoint backup > --data: is now required",
        "barpoint backup > --force: is gone",
        "barpoint backup > -f: is gone",
        "barpoint.Cube: is gone",
        "barpoint.Position > svg: is gone",
    ]


@pytest.mark.parametrize(
    ("now", "change"),
    [
        (lambda game, plies=2, more=0, *, seed=0, extra=1: 0, None),
        (lambda game=None, plies=2, seed=0: 0, None),
        (lambda game, plies=2: 0, "seed: is gone"),
        (lambda game, plies=2, *, seed: 0, "seed: is now required"),
        (lambda game, plies=3, *, seed=0: 0, "plies: default was 2 and is 3"),
        (lambda game, more=0, plies=2, *, seed=0: 0, "plies: position was 1 and is 2"),
        (lambda game, *, plies=2, seed=0: 0, "plies: position was 1 and is None"),
        (lambda game, /, plies=2, *, seed=0: 0, "game: keyword was True and is None"),
        (lambda game, plies=2, *, seed=0, more: 0, "more: is new and required"),
    ],
)
def test_changes_to_a_function(now, change):
    then = dict(describe("f", lambda game, plies=2, *, seed=0: 0))
    found = list(breaks(then, dict(describe("f", now))))
    assert f"f > call > {change}" in found if change else found == []


@pytest.mark.parametrize(
    ("is_input", "fields", "change"),
    [
        (True, {"more": (int, 0), "kind": (Literal["a", "b", "c"], "a")}, None),
        (True, {"more": int}, "more: is new and required"),
        (True, {"kind": Literal["a", "b"]}, "kind: is now required"),
        (True, {"kind": (Literal["a"], "a")}, "kind: no longer accepts [\"'b'\"]"),
        (True, {"name": Annotated[str, Field(max_length=9)]}, "name: maxLength is tighter"),
        (False, {"more": int}, None),
        (False, {"name": str | None}, "name: may now give ['null']"),
        (False, {"name": (str, "")}, "name: always was True and is None"),
        (False, {"inner": list[create_model("Renamed", other=int)]}, "inner > each > x: is gone"),
    ],
)
def test_changes_to_a_request_or_an_answer(is_input, fields, change):
    def described(**changed):
        plain = {"name": str, "kind": (Literal["a", "b"], "a")}
        nested = {"inner": list[create_model("Inner", x=int)]}
        schema = create_model("Body", **plain | nested | changed).model_json_schema()
        return dict(shape("body", [schema], schema, is_input))

    found = list(breaks(described(), described(**fields)))
    assert f"body > {change}" in found if change else found == []
