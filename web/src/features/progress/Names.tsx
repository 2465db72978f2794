import { useState } from "preact/hooks";
import { api, attempt, call, type Schemas } from "../../api";
import text from "../../catalogue/progress";
import { Button } from "../../ui";

const SHOWN_AT_FIRST = 12;

interface Props {
  names: readonly Schemas["NameView"][];
  onChange: () => void;
}

export function Names({ names, onChange }: Props) {
  const [all, setAll] = useState(false);
  const shown = names.filter((name, rank) => all || rank < SHOWN_AT_FIRST || name.is_mine);
  const claim = (body: Schemas["Claim"]) =>
    attempt(call(api.POST("/api/v1/progress/names", { body }))).then(onChange);
  if (!names.length) return null;
  return (
    <section class="card stack">
      <div>
        <h2>{text.names}</h2>
        <p class="muted small">{text.namesWhy}</p>
      </div>
      <div class="row">
        {shown.map(({ name, matches, is_mine }) => (
          <label key={name} class="own-name">
            <input
              type="checkbox"
              checked={is_mine}
              onChange={(event) => claim({ name, is_mine: event.currentTarget.checked })}
            />
            <bdi>{name}</bdi>
            <span class="muted small">{text.nameCount(matches)}</span>
          </label>
        ))}
        {shown.length < names.length && (
          <Button kind="quiet" small onClick={() => setAll(true)}>
            {text.allNames(names.length)}
          </Button>
        )}
      </div>
    </section>
  );
}
