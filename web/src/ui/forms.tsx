import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Labelled {
  label: string;
  help?: string;
}

/** A label round one `input`, `select` or `textarea`. */
export function Field({ label, help, children }: Labelled & { children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span class="field-label">{label}</span>
      {children}
      {help && <span class="field-help">{help}</span>}
    </label>
  );
}

interface Choice<Value> extends Labelled {
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange: (value: Value) => void;
}

/** One choice among a few, all in view. */
export function Segmented<Value>({ label, help, value, options, onChange }: Choice<Value>) {
  const name = useId();
  return (
    // Not a fieldset: inside a flex column, WebKit counts the height of its legend twice.
    <div class="field" role="radiogroup" aria-labelledby={name}>
      <span id={name} class="field-label">
        {label}
      </span>
      <div class="segments">
        {options.map((option) => (
          <label key={option.label} class="segment">
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {help && <span class="field-help">{help}</span>}
    </div>
  );
}

/** One choice among many. */
export function Select<Value>({ label, help, value, options, onChange }: Choice<Value>) {
  return (
    <Field label={label} help={help}>
      <select
        onChange={(event) => {
          const chosen = options[event.currentTarget.selectedIndex];
          if (chosen) onChange(chosen.value);
        }}
      >
        {options.map((option) => (
          <option key={option.label} selected={option.value === value}>
            {option.label}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function Switch(props: Labelled & { checked: boolean; onChange: (on: boolean) => void }) {
  return (
    <label class="switch">
      <span>
        <span class="field-label">{props.label}</span>
        {props.help && <span class="field-help">{props.help}</span>}
      </span>
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
