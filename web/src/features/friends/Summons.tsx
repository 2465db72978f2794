import { signal } from "@preact/signals";
import { api, call, type Schemas, usePoll } from "../../api";
import { address, link } from "../../app/router";
import { me } from "../../app/session";
import common from "../../catalogue/common";
import text from "../../catalogue/friends";
import { brief } from "../../catalogue/table";
import { Button } from "../../ui";

const POLL_MS = 2500;
/** A server's busiest pages are its tables, and whoever sits at one is not waiting for another. */
const POLL_AT_TABLE_MS = 10_000;
const MOST_SHOWN = 2;

const dismissed = signal<string[]>([]);

const keyOf = ({ table_id, reason }: Schemas["SummonsView"]) => `${table_id} ${reason}`;

async function listSummons() {
  const all = await call(api.GET("/api/v1/summons"));
  // One that has passed is shown again if it comes back.
  dismissed.value = dismissed.value.filter((key) => all.map(keyOf).includes(key));
  return all;
}

function Notices({ player }: { player: string }) {
  const { path } = address.value;
  const interval = path.startsWith("/table/") ? POLL_AT_TABLE_MS : POLL_MS;
  const { data = [] } = usePoll(listSummons, [player, path], interval);
  const shown = data.filter(
    (each) => path !== `/table/${each.table_id}` && !dismissed.value.includes(keyOf(each)),
  );
  return (
    <>
      {shown.slice(0, MOST_SHOWN).map((each) => (
        <div key={keyOf(each)} class="summons notice tone-brass" role="alert">
          <span>{text.summons[each.reason](brief(each.opponent))}</span>
          <Button kind="primary" small href={link(`/table/${each.table_id}`)}>
            {text.toTable}
          </Button>
          <Button
            kind="quiet"
            small
            icon="close"
            label={common.close}
            onClick={() => {
              dismissed.value = [...dismissed.value, keyOf(each)];
            }}
          />
        </div>
      ))}
    </>
  );
}

/** Tells a player on any page that a friend or a clock waits for them at a table. */
export function Summons() {
  const player = me.value?.player;
  return player ? <Notices player={player.id} /> : null;
}
