import type { DraftProps } from "../../app/feature";
import { variantNamed, variants } from "../../app/session";
import text from "../../catalogue/play";
import { Field, Segmented, Select, Switch } from "../../ui";
import { type DraftRules, forGame, forLength, LONGEST_MATCH } from "./draft";

const LENGTHS = Array.from({ length: LONGEST_MATCH }, (_, index) => index + 1);
const AUTOMATIC_DOUBLES = [0, 1, 2, 3];

function rulesOf({ draft, update }: DraftProps) {
  const rules = draft.rules ?? {};
  return { rules, change: (change: DraftRules) => update({ rules: { ...rules, ...change } }) };
}

/** Which game, and for how long. */
export function Terms(props: DraftProps) {
  const { rules } = rulesOf(props);
  return (
    <div class="pair">
      <Select
        label={text.game}
        value={rules.variant ?? ""}
        options={variants.value.map(({ name, title }) => ({ value: name, label: title }))}
        onChange={(variant) => props.update({ rules: forGame(rules, variant) })}
      />
      <Select
        label={text.length}
        value={rules.length ?? 0}
        options={[0, ...LENGTHS].map((value) => ({ value, label: text.lengthOption(value) }))}
        onChange={(length) => props.update({ rules: forLength(rules, length) })}
      />
    </div>
  );
}

export function Stake(props: DraftProps) {
  const { rules, change } = rulesOf(props);
  return (
    <Field label={text.stake} help={text.stakeHelp}>
      <input
        type="number"
        required
        min="0"
        max="1000000"
        step="0.01"
        inputMode="decimal"
        value={rules.stake}
        onInput={(event) => change({ stake: event.currentTarget.value })}
      />
    </Field>
  );
}

/** The rules of the cube that players agree on. */
export function CubeOptions(props: DraftProps) {
  const { rules, change } = rulesOf(props);
  const option = (name: keyof typeof text.options, also: DraftRules = {}) => (
    <Switch
      {...text.options[name]}
      checked={rules[name] ?? false}
      onChange={(on) => change({ [name]: on, ...also })}
    />
  );
  if (!variantNamed(rules.variant).cube) return null;
  if (rules.length) return option("crawford");
  return (
    <>
      {option("jacoby")}
      {option("beavers", { raccoons: false })}
      {rules.beavers && option("raccoons")}
      <Segmented
        {...text.automaticDoubles}
        value={rules.automatic_doubles ?? 0}
        options={AUTOMATIC_DOUBLES.map((value) => ({ value, label: text.upTo(value) }))}
        onChange={(automatic_doubles) => change({ automatic_doubles })}
      />
    </>
  );
}
