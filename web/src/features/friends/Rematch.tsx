import { api, attempt, call, useLoad } from "../../api";
import type { TableProps } from "../../app/feature";
import { navigate } from "../../app/router";
import text from "../../catalogue/friends";
import { Button } from "../../ui";
import { seatsOf } from "./Pause";
import { closeTable } from "./WaitingRoom";

export function Rematch({ table }: TableProps) {
  const { data: next, reload } = useLoad(async () => {
    const params = { path: { table_id: table.rematch_id ?? "" } };
    return table.rematch_id ? call(api.GET("/api/v1/tables/{table_id}", { params })) : null;
  }, [table.rematch_id]);

  async function play() {
    const params = { path: { table_id: table.id } };
    const again = await attempt(call(api.POST("/api/v1/tables/{table_id}/rematch", { params })));
    if (again) navigate(`/table/${again.id}`);
  }

  if (!next || seatsOf(next).own?.seeded) {
    return <Button onClick={play}>{next ? text.toRematch : text.rematch}</Button>;
  }
  return (
    <div class="rematch-offer notice tone-accent" role="status">
      <p>{text.offersRematch(seatsOf(table).opponent?.name ?? "")}</p>
      <div class="row">
        <Button small onClick={() => closeTable(next.id).then(reload)}>
          {text.declineRematch}
        </Button>
        <Button small kind="primary" onClick={play}>
          {text.acceptRematch}
        </Button>
      </div>
    </div>
  );
}
