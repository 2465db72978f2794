import { api, attempt, call } from "../../api";
import type { Side } from "../../board";
import text, { rating } from "../../catalogue/review";
import { Badge, Button } from "../../ui";
import type { Review } from "./model";

interface Props {
  review: Review;
  side: Side;
  /** Goes to this player's next blunder, or next smaller error. */
  onNext: (severity: "blunder" | "error") => void;
  onClaimed: () => void;
}

export function PlayerCard({ review, side, onNext, onClaimed }: Props) {
  const { heading, mine, sides } = review;
  const [name = "", summary] = [heading.players[side], sides[side]];
  if (!summary) return null;
  const { pr, blunders, errors } = summary.total;
  const claim = () =>
    attempt(call(api.POST("/api/v1/progress/names", { body: { name, is_mine: true } }))).then(
      onClaimed,
    );
  return (
    <section class="player-card" aria-label={name}>
      <div class="player-name">
        <span class={`pebble stone-${side}`} />
        <h3>{name}</h3>
        {mine.includes(side) && <Badge tone="accent">{text.you}</Badge>}
      </div>
      <div class="row spread">
        <p class="player-pr" title={text.prWhy}>
          <b>{rating(pr)}</b> <span class="eyebrow">{text.pr}</span>
        </p>
        {heading.seat === null && mine.length === 0 && (
          <Button small onClick={claim}>
            {text.claim}
          </Button>
        )}
      </div>
      <div class="player-counts small">
        <button
          type="button"
          class="count-blunder"
          disabled={!blunders}
          onClick={() => onNext("blunder")}
        >
          {text.blunders(blunders)}
        </button>
        <button
          type="button"
          class="count-error"
          disabled={errors === blunders}
          onClick={() => onNext("error")}
        >
          {text.errors(errors - blunders)}
        </button>
        <span class="muted">{text.luck(summary.luck)}</span>
      </div>
    </section>
  );
}
