import { useState } from "preact/hooks";
import hint from "../../catalogue/hint";
import text, { percent, signed } from "../../catalogue/review";
import { Button } from "../../ui";
import type { Choice, Decision } from "./model";

const SHOWN_AT_FIRST = 4;
const CUBE_ROWS = ["no_double", "double_take", "double_pass"] as const;

interface Props {
  decision: Decision;
  chosen?: Choice;
  onChoose: (choice: Choice | undefined) => void;
}

function Row({ decision, choice, chosen, onChoose }: Props & { choice: Choice }) {
  const [best = choice] = decision.choices;
  const { chances } = choice;
  const isChosen = choice.text === chosen?.text;
  const key = choice === best ? "key-best" : choice.is_played ? "key-played" : undefined;
  return (
    <tr class={key}>
      <td>
        {choice.steps.length ? (
          <button
            type="button"
            aria-pressed={isChosen}
            onClick={() => onChoose(isChosen ? undefined : choice)}
          >
            {choice.text}
          </button>
        ) : (
          text.choice(choice.text)
        )}
        {choice.is_played && <span class="unseen">{text.played}</span>}
        {choice.plies < best.plies && <span class="depth muted">{text.depth(choice.plies)}</span>}
      </td>
      <td class="numeric muted">{chances && percent(chances.win)}</td>
      <td class="numeric muted">{chances && text.gammons(chances)}</td>
      <td class="numeric muted">{signed(choice.equity)}</td>
      <td class="numeric">{choice !== best && signed(choice.equity - best.equity)}</td>
    </tr>
  );
}

/** The ranked alternatives. Choosing a play draws it on the board. */
export function Choices(props: Props) {
  const { choices, cube } = props.decision;
  const [all, setAll] = useState(false);
  const shown = choices.filter((choice, rank) => all || rank < SHOWN_AT_FIRST || choice.is_played);
  return (
    <div class="choices">
      <table class="table compact">
        <thead>
          <tr>
            <th>{text.columns.choice}</th>
            <th class="numeric">{text.columns.wins}</th>
            <th class="numeric" title={text.gammonsWhy}>
              {text.columns.gammons}
            </th>
            <th class="numeric">{text.columns.equity}</th>
            <th class="numeric">{text.lossColumn}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((choice) => (
            <Row key={choice.text} {...props} choice={choice} />
          ))}
        </tbody>
      </table>
      {shown.length < choices.length && (
        <Button kind="quiet" small onClick={() => setAll(true)}>
          {text.showAll(choices.length)}
        </Button>
      )}
      {cube && (
        <dl class="cube-equities" aria-label={text.forDoubler} title={text.forDoubler}>
          {CUBE_ROWS.map((row) => (
            <div key={row}>
              <dt>{hint.cubeRows[row]}</dt>
              <dd class="numeric">{signed(cube[row])}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
