import { useRef, useState } from "preact/hooks";
import { type Action, type ActionType, reason, type TableView } from "../../api";
import { features } from "../../app/registry";
import text from "../../catalogue/table";
import { confirm, toast } from "../../ui";
import type { Connection } from "./connection";

export interface Actions {
  can: (type: ActionType) => boolean;
  /** Gives false if the player or a guard thought better of it. */
  send: (action: Action) => Promise<boolean>;
  /** A handler for a button or a key, or undefined while the action is not legal. */
  handler: (type: ActionType) => (() => void) | undefined;
}

function question({ game, clock }: TableView, type: ActionType) {
  const stake = game.cube.value;
  if (type === "double") return text.confirmDouble(2 * stake);
  if (type === "drop") return text.confirmPass(stake);
  if (type === "beaver" || type === "raccoon") return text.confirmRedouble(text[type], 4 * stake);
  return type === "forfeit" ? text.confirmLeave(game.length > 0, clock !== null) : null;
}

async function isMeant(table: TableView, action: Action): Promise<boolean> {
  const asked = question(table, action.type);
  if (asked && !(await confirm(asked))) return false;
  for (const guard of features.flatMap((feature) => feature.guards ?? [])) {
    if (!(await guard(table, action))) return false;
  }
  return true;
}

/** What the player may do at a table. Nothing, while the board is still catching up. */
export function useActions(connection: Connection, table: TableView, ready: boolean): Actions {
  // The socket may bring the next decision before the last request is answered, so these two
  // hold the number of the action in hand and never stand in the way of a later one.
  const considered = useRef<number | null>(null);
  const [sent, setSent] = useState<number | null>(null);
  const busy = sent === table.number;
  const can = (type: ActionType) => ready && table.legal.includes(type);

  async function send(action: Action): Promise<boolean> {
    const { number } = table;
    if (considered.current === number) return true;
    considered.current = number;
    try {
      if (!(await isMeant(table, action))) return false;
      setSent(number);
      await connection.act(number, action);
    } catch (error) {
      toast(reason(error), "danger");
    } finally {
      if (considered.current === number) considered.current = null;
      setSent((latest) => (latest === number ? null : latest));
    }
    return true;
  }

  return { can, send, handler: (type) => (can(type) && !busy ? () => send({ type }) : undefined) };
}
