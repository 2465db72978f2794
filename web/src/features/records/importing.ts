/** The files on their way to the server, which are sent one at a time. */
import { signal } from "@preact/signals";
import { api, call, Refused, reason, type Schemas, UNREACHABLE } from "../../api";
import text from "../../catalogue/records";

const MAX_MEGABYTES = 32;
const MAX_NAME = 300;

export interface Upload {
  name: string;
  outcome?: Schemas["ImportOutcome"];
  problem?: string;
}

export const uploads = signal<Upload[]>([]);
export const isImporting = signal(false);
/** Goes up whenever the list of imported matches has changed. */
export const revision = signal(0);

let queue = Promise.resolve();

async function send(name: string, content: Blob): Promise<Upload> {
  const refused = (why: string) => ({ name, problem: `${name}: ${why}` });
  if (content.size > MAX_MEGABYTES * 2 ** 20) return refused(text.tooLarge(MAX_MEGABYTES));
  const bytes = await content.arrayBuffer().catch(() => null);
  if (!bytes) return refused(text.unreadable);
  const request = api.POST("/api/v1/imports", {
    params: { query: { name } },
    headers: { "Content-Type": "application/octet-stream" },
    body: "",
    bodySerializer: () => bytes,
  });
  try {
    return { name, outcome: await call(request) };
  } catch (error) {
    const isOfFile = error instanceof Refused && error.code !== UNREACHABLE && error.facts?.file;
    return isOfFile ? { name, problem: error.message } : refused(reason(error));
  }
}

export function importFiles(files: Iterable<File>): void {
  isImporting.value = true;
  const waiting = [...files].map((file) => ({
    file,
    upload: { name: file.name.slice(0, MAX_NAME) },
  }));
  uploads.value = [...uploads.value, ...waiting.map(({ upload }) => upload)];
  queue = queue.then(async () => {
    for (const { file, upload } of waiting) {
      const sent = await send(upload.name, file);
      uploads.value = uploads.value.map((each) => (each === upload ? sent : each));
    }
    revision.value += 1;
  });
}

export const importText = (words: string) => importFiles([new File([words], text.pasted)]);

export function closeImports(): void {
  isImporting.value = false;
  uploads.value = uploads.value.filter(({ outcome, problem }) => !outcome && !problem);
}
