import { useEffect, useRef, useState } from "preact/hooks";
import { type Action, type ActionType, connected, reason, type TableView } from "../../api";
import type { Consultation } from "../../app/feature";
import { features } from "../../app/registry";
import text from "../../catalogue/table";
import { spendGesture } from "../../entry";
import { confirm, toast } from "../../ui";
import type { Connection } from "./connection";

export interface Actions {
  can: (type: ActionType) => boolean;
  /** Gives false if the player or a guard thought better of it. */
  send: (action: Action) => Promise<boolean>;
  /** A handler for a button or a key, or undefined while the action is not legal. */
  handler: (type: ActionType) => (() => void) | undefined;
  /** Undoes a mistyped throw of the player's own dice, while that is possible. */
  takeBack: (() => void) | undefined;
  /** Why the action in hand is taking a while, with a way out if it has not been sent. */
  delay: { words: string; cancel?: () => void } | null;
}

function question({ game }: TableView, type: ActionType) {
  const stake = game.cube.value;
  if (type === "double") return text.confirmDouble(2 * stake);
  if (type === "drop") return text.confirmPass(stake);
  const isRedouble = type === "beaver" || type === "raccoon";
  return isRedouble ? text.confirmRedouble(text[type], 4 * stake) : null;
}

async function isMeant(table: TableView, action: Action, asking: Consultation): Promise<boolean> {
  const asked = question(table, action.type);
  if (asked && !(await confirm(asked))) return false;
  for (const guard of features.flatMap((feature) => feature.guards ?? [])) {
    if (!(await guard(table, action, asking))) return false;
  }
  return !asking.signal.aborted;
}

/** What the player may do at a table. Nothing, while the board is still catching up. */
export function useActions(connection: Connection, table: TableView, ready: boolean): Actions {
  // The socket may bring the next decision before the last request is answered, so these
  // hold the number of the action in hand and never stand in the way of a later one.
  const considered = useRef<{ number: number; doubt: AbortController } | null>(null);
  const [sent, setSent] = useState<number | null>(null);
  const [note, setNote] = useState<string | null>(null);
  const { number } = table;
  const busy = sent === number;
  const can = (type: ActionType) => ready && table.legal.includes(type);
  useEffect(
    () => () => {
      if (considered.current?.number === number) considered.current.doubt.abort();
    },
    [connection, number],
  );

  async function carryOut(action: Action | "take_back"): Promise<boolean> {
    if (considered.current?.number === number) return true;
    const doubt = new AbortController();
    considered.current = { number, doubt };
    spendGesture();
    try {
      const asking = { signal: doubt.signal, say: setNote };
      if (action !== "take_back" && !(await isMeant(table, action, asking))) return false;
      setSent(number);
      await (action === "take_back" ? connection.takeBack(number) : connection.act(number, action));
    } catch (error) {
      toast(reason(error), "danger");
    } finally {
      if (considered.current?.number === number) considered.current = null;
      setSent((latest) => (latest === number ? null : latest));
    }
    return true;
  }

  const unsent = busy && !connected.value ? { words: text.unsent } : null;
  return {
    can,
    send: carryOut,
    handler: (type) => (can(type) && !busy ? () => carryOut({ type }) : undefined),
    takeBack: ready && table.can_take_back && !busy ? () => carryOut("take_back") : undefined,
    delay: note ? { words: note, cancel: () => considered.current?.doubt.abort() } : unsent,
  };
}
