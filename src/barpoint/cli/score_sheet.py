"""A record, printed for a person."""

from __future__ import annotations

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from barpoint import Side
from barpoint.records import GameRecord, Mark, Record
from barpoint.records.game_record import walk_by_turn
from barpoint.records.summary import position_ids, summarise_game
from barpoint.records.wording import describe


def print_record(record: Record, file: str | None, *, moves: bool) -> None:
    console = Console(highlight=False)
    if file:
        console.print(_text(f"\n{file}", "dim"))
    white, black = record.players
    console.print(_text(f"{white} v {black}", "bold"))
    about = (_terms(record), record.event, record.round, record.site, str(record.date or ""))
    console.print(_text(", ".join(filter(None, about))))
    for line in record.comment.splitlines():
        console.print(_text(line, "italic"))
    if position := record.position:
        ids = position_ids(position)
        print(f"\n{position.diagram()}\n\n{ids['id']}\n{ids.get('xgid', '')}".rstrip())
        return
    console.print(_games(record))
    console.print(_text(_outcome(record), "bold"))
    for number, game in enumerate(record.games if moves else (), start=1):
        console.print(_moves(record, number, game))


def _text(text: str, style: str = "") -> Text:
    """A file's text can hold markup and terminal escapes, and neither may take effect."""
    return Text("".join(char if char.isprintable() else " " for char in text).strip(), style)


def _terms(record: Record) -> str:
    rules = record.rules
    kind = f"match to {rules.length}" if rules.length else "money session"
    options = {"Jacoby rule": rules.jacoby, "beavers": rules.beavers}
    options["no Crawford rule"] = rules.length > 0 and not rules.crawford
    return ", ".join(
        [f"{rules.variant.title} {kind}", *(name for name in options if options[name])]
    )


def _games(record: Record) -> Table:
    table = Table("Game", "Score", "Turns", "Winner", "Points", "Notes", box=box.SIMPLE_HEAD)
    for number, game in enumerate(record.games, start=1):
        summary = summarise_game(game)
        notes = ["Crawford game"] if game.start.crawford else []
        notes += [_note(each["mark"], each["turn"]) for each in summary["marks"]]
        table.add_row(
            str(number),
            "{}-{}".format(*game.score),
            str(summary["turns"]),
            _text("" if game.winner is None else record.players[game.winner]),
            "" if game.points is None else str(game.points),
            _text("; ".join(notes)),
        )
    return table


def _note(mark: Mark, turn: int | None) -> str:
    name = mark.replace("_", " ")
    return f"{name} (turn {turn})" if turn and mark is not Mark.UNPLAYED_ROLL else name


def _outcome(record: Record) -> str:
    score, winner = record.score, record.winner
    if winner is not None:
        return f"{record.players[winner]} wins {score[winner]}-{score[winner.opponent]}."
    standing = ", ".join(f"{record.players[side]} {score[side]}" for side in Side)
    return f"Unfinished: {standing}." if record.rules.length else f"{standing}."


def _moves(record: Record, number: int, game: GameRecord) -> Table:
    table = Table(box=box.SIMPLE_HEAD, title=f"Game {number}", title_justify="left")
    table.caption = _text(game.comment, "italic")
    for name in record.players:
        table.add_column(_text(name))
    rows: list[list[Text]] = []
    for step in walk_by_turn(game):
        cell = _text(describe(step))
        for remark in (*(mark.sentence for mark in step.marks), step.comment):
            if remark:
                cell.append("\n").append_text(_text(remark, "italic"))
        if step.side is not Side.BLACK or not rows or rows[-1][Side.BLACK]:
            rows.append([Text(), Text()])
        rows[-1][step.side or Side.WHITE] = cell
    for row in rows:
        table.add_row(*row)
    return table
