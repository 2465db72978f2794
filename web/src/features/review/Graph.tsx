import { other, type Side } from "../../board";
import text, { percent } from "../../catalogue/review";
import { isError, type Numbered, type Review } from "./model";

interface Props {
  review: Review;
  lines: readonly Numbered[];
  viewer: Side;
  at: number;
  onGo: (number: number) => void;
}

/** Winning chances through the match: the viewer's share below the line, the other's above. */
export function Graph({ review, lines, viewer, at, onGo }: Props) {
  const { players, length } = review.heading;
  const span = Math.max(review.total - 1, 1);
  const x = (number: number) => (100 * number) / span;
  const chance = (line: Numbered) => (viewer === 0 ? line.win_chance : 1 - line.win_chance);
  const y = (line: Numbered) => 100 * (1 - chance(line));
  const curve = lines.map((line) => `${x(line.number).toFixed(2)},${y(line).toFixed(2)}`).join(" ");
  const end = x(lines.length - 1);
  const starts = lines.filter((line) => line.number && line.game !== lines[line.number - 1]?.game);
  const current = lines[at];
  const title = text.graph(players[viewer] ?? "", length > 0);
  return (
    <figure class="graph">
      <figcaption class="row spread small muted">
        <span>{title}</span>
        {current && <b class="numeric">{percent(chance(current))}</b>}
      </figcaption>
      <div class="graph-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon class={`share-${other(viewer)}`} points={`0,0 ${curve} ${end},0`} />
          <polygon class={`share-${viewer}`} points={`0,100 ${curve} ${end},100`} />
          <path d={`M0 50H100${starts.map((line) => `M${x(line.number - 0.5)} 0V100`).join("")}`} />
          {current && <path class="graph-cursor" d={`M${x(at)} 0V100`} />}
        </svg>
        <input
          type="range"
          aria-label={title}
          aria-valuetext={current && percent(chance(current))}
          max={span}
          value={at}
          onPointerUp={(event) => event.currentTarget.blur()} // so that the page’s keys work
          onInput={(event) => onGo(Math.min(event.currentTarget.valueAsNumber, lines.length - 1))}
        />
        {lines.filter(isError).map((line) => {
          const label = text.mark(players[line.player] ?? "", line);
          return (
            <button
              key={line.number}
              type="button"
              tabIndex={-1}
              class={`graph-mark graph-${line.severity}`}
              style={{ left: `${x(line.number)}%`, top: `${y(line)}%` }}
              title={label}
              aria-label={label}
              onClick={() => onGo(line.number)}
            />
          );
        })}
      </div>
    </figure>
  );
}
