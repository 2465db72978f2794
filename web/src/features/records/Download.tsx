import { api, attempt, call, useLoad } from "../../api";
import text from "../../catalogue/records";
import { ask, Button, Dialog, Icon, Notice, save } from "../../ui";

type Format = "mat" | "sgf" | "json";

async function download(id: string, format: Format): Promise<boolean> {
  const request = api.GET("/api/v1/matches/{match_id}/file", {
    params: { path: { match_id: id }, query: { format } },
    parseAs: "blob",
  });
  const file = await attempt(call(request));
  if (!file) return false;
  const [, name = ""] =
    (await request).response.headers.get("content-disposition")?.split("''") ?? [];
  // As text, a browser would put ".txt" after a name that ends in ".mat".
  save(new Blob([file], { type: "application/octet-stream" }), decodeURIComponent(name));
  return true;
}

function Formats({ id, close }: { id: string; close: () => void }) {
  const params = { path: { match_id: id } };
  const load = () => call(api.GET("/api/v1/matches/{match_id}/formats", { params }));
  const { data: formats, error } = useLoad(load, [id]);
  return (
    <Dialog title={text.downloadTitle} onClose={close}>
      {error && <Notice tone="danger">{error}</Notice>}
      <div class="formats">
        {formats?.map((format) => (
          <button
            key={format}
            type="button"
            onClick={async () => (await download(id, format)) && close()}
          >
            <b>{text.files[format]?.[0]}</b>
            <span class="muted small">{text.files[format]?.[1]}</span>
            <Icon name="download" />
          </button>
        ))}
      </div>
      {formats?.length === 1 && <p class="muted small">{text.onlyJson}</p>}
      {formats?.length === 2 && <p class="muted small">{text.noMat}</p>}
    </Dialog>
  );
}

export function DownloadButton({ id, compact }: { id: string; compact?: boolean }) {
  const open = () => ask<void>((answer) => <Formats id={id} close={answer} />);
  return compact ? (
    <Button kind="quiet" small icon="download" label={text.download} onClick={open} />
  ) : (
    <Button icon="download" onClick={open}>
      {text.download}
    </Button>
  );
}
