import { api, call, type TableView } from "../../api";
import { other } from "../../board";

/** The viewer's seat and the opponent's: neither, for a watcher. */
export function seatsOf({ seats, mine: [side] }: TableView) {
  return side === undefined ? {} : { own: seats[side], opponent: seats[other(side)] };
}

export function askForPause(table: TableView, paused: boolean) {
  const request = { params: { path: { table_id: table.id } }, body: { paused } };
  return call(api.POST("/api/v1/tables/{table_id}/pause", request));
}
