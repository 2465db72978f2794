import { useState } from "preact/hooks";
import { api, attempt, call, type Schemas, useLoad } from "../../api";
import { link } from "../../app/router";
import { isStandard, variantNamed } from "../../app/session";
import { Board } from "../../board";
import text from "../../catalogue/records";
import table from "../../catalogue/table";
import { Badge, Button, confirm, Notice } from "../../ui";
import { DownloadButton } from "./Download";
import { revision } from "./importing";
import { OdditiesButton } from "./Oddities";

type Match = Schemas["ImportedMatch"];

const PAGE = 50;

export const addressOf = ({ id, position_id, position }: Match) =>
  position_id
    ? link("/editor", { id: position_id, variant: position.variant })
    : link(`/replay/${id}`);

/** The game, the length, the event and the day, in one line. */
export function about(match: Omit<Match, "id"> & { began?: number | null }): string {
  const { variant, length, event, round, site } = match;
  const game = !isStandard(variant) && table.shortTitle(variantNamed(variant).title);
  const parts = [game, text.terms(length), event || site, round, text.dayOf(match)];
  return parts.filter(Boolean).join(" · ");
}

function Standing({ match }: { match: Match }) {
  if (match.position_id) return <Badge>{text.position}</Badge>;
  const isOpen = match.length > 0 && match.winner === null;
  return (
    <>
      <b class="numeric">{match.score.join("–")}</b>
      {isOpen && <Badge>{text.unfinished}</Badge>}
      {match.oddities > 0 && <OdditiesButton id={match.id} count={match.oddities} />}
    </>
  );
}

function Row({ match }: { match: Match }) {
  const [white = "", black = ""] = match.players;

  async function remove() {
    if (!(await confirm(text.confirmDelete))) return;
    const params = { path: { match_id: match.id } };
    await attempt(call(api.DELETE("/api/v1/imports/{match_id}", { params })));
    revision.value += 1;
  }

  return (
    <article class="match card" data-import={match.id}>
      <div class="match-board" aria-hidden="true">
        <Board
          position={match.position}
          variant={variantNamed(match.position.variant)}
          numbers="none"
        />
      </div>
      <div class="match-words">
        <a href={addressOf(match)}>{table.versus(white, black)}</a>
        <span class="muted small import-about">{about(match)}</span>
      </div>
      <div class="match-standing">
        <Standing match={match} />
      </div>
      <div class="match-actions row">
        {!match.position_id && (
          <Button small icon="chart" href={link(`/review/${match.id}`)}>
            {text.review}
          </Button>
        )}
        <DownloadButton id={match.id} compact />
        <Button kind="quiet" small icon="trash" label={text.delete} onClick={remove} />
      </div>
    </article>
  );
}

const page = (_: unknown, index: number) =>
  call(api.GET("/api/v1/imports", { params: { query: { limit: PAGE, offset: index * PAGE } } }));

export function Imported() {
  const [length, setLength] = useState(1);
  const load = () => Promise.all(Array.from({ length }, page));
  const { data: pages, error } = useLoad(load, [length, revision.value]);
  if (error) return <Notice tone="danger">{error}</Notice>;
  if (!pages?.[0]?.length) return null;
  return (
    <section class="matches imported" aria-label={text.imported}>
      <h2 class="eyebrow">{text.imported}</h2>
      {pages.flat().map((match) => (
        <Row key={match.id} match={match} />
      ))}
      {pages.at(-1)?.length === PAGE && (
        <Button onClick={() => setLength(length + 1)}>{text.older}</Button>
      )}
    </section>
  );
}
