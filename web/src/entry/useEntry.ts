import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type BoardProps, countAt, OFF } from "../board";
import text from "../catalogue/entry";
import { useKeys } from "../ui";
import { type Confirm, Entry, type Task } from "./entry";

/** The entry of a play, with its keys. It starts afresh when the task or `round` changes. */
export function useEntry(task: Task | null, onConfirm: Confirm, round?: unknown): Entry | null {
  const confirm = useRef(onConfirm);
  confirm.current = onConfirm;
  const entry = useMemo(
    () => task && new Entry(task, (turn) => confirm.current(turn)),
    [task?.position.id, task?.position.variant, task?.side, task?.dice.join(), round],
  );
  useLayoutEffect(() => () => entry?.close(), [entry]);
  useKeys({
    Enter: entry?.confirm,
    " ": entry?.pressDice,
    s: entry?.swap,
    u: entry?.undo,
    Backspace: entry?.undo,
  });
  return entry;
}

/** The props that make a `Board` show an entry and take its gestures. */
export function entryProps(entry: Entry, throwKey?: number | string): BoardProps {
  const { side } = entry.task;
  const position = entry.position.value;
  const ready = entry.complete.value && !entry.confirming.value;
  return {
    position,
    mover: side,
    dice: { side, ...entry.dice.value, throwKey },
    prompt: ready ? { side, label: text.confirm } : null,
    landings: entry.landings,
    canLift: (place) => place !== OFF && countAt(position, side, place) > 0,
    onPress: entry.press,
    onDrop: entry.drag,
    onDice: entry.pressDice,
  };
}
