import { useEffect, useRef } from "preact/hooks";
import { api, call, type Schemas, useLoad } from "../../api";
import type { PageProps } from "../../app/feature";
import { link } from "../../app/router";
import text from "../../catalogue/practice";
import { themes } from "../../catalogue/review";
import { Button, Empty, Notice, Page, Spinner } from "../../ui";
import { Puzzle } from "./Puzzle";

type Practice = Schemas["PracticeView"];
type Theme = Schemas["Theme"];

const THEMES = Object.keys(themes) as Theme[];
const LONGEST_WAIT_MS = 3_600_000;

function Kinds({ practice, theme }: { practice: Practice; theme?: Theme }) {
  const stocked = THEMES.filter((each) => practice.themes[each]);
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    const current = strip.current?.querySelector("[aria-current]");
    current?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [theme]);
  return (
    <nav ref={strip} class="kinds" aria-label={text.kinds}>
      {[undefined, ...stocked].map((each) => (
        <a
          key={each}
          href={link("/practice", each && { theme: each })}
          aria-current={each === theme || undefined}
        >
          {each ? themes[each] : text.all}
          <b class="numeric">{(each ? practice.themes[each] : practice.everything)?.ready}</b>
        </a>
      ))}
    </nav>
  );
}

function NothingDue({ practice, theme }: { practice: Practice; theme?: Theme }) {
  if (practice.next_due === null) {
    return (
      <Empty title={practice.everything.total ? text.noneOfKind : text.none}>
        <p class="practice-help">{text.noneWhy}</p>
        <Button href={link("/matches")}>{text.toMatches}</Button>
      </Empty>
    );
  }
  return (
    <Empty title={text.caughtUp}>
      <p>{text.nextDue(practice.next_due)}</p>
      <Button href={link("/practice", { ...(theme && { theme }), early: 1 })}>{text.early}</Button>
    </Empty>
  );
}

export function PracticePage({ query }: PageProps) {
  const theme = THEMES.find((each) => each === query.get("theme"));
  const early = query.has("early");
  const load = () => call(api.GET("/api/v1/puzzles", { params: { query: { theme, early } } }));
  const { data: practice, error, reload } = useLoad(load, [theme, early]);
  const puzzle = practice?.puzzle;

  useEffect(() => {
    if (puzzle || !practice?.next_due) return;
    const wait = Math.max(1000 * practice.next_due - Date.now(), 5000);
    const timer = setTimeout(reload, Math.min(wait, LONGEST_WAIT_MS));
    return () => clearTimeout(timer);
  }, [practice]);

  const hasPuzzles = practice && practice.everything.total > 0;
  const deck = `api/v1/puzzles/deck.apkg${theme ? `?theme=${theme}` : ""}`;
  const actions = hasPuzzles && (
    <>
      <Kinds practice={practice} theme={theme} />
      <Button small icon="download" href={deck} download>
        {text.anki}
      </Button>
    </>
  );
  return (
    <div class="practice">
      <Page title={text.practice} actions={actions}>
        {error && <Notice tone="danger">{error}</Notice>}
        {!practice && !error && <Spinner />}
        {practice && !puzzle && <NothingDue practice={practice} theme={theme} />}
        {puzzle && (
          <Puzzle key={`${puzzle.id} ${puzzle.attempts}`} puzzle={puzzle} onNext={reload} />
        )}
      </Page>
    </div>
  );
}
