import { useState } from "preact/hooks";
import { type TableSummary, useLoad } from "../../api";
import { Slot } from "../../app/registry";
import text from "../../catalogue/play";
import { Button, Empty, Notice, Page } from "../../ui";
import { listTables, MatchRow } from "./MatchRow";

const PAGE = 20;

async function listPages(count: number): Promise<TableSummary[][]> {
  return Promise.all(Array.from({ length: count }, (_, page) => listTables(PAGE, page * PAGE)));
}

function Group(props: { title: string; matches: TableSummary[]; reload: () => void }) {
  if (props.matches.length === 0) return null;
  return (
    <section class="matches" aria-label={props.title}>
      <h2 class="eyebrow">{props.title}</h2>
      {props.matches.map((match) => (
        <MatchRow key={match.id} match={match} reload={props.reload} />
      ))}
    </section>
  );
}

export function Matches() {
  const [count, setCount] = useState(1);
  const { data: pages, error, reload } = useLoad(() => listPages(count), [count]);
  const all = pages?.flat() ?? [];
  return (
    <Page title={text.matches} actions={<Slot name="matchListHeader" props={{ reload }} />}>
      {error && <Notice tone="danger">{error}</Notice>}
      {pages && all.length === 0 && (
        <Empty title={text.noMatches}>
          <p>{text.noMatchesHelp}</p>
          <Button href="#/">{text.newMatch}</Button>
        </Empty>
      )}
      <Group
        title={text.openMatches}
        matches={all.filter((match) => match.status !== "over")}
        reload={reload}
      />
      <Group
        title={text.finishedMatches}
        matches={all.filter((match) => match.status === "over")}
        reload={reload}
      />
      {pages?.at(-1)?.length === PAGE && (
        <Button onClick={() => setCount(count + 1)}>{text.older}</Button>
      )}
      <Slot name="matchListFooter" props={{}} />
    </Page>
  );
}
