import { api, call, type Schemas, usePoll } from "../../api";
import { link } from "../../app/router";
import text from "../../catalogue/friends";
import table from "../../catalogue/table";
import { Badge, Button, Empty, Notice, Page } from "../../ui";
import { Terms } from "./Terms";

const REFRESH_MS = 3000;

const readLobby = () =>
  Promise.all([call(api.GET("/api/v1/lobby")), call(api.GET("/api/v1/lobby/matches"))]);

function OpenSeat(props: Schemas["InvitationView"]) {
  const { invitation, host, host_present, settings, table_id } = props;
  return (
    <article class="card stack">
      <div class="lobby-host">
        <h2>
          <bdi>{host}</bdi>
        </h2>
        <Badge tone={host_present ? "accent" : "plain"}>
          {host_present ? text.here : text.away}
        </Badge>
      </div>
      <Terms settings={settings} />
      <Button href={link(`/join/${invitation}`)}>{table_id ? text.yours : text.join}</Button>
    </article>
  );
}

function InPlay({ table_id, watch_key, names, score, settings }: Schemas["WatchableView"]) {
  return (
    <article class="card stack">
      <div class="lobby-host">
        <h3>{table.versus(...(names as [string, string]))}</h3>
        <b class="numeric">{score.join("–")}</b>
      </div>
      <Terms settings={settings} />
      <Button icon="eye" href={link(`/table/${table_id}`, { watch: watch_key })}>
        {text.watch}
      </Button>
    </article>
  );
}

export function Lobby() {
  const { data, error } = usePoll(readLobby, [], REFRESH_MS);
  const [seats, matches = []] = data ?? [];
  const open = (
    <Button kind="primary" icon="plus" href={link("/", { opponent: "friend", listed: "true" })}>
      {text.openTable}
    </Button>
  );
  const presentFirst = (seats ?? []).toSorted((a, b) => +b.host_present - +a.host_present);
  return (
    <Page title={text.lobby} lead={text.lobbyLead} actions={open}>
      {error && <Notice tone="danger">{error}</Notice>}
      {seats?.length === 0 && <Empty title={text.lobbyEmpty}>{text.lobbyEmptyHelp}</Empty>}
      {presentFirst.length > 0 && (
        <div class="lobby">
          {presentFirst.map((seat) => (
            <OpenSeat key={seat.invitation} {...seat} />
          ))}
        </div>
      )}
      {matches.length > 0 && (
        <section class="stack" aria-label={text.inPlay}>
          <h2 class="eyebrow">{text.inPlay}</h2>
          <div class="lobby">
            {matches.map((match) => (
              <InPlay key={match.table_id} {...match} />
            ))}
          </div>
        </section>
      )}
    </Page>
  );
}
