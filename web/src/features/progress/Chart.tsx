import type { Schemas } from "../../api";
import { link } from "../../app/router";
import text from "../../catalogue/progress";

type Rated = Schemas["RatedMatch"];

const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];
const MOST_TICKS = 5;

/** Round figures from 0 up. One wild short game is pinned to the top, not given the whole scale. */
function ticksFor(matches: readonly Rated[]): number[] {
  const trend = Math.max(...matches.map((match) => match.recent_pr));
  const worst = Math.min(Math.max(...matches.map((match) => match.total.pr ?? 0)), 3 * trend);
  const step = STEPS.find((size) => size * MOST_TICKS >= worst) ?? 1000;
  return Array.from({ length: Math.max(Math.ceil(worst / step), 1) + 1 }, (_, n) => n * step);
}

/** A dot for each match in the order played, and a line for the PR over the last five. */
export function Chart({ matches }: { matches: readonly Rated[] }) {
  const ticks = ticksFor(matches);
  const top = ticks.at(-1) ?? 1;
  const x = (index: number) => (100 * (index + 0.5)) / matches.length;
  const y = (pr: number) => 100 * (1 - Math.min(pr / top, 1));
  const dates = new Set([matches[0], matches.at(-1)].map((match) => match && text.date(match)));
  return (
    <figure class="pr-chart">
      <div class="pr-plot">
        {ticks.map((tick) => (
          <div key={tick} class="pr-tick numeric" style={{ top: `${y(tick)}%` }}>
            <span>{tick}</span>
          </div>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polyline points={matches.map((each, n) => `${x(n)},${y(each.recent_pr)}`).join(" ")} />
        </svg>
        {matches.map((match, index) => (
          <a
            key={index}
            class="pr-dot"
            href={link(`/review/${match.match_id}`)}
            title={text.point(match)}
            style={{ left: `${x(index)}%`, top: `${y(match.total.pr ?? 0)}%` }}
          >
            <span class="unseen">{text.point(match)}</span>
          </a>
        ))}
      </div>
      <figcaption class="row spread muted small">
        {[...dates].map((date) => (
          <span key={date}>{date}</span>
        ))}
      </figcaption>
    </figure>
  );
}
