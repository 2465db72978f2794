import type { ComponentChildren } from "preact";
import { variantNamed } from "../app/session";
import { Board, type BoardProps } from "../board";
import { EntryButtons, EntryStatus } from "./controls";
import type { Confirm, Task } from "./entry";
import { entryProps, useEntry } from "./useEntry";

interface Props extends Task {
  onConfirm: Confirm;
  /** More for the board, such as the cube or highlights. */
  board?: Partial<BoardProps>;
  /** What to say before the first step. */
  children?: ComponentChildren;
}

/** A board on which one roll is played, by mouse, touch or keys, with its buttons beneath. */
export function MoveEntry({ onConfirm, board, children, ...task }: Props) {
  const entry = useEntry(task, onConfirm);
  if (!entry) return null;
  return (
    <div class="move-entry">
      <Board
        variant={variantNamed(task.position.variant)}
        viewer={task.side}
        {...board}
        {...entryProps(entry)}
      />
      <div class="move-entry-bar">
        <EntryStatus entry={entry}>{children}</EntryStatus>
        <EntryButtons entry={entry} />
      </div>
    </div>
  );
}
