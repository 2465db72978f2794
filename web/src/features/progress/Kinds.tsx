import type { Schemas } from "../../api";
import { link } from "../../app/router";
import text from "../../catalogue/progress";
import { rating, themes } from "../../catalogue/review";
import { Button } from "../../ui";

type Progress = Schemas["ProgressView"];
type Theme = Schemas["Theme"];

/** Even when none is due, the link should lead to a puzzle. */
const practiceLink = (theme: Theme, stock: Schemas["Stock"]) =>
  link("/practice", { theme, ...(stock.ready ? {} : { early: 1 }) });

export function Weakest({ progress }: { progress: Progress }) {
  const { weakest, total } = progress;
  const tally = weakest && progress.themes[weakest];
  if (!tally) return null;
  const stock = progress.puzzles[weakest];
  return (
    <section class="weakest row spread">
      <div>
        <p class="eyebrow">{text.weakest}</p>
        <h2>{themes[weakest]}</h2>
        <p class="small">{text.weakestWhy(tally.loss / total.loss, tally)}</p>
      </div>
      {stock ? (
        <Button kind="primary" href={practiceLink(weakest, stock)}>
          {text.practise(weakest, stock.total)}
        </Button>
      ) : (
        <p class="muted small">{text.noPuzzles}</p>
      )}
    </section>
  );
}

/** Loss by kind of position, the costliest first. */
export function Kinds({ progress }: { progress: Progress }) {
  const rows = (Object.entries(progress.themes) as [Theme, Schemas["TallyView"]][]).toSorted(
    ([, a], [, b]) => b.loss - a.loss,
  );
  const most = rows[0]?.[1].loss || 1;
  return (
    <table class="table loss-by-kind">
      <thead>
        <tr>
          <th>{text.columns.kind}</th>
          <th>{text.columns.loss}</th>
          <th class="numeric">{text.columns.counted}</th>
          <th class="numeric">{text.columns.pr}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([theme, { loss, counted, pr }]) => {
          const stock = progress.puzzles[theme];
          return (
            <tr key={theme} class={theme === progress.weakest ? "is-weakest" : undefined}>
              <td>
                {stock ? (
                  <a href={practiceLink(theme, stock)} title={text.practise(theme, stock.total)}>
                    {themes[theme]}
                  </a>
                ) : (
                  themes[theme]
                )}
              </td>
              <td>
                <span class="loss-bar" style={{ "--share": loss / most }} />
                {loss.toFixed(2)}
              </td>
              <td class="numeric muted">{counted}</td>
              <td class="numeric">{rating(pr)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
