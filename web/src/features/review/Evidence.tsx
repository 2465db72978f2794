import { useEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../../api";
import text, { signed } from "../../catalogue/review";
import { Tabs } from "../../ui";
import { Choices } from "./Choices";
import type { Choice, Decision } from "./model";
import { Replies } from "./Replies";

type Sheet = Schemas["RolloutSheet"];
type Tab = keyof typeof text.evidence;

function Rollout({ sheet, played }: { sheet: Sheet; played: string }) {
  const [best] = sheet.choices;
  return (
    <table class="table compact rollout">
      <thead>
        <tr>
          <th>{text.rollout(sheet.games, sheet.wanted)}</th>
          <th class="numeric">{text.columns.equity}</th>
          <th class="numeric">{text.marginWhy}</th>
        </tr>
      </thead>
      <tbody>
        {sheet.choices.map((choice) => (
          <tr
            key={choice.text}
            class={choice === best ? "key-best" : choice.text === played ? "key-played" : undefined}
          >
            <td>{text.choice(choice.text)}</td>
            <td class="numeric">{signed(choice.equity)}</td>
            <td class="numeric muted">{choice.error ? text.margin(choice.error) : null}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  decision: Decision;
  /** The mistake whose replies are shown, if not `decision`. */
  mistake?: Decision;
  rollout?: Sheet | null;
  chosen?: Choice;
  onChoose: (choice: Choice | undefined) => void;
}

/** The numbers behind a verdict. A rollout that is under way comes to the front. */
export function Evidence({ decision, mistake = decision, rollout, chosen, onChoose }: Props) {
  const [wanted, setTab] = useState<Tab>("choices");
  const isRolling = Boolean(rollout && rollout.games < rollout.wanted);
  useEffect(() => {
    if (rollout) setTab("rollout");
  }, [isRolling, Boolean(rollout)]);
  const offered = { choices: true, replies: mistake.replies.length > 0, rollout };
  const keys = (Object.keys(offered) as Tab[]).filter((key) => offered[key]);
  const tab = offered[wanted] ? wanted : "choices";
  const box = useRef<HTMLDivElement>(null);
  const show = (key: Tab) => {
    setTab(key);
    requestAnimationFrame(() => box.current?.scrollIntoView({ block: "nearest" }));
  };
  return (
    <div ref={box} class="evidence">
      {keys.length > 1 && (
        <Tabs
          tabs={keys.map((key) => ({ key, label: text.evidence[key] }))}
          current={tab}
          onChange={show}
        />
      )}
      {tab === "choices" && <Choices decision={decision} chosen={chosen} onChoose={onChoose} />}
      {tab === "replies" && <Replies decision={mistake} />}
      {tab === "rollout" && rollout && <Rollout sheet={rollout} played={decision.played} />}
    </div>
  );
}
