import { useState } from "preact/hooks";
import { reason } from "../../api";
import type { DraftProps } from "../../app/feature";
import { Slot } from "../../app/registry";
import { SIDES } from "../../board";
import board from "../../catalogue/board";
import text from "../../catalogue/play";
import { Button, Notice, Segmented, Switch } from "../../ui";
import { against, openTable, opponents, rememberDraft } from "./draft";
import { CubeOptions, Stake, Terms } from "./Terms";

interface Props extends DraftProps {
  replace: (draft: DraftProps["draft"]) => void;
}

export function NewMatch({ draft, update, replace }: Props) {
  const [problem, setProblem] = useState<string | null>(null);
  const [opening, setOpening] = useState(false);
  const opponent = opponents().find(({ kind }) => kind === draft.opponent);
  const form = { draft, update };

  async function submit(event: Event) {
    event.preventDefault();
    setOpening(true);
    try {
      await openTable(draft);
      rememberDraft(draft);
    } catch (error) {
      setOpening(false);
      setProblem(reason(error));
    }
  }

  return (
    <form class="new-match card stack" onSubmit={submit}>
      <h1>{draft.start ? text.fromPosition : text.newMatch}</h1>
      <Segmented
        label={text.opponent}
        value={opponent}
        options={opponents().map((value) => ({ value, label: value.label }))}
        onChange={(chosen) => replace(against(draft, chosen))}
      />
      {opponent?.fields && <opponent.fields {...form} />}
      {draft.start ? <p class="muted small">{text.startHelp}</p> : <Terms {...form} />}
      {!draft.rules?.length && !draft.start && <Stake {...form} />}
      {draft.opponent !== "local" && (
        <Segmented
          label={text.colour}
          value={draft.side ?? 0}
          options={SIDES.map((value) => ({ value, label: board.colours[value] }))}
          onChange={(side) => update({ side })}
        />
      )}
      <Slot name="newMatchFields" props={form} />
      <details open={draft.physical_dice || undefined}>
        <summary>{text.more}</summary>
        <div class="stack">
          {draft.opponent !== "friend" && (
            <Switch
              {...text.physicalDice}
              checked={draft.physical_dice ?? false}
              onChange={(physical_dice) => update({ physical_dice })}
            />
          )}
          {!draft.start && <CubeOptions {...form} />}
        </div>
      </details>
      {problem && <Notice tone="danger">{problem}</Notice>}
      <Button kind="primary" type="submit" class="new-match-start" disabled={opening}>
        {opponent?.action ?? text.start}
      </Button>
    </form>
  );
}
