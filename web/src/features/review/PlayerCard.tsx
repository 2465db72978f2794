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

/** Saying that a side was the player's, or taking that back. */
function Claim({ review, side, onClaimed }: Omit<Props, "onNext">) {
  const { heading, mine, claim_by, status } = review;
  const [name = "", isMine] = [heading.players[side], mine.includes(side)];
  const bySide = claim_by === "side";
  // A side is kept with the review, so it waits until there is one.
  if (!claim_by || (bySide && status !== "done") || (mine.length > 0 && !isMine)) return null;
  async function toggle() {
    const params = { path: { match_id: heading.match_id } };
    const request = bySide
      ? api.POST("/api/v1/reviews/{match_id}/side", {
          params,
          body: { side: isMine ? null : side },
        })
      : api.POST("/api/v1/progress/names", { body: { name, is_mine: !isMine } });
    await attempt(call(request));
    onClaimed();
  }
  const why = bySide ? !isMine && text.claimSideWhy : isMine ? text.disownWhy(name) : text.claimWhy;
  return (
    <span title={why || undefined}>
      <Button
        small
        class={isMine ? "player-disown" : undefined}
        kind={isMine ? "quiet" : "plain"}
        onClick={(event) => event.detail < 2 && toggle()}
      >
        {isMine ? text.disown : text.claim}
      </Button>
    </span>
  );
}

export function PlayerCard({ review, side, onNext, onClaimed }: Props) {
  const { heading, mine, sides } = review;
  const [name = "", summary] = [heading.players[side], sides[side]];
  if (!summary) return null;
  const { pr, blunders, errors } = summary.total;
  const isMine = mine.includes(side);
  const claim = <Claim review={review} side={side} onClaimed={onClaimed} />;
  return (
    <section class="player-card" aria-label={name}>
      <div class="player-name">
        <span class={`pebble stone-${side}`} />
        <h3>{name}</h3>
        {isMine && <Badge tone="accent">{text.you}</Badge>}
        {isMine && claim}
      </div>
      <div class="row spread">
        <p class="player-pr" title={text.prWhy}>
          <b>{rating(pr)}</b> <span class="eyebrow">{text.pr}</span>
        </p>
        {!isMine && claim}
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
