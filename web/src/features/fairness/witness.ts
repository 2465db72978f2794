/** What this browser was shown during a match, kept so that the server cannot tell another tale. */
import type { EventView, TableView } from "../../api";
import { recall, remember } from "../../app/storage";

const TABLES_KEPT = 200;

export interface Witnessed {
  commitment: string;
  /** The dice as in "3-1", by the number of their action. */
  rolls: Record<string, string>;
}

const key = (tableId: string) => `witnessed.1.${tableId}`;

export const witnessed = (tableId: string) => recall<Witnessed>(key(tableId));

export function witness(table: TableView, events: readonly EventView[]): void {
  if (!table.dice || table.status === "over") return;
  const kept = witnessed(table.id);
  if (!kept) makeRoomFor(table.id);
  const seen = kept ?? { commitment: table.dice.commitment, rolls: {} };
  const fresh = events.filter(({ type, number }) => type === "roll" && !(number in seen.rolls));
  for (const { number, dice } of fresh) seen.rolls[number] = dice.join("-");
  if (fresh.length || !kept) remember(key(table.id), seen);
}

function makeRoomFor(tableId: string): void {
  const tables = [tableId, ...(recall<string[]>("witnessed.1") ?? [])];
  for (const old of tables.splice(TABLES_KEPT)) remember(key(old), null);
  remember("witnessed.1", tables);
}
