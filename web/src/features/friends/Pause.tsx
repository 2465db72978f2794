import { api, attempt, call, type TableView } from "../../api";
import type { TableProps } from "../../app/feature";
import { other } from "../../board";
import text from "../../catalogue/friends";
import { Button } from "../../ui";
import { useElapsed } from "./time";

function setPaused(table: TableView, paused: boolean) {
  const request = { params: { path: { table_id: table.id } }, body: { paused } };
  return () => attempt(call(api.POST("/api/v1/tables/{table_id}/pause", request)));
}

/** The viewer's seat and the opponent's: neither, for a watcher. */
export function seatsOf({ seats, mine: [side] }: TableView) {
  return side === undefined ? {} : { own: seats[side], opponent: seats[other(side)] };
}

export function PauseButton({ table }: { table: TableView }) {
  const { own } = seatsOf(table);
  if (!own || !table.clock || table.clock.paused || table.status !== "playing") return null;
  return (
    <Button
      kind="quiet"
      small
      icon="pause"
      label={text.askPause}
      disabled={own.wants_pause}
      onClick={setPaused(table, true)}
    />
  );
}

function Paused({ table }: { table: TableView }) {
  const { own, opponent } = seatsOf(table);
  let words = text.pausedHelp;
  if (opponent && !opponent.wants_pause) words = text.isReady(opponent.name);
  else if (opponent && !opponent.present) words = text.resumeLater(opponent.name);
  return (
    <section class="paused card stack" role="status">
      <h2>{text.paused}</h2>
      <p class="muted">{words}</p>
      {own && (
        <Button kind="primary" icon="play" onClick={setPaused(table, false)}>
          {text.resume}
        </Button>
      )}
    </section>
  );
}

function PauseRequest({ table }: { table: TableView }) {
  const { own, opponent } = seatsOf(table);
  if (!own?.wants_pause && !opponent?.wants_pause) return null;
  return (
    <div class="board-note" role="status">
      <span>{opponent?.wants_pause ? text.asksPause(opponent.name) : text.askedPause}</span>
      {opponent?.wants_pause && (
        <Button kind="primary" small onClick={setPaused(table, true)}>
          {text.agree}
        </Button>
      )}
      <Button small onClick={setPaused(table, false)}>
        {text.playOn}
      </Button>
    </div>
  );
}

function Break({ table, seconds }: { table: TableView; seconds: number }) {
  const left = Math.ceil(Math.max(seconds - useElapsed(table, true), 0));
  return <p class="board-note numeric">{text.nextGameIn(left)}</p>;
}

/** Why the clock stands still, or that a player would like it to. */
export function Stoppage({ table }: TableProps) {
  const { clock, seats } = table;
  if (table.stalled) {
    return (
      <p class="board-note tone-danger" role="alert">
        {text.stalled}
      </p>
    );
  }
  if (!clock || table.status !== "playing") return null;
  if (clock.paused) return <Paused table={table} />;
  if (clock.next_game_in === null || seats.some((seat) => seat.wants_pause)) {
    return <PauseRequest table={table} />;
  }
  return <Break table={table} seconds={clock.next_game_in} />;
}
