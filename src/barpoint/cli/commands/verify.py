from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Annotated

import typer

from barpoint import InvalidError, Roll, records
from barpoint.cli.match_files import one_of, read_file
from barpoint.cli.options import Json, Part
from barpoint.dice.proof import Proof, wrong_rolls
from barpoint.rules.dice import throw_name


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A finished match, as JSON.")],
    commitment: Annotated[
        str | None, typer.Option(metavar="HEX", help="The commitment that you saw at the start.")
    ] = None,
    seed: Annotated[
        str | None, typer.Option(metavar="HEX", help="The seed that you gave at the start.")
    ] = None,
    part: Part = None,
    as_json: Json = False,
) -> None:
    """Check that every roll of a finished match follows from what was fixed before it began."""
    record = one_of(read_file(file), part)
    try:
        proof = _proof_of(record)
        _check_terms(proof, commitment, seed)
        rolls = _check_rolls(proof, record)
    except InvalidError as error:
        raise InvalidError(error.code, f"{file}: {error.message}") from None
    if as_json:
        typer.echo(json.dumps({"rolls": rolls, **proof.to_json()}))
        return
    typer.echo(f"The dice check out: {rolls} of {rolls} rolls follow from the secret and seeds.")
    typer.echo(f"Commitment    {proof.commitment}")
    for name, given in zip(("White's seed", "Black's seed"), proof.seeds, strict=True):
        typer.echo(f"{name}  {given or '(none: the computer)'}")
    if commitment is None or seed is None:
        typer.echo("Compare these with what you saw at the start, or give --commitment and --seed.")


def _proof_of(record: records.Record) -> Proof:
    if "dice" not in record.extras:
        message = (
            "This file holds no proof of its dice: only Barpoint's JSON does, "
            "for a finished match in which the server rolled."
        )
        raise InvalidError("no_proof", message)
    return Proof.from_json(record.extras["dice"])


def _check_terms(proof: Proof, commitment: str | None, seed: str | None) -> None:
    if not proof.keeps_its_commitment:
        message = "The secret is not the one that the server committed to."
        raise InvalidError("wrong_secret", message)
    if commitment is not None and commitment.strip().lower() != proof.commitment:
        raise InvalidError("wrong_commitment", "The file's commitment is not the one that you saw.")
    if seed is not None and seed.strip().lower() not in filter(None, proof.seeds):
        raise InvalidError("wrong_seed", "Your seed is not among the file's.")


def _check_rolls(proof: Proof, record: records.Record) -> int:
    found = list(_rolls(record))
    wrong = list(wrong_rolls(proof, ((moment.before, roll) for _, moment, roll in found)))
    if not wrong:
        return len(found)
    number, written, derived = wrong[0]
    message = (
        f"Roll {number + 1}, in game {found[number][0]}, is {throw_name(written.dice)}, but the "
        f"secret and seeds give {throw_name(derived.dice)} ({len(wrong)} of {len(found)} differ)."
    )
    raise InvalidError("wrong_roll", message)


def _rolls(record: records.Record) -> Iterator[tuple[int, records.Moment, Roll]]:
    for number, game in enumerate(record.games, 1):
        for moment in game.walk():
            if isinstance(moment.action, Roll):
                yield number, moment, moment.action
