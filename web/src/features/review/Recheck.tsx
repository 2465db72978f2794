import type { Schemas } from "../../api";
import text, { rolloutNames } from "../../catalogue/review";
import { ask, Button, Dialog } from "../../ui";
import type { Rollout } from "./model";

interface Props {
  /** How many errors and close calls each short rollout has yet to judge. */
  waiting: Schemas["OutcomeView"]["to_recheck"];
  onStart: (depth: Rollout) => void;
}

/** The way to have a review's errors and close calls judged again by a short rollout. */
export function RecheckButton({ waiting, onStart }: Props) {
  const offers = Object.entries(waiting) as [Rollout, number][];
  if (!offers.some(([, count]) => count)) return null;
  const choose = async () => {
    const chosen = await ask<Rollout>((answer) => (
      <Dialog title={text.recheckTitle} onClose={() => answer()}>
        <p class="muted">{text.recheckWhy}</p>
        {offers.map(([depth, count]) => (
          <div key={depth} class="recheck-offer">
            <Button
              kind={depth === "deep" ? "primary" : "plain"}
              disabled={!count}
              onClick={() => answer(depth)}
            >
              {rolloutNames[depth]}
            </Button>
            <span class="muted small">{text.recheckOffer(depth, count)}</span>
          </div>
        ))}
      </Dialog>
    ));
    if (chosen) onStart(chosen);
  };
  return (
    <Button small onClick={choose}>
      {text.recheck}
    </Button>
  );
}
