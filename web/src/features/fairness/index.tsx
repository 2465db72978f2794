import type { Feature, TableProps } from "../../app/feature";
import text from "../../catalogue/fairness";
import { Button } from "../../ui";
import { showDice, useCheck } from "./DiceDialog";
import { witness } from "./witness";
import "./fairness.css";

function Verdict({ table }: TableProps) {
  const { error, passed, verdict } = useCheck(table);
  return (
    <div class="dice-verdict">
      <Button
        kind={passed === false ? "danger" : "quiet"}
        small
        icon="shield"
        onClick={() => showDice(table)}
      >
        {verdict ?? (error ? text.title : text.checking)}
      </Button>
    </div>
  );
}

export default {
  onTable: witness,
  slots: {
    matchEnd: (props) => props.table.dice && <Verdict {...props} />,
    tableActions: ({ table }) =>
      table.dice && (
        <Button
          kind="quiet"
          small
          icon="shield"
          label={text.title}
          onClick={() => showDice(table)}
        />
      ),
  },
} satisfies Feature;
