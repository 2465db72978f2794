/** Resigning and forfeiting. With two people at one screen, the page cannot know who pressed. */
import { useState } from "preact/hooks";
import type { Action, TableView } from "../../api";
import { other, type Side } from "../../board";
import common from "../../catalogue/common";
import text from "../../catalogue/table";
import { ask, Button, confirm, Dialog, Segmented, Select } from "../../ui";
import { who, winKind } from "./narration";

/** The losses that can still happen, up to the first that loses the match. */
function lossesOf({ game, seats }: TableView, side: Side): number[] {
  const needed = game.length ? game.length - (game.score[other(side)] ?? 0) : Infinity;
  const most = Math.min(seats[side]?.most_to_lose ?? 1, Math.ceil(needed / game.cube.value));
  return Array.from({ length: Math.max(most, 1) }, (_, index) => index + 1);
}

/** Two people may have the same name. */
function labelOf(table: TableView, side: Side): string {
  const { name } = who(table, side);
  return name === who(table, other(side)).name ? text.withColour(name, side) : name;
}

interface Props {
  table: TableView;
  answer: (action?: Action) => void;
}

function Resignation({ table, answer }: Props) {
  const { mine, game } = table;
  const shared = mine.length > 1;
  const [side, setSide] = useState<Side>((shared ? game.actor : null) ?? mine[0] ?? 0);
  const [wanted, setMultiple] = useState(1);
  const losses = lossesOf(table, side);
  const multiple = Math.min(wanted, losses.length);
  return (
    <Dialog
      title={text.resignTitle}
      onClose={() => answer()}
      actions={
        <>
          <Button onClick={() => answer()}>{common.cancel}</Button>
          <Button
            kind="danger"
            class="named"
            onClick={() => answer({ type: "resign", multiple, side })}
          >
            {shared ? text.resigns(labelOf(table, side)) : text.resign}
          </Button>
        </>
      }
    >
      {shared && (
        <Segmented
          label={text.whoResigns}
          value={side}
          options={mine.map((value) => ({ value, label: labelOf(table, value) }))}
          onChange={setSide}
        />
      )}
      <Select
        label={text.resignWhat}
        help={text.resignHelp}
        value={multiple}
        options={losses.map((value) => ({
          value,
          label: text.resignOption(winKind(table, value), value * game.cube.value),
        }))}
        onChange={setMultiple}
      />
    </Dialog>
  );
}

function SharedForfeit({ table, answer }: Props) {
  return (
    <Dialog title={text.whoForfeits} onClose={() => answer()}>
      <p class="muted">{text.sharedForfeit(table.game.length > 0)}</p>
      {table.mine.map((side) => (
        <Button
          key={side}
          kind="danger"
          class="named"
          onClick={() => answer({ type: "forfeit", side })}
        >
          {text.forfeits(labelOf(table, side))}
        </Button>
      ))}
      <Button onClick={() => answer()}>{common.cancel}</Button>
    </Dialog>
  );
}

export const askResignation = (table: TableView) =>
  ask<Action>((answer) => <Resignation table={table} answer={answer} />);

export async function askForfeit(table: TableView): Promise<Action | undefined> {
  if (table.mine.length > 1) {
    return ask<Action>((answer) => <SharedForfeit table={table} answer={answer} />);
  }
  const agreed = await confirm(text.confirmLeave(table.game.length > 0, table.clock !== null));
  return agreed ? { type: "forfeit" } : undefined;
}
