import { Fragment } from "preact";
import { type TableView, useLoad } from "../../api";
import { SIDES } from "../../board";
import text from "../../catalogue/fairness";
import { ask, Dialog, Icon, Notice, Spinner } from "../../ui";
import { nameOf } from "../table/narration";
import { check, type Finding, keptCommitment, keptSeed } from "./check";

const ICONS = { true: "check", false: "close", null: "eye" } as const;

/** The check of a match's dice, once it is over. */
export function useCheck(table: TableView) {
  const over = table.status === "over";
  const { data, error } = useLoad(async () => (over ? check(table) : null), [table.id, over]);
  const passed = data?.every(({ holds }) => holds !== false);
  // Without a commitment seen beforehand, the server's word is checked only against itself.
  const good = keptCommitment(table) ? text.passed : text.consistent;
  return { findings: data, error, passed, verdict: data && (passed ? good : text.failed) };
}

function Findings({ findings }: { findings: Finding[] }) {
  return (
    <ul class="findings">
      {findings.map(({ holds, words }) => (
        <li key={words} data-holds={String(holds)}>
          <Icon name={ICONS[`${holds}`]} />
          {words}
        </li>
      ))}
    </ul>
  );
}

function Figures({ table }: { table: TableView }) {
  const { secret, seeds } = table.dice ?? {};
  const figures = [
    [text.commitment, keptCommitment(table) ?? table.dice?.commitment],
    [text.secret, secret],
    ...(seeds
      ? SIDES.map((side) => [text.seedOf(nameOf(table, side)), seeds[side]])
      : [[text.seed, keptSeed(table) ?? table.dice?.own_seed]]),
  ].filter(([, value]) => value);
  return (
    <dl class="dice-figures">
      {figures.map(([label, value], index) => (
        <Fragment key={index}>
          <dt class="muted small">{label}</dt>
          <dd>
            <code>{value}</code>
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** Only hex goes into a command that somebody may paste into a shell. */
function commandFor(table: TableView): string {
  const kept = { commitment: keptCommitment(table), seed: keptSeed(table) };
  const options = Object.entries(kept).filter(([, value]) => /^[0-9a-f]+$/.test(value ?? ""));
  return text.command(options.map(([name, value]) => `--${name} ${value}`).join(" "));
}

function DiceDialog({ table, onClose }: { table: TableView; onClose: () => void }) {
  const { findings, error, verdict } = useCheck(table);
  const over = table.status === "over";
  return (
    <Dialog title={verdict ?? text.title} onClose={onClose}>
      {findings && <Findings findings={findings} />}
      {error && <Notice tone="danger">{error}</Notice>}
      {over && !findings && !error && <Spinner label={text.checking} />}
      {!over && <p>{`${text.before} ${text.later}`}</p>}
      <Figures table={table} />
      {over && table.mine.length > 0 && (
        <p class="muted small">
          {text.independent} <code class="dice-command">{commandFor(table)}</code>
        </p>
      )}
      <p class="muted small">{text.limit}</p>
    </Dialog>
  );
}

export const showDice = (table: TableView) =>
  ask((close) => <DiceDialog table={table} onClose={() => close()} />);
