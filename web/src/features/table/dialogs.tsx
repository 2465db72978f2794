import { useState } from "preact/hooks";
import type { TableView } from "../../api";
import { variantNamed } from "../../app/session";
import common from "../../catalogue/common";
import text from "../../catalogue/table";
import { ask, Button, Dialog, Select } from "../../ui";
import { winKind } from "./narration";

function Resignation({ table, answer }: { table: TableView; answer: (multiple?: number) => void }) {
  const [multiple, setMultiple] = useState(1);
  const { position, cube, gammons_count } = table.game;
  const kinds = variantNamed(position.variant).score_names.slice(0, gammons_count ? undefined : 1);
  const options = kinds.map((_, index) => ({
    value: index + 1,
    label: text.resignOption(winKind(table, index + 1), (index + 1) * cube.value),
  }));
  return (
    <Dialog
      title={text.resignTitle}
      onClose={() => answer()}
      actions={
        <>
          <Button onClick={() => answer()}>{common.cancel}</Button>
          <Button kind="danger" onClick={() => answer(multiple)}>
            {text.resign}
          </Button>
        </>
      }
    >
      <Select
        label={text.resignWhat}
        help={text.resignHelp}
        value={multiple}
        options={options}
        onChange={setMultiple}
      />
    </Dialog>
  );
}

/** Asks what the player offers to lose: 1 for a single game, 2 for a gammon, and so on. */
export const askResignation = (table: TableView) =>
  ask<number>((answer) => <Resignation table={table} answer={answer} />);

export const showKeys = () =>
  ask((close) => (
    <Dialog title={text.keysTitle} onClose={close}>
      <dl class="keys">
        {text.keys.map(([key, meaning]) => (
          <>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
    </Dialog>
  ));
