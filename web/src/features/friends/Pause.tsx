import { attempt, type TableView } from "../../api";
import type { TableProps } from "../../app/feature";
import text from "../../catalogue/friends";
import { brief } from "../../catalogue/table";
import { Button } from "../../ui";
import { Gathering } from "./Gathering";
import { askForPause, seatsOf } from "./seats";
import { useElapsed, useLasting } from "./time";

/** An absence that may be no more than a reload is not worth a note. */
const ABSENT_AFTER_MS = 3000;

const setPaused = (table: TableView, paused: boolean) => () => attempt(askForPause(table, paused));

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
  const waits = own && opponent && !own.wants_pause && !opponent.present;
  let words = text.pausedHelp;
  if (waits) words = text.youAreReady(opponent.name);
  else if (opponent && !opponent.present) words = text.resumeLater(opponent.name);
  else if (opponent && !opponent.wants_pause) words = text.isReady(opponent.name);
  return (
    <section class="paused card stack" role="status">
      <h2>{text.paused}</h2>
      <p class="muted">{words}</p>
      {waits && <Button onClick={setPaused(table, true)}>{text.notReady}</Button>}
      {own && !waits && (
        <Button kind="primary" icon="play" onClick={setPaused(table, false)}>
          {text.resume}
        </Button>
      )}
    </section>
  );
}

function PauseRequest({ table }: { table: TableView }) {
  const { own, opponent } = seatsOf(table);
  const running = table.clock?.running ?? null;
  const runsForAbsent =
    running !== null && !table.mine.includes(running) && opponent?.present === false;
  if (useLasting(runsForAbsent, ABSENT_AFTER_MS) && opponent) {
    return (
      <div class="board-note board-note-inside" role="status">
        <span>{text.left(brief(opponent.name))}</span>
        <Button kind="primary" small onClick={setPaused(table, true)}>
          {text.stopClock}
        </Button>
      </div>
    );
  }
  if (!own?.wants_pause && !opponent?.wants_pause) return null;
  return (
    <div class="board-note" role="status">
      <span>{opponent?.wants_pause ? text.asksPause(brief(opponent.name)) : text.askedPause}</span>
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
  if (clock.gathering) return <Gathering table={table} />;
  if (clock.paused) return <Paused table={table} />;
  if (clock.next_game_in === null || seats.some((seat) => seat.wants_pause)) {
    return <PauseRequest table={table} />;
  }
  return <Break table={table} seconds={clock.next_game_in} />;
}
