import { api, call, usePoll } from "../../api";
import { link } from "../../app/router";
import text from "../../catalogue/friends";
import { Badge, Button, Empty, Notice, Page } from "../../ui";
import { Terms } from "./Terms";

const REFRESH_MS = 3000;

export function Lobby() {
  const { data, error } = usePoll(() => call(api.GET("/api/v1/lobby")), [], REFRESH_MS);
  const open = (
    <Button kind="primary" icon="plus" href={link("/", { opponent: "friend" })}>
      {text.openTable}
    </Button>
  );
  const presentFirst = [...(data ?? [])].sort((a, b) => +b.host_present - +a.host_present);
  return (
    <Page title={text.lobby} lead={text.lobbyLead} actions={open}>
      {error && <Notice tone="danger">{error}</Notice>}
      {data?.length === 0 && <Empty title={text.lobbyEmpty}>{text.lobbyEmptyHelp}</Empty>}
      <div class="lobby">
        {presentFirst.map(({ invitation, host, host_present, settings, table_id }) => (
          <article key={invitation} class="card stack">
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
        ))}
      </div>
    </Page>
  );
}
