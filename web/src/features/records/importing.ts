/** The files on their way to the server, which are sent one at a time. */
import { signal } from "@preact/signals";
import { api, call, persist, Refused, reason, type Schemas } from "../../api";
import text from "../../catalogue/records";
import { asBody, nameOf } from "./sending";

type Outcome = Schemas["ImportOutcome"];

export interface Upload {
  file: File;
  outcome?: Outcome;
  problem?: string;
  /** Whether its text is not Unicode, so that the choice of an encoding applies to it. */
  needsEncoding?: boolean;
}

export const uploads = signal<Upload[]>([]);
export const isImporting = signal(false);
/** For the files that are not Unicode. Without one, the server assumes one. */
export const encoding = signal<string | undefined>(undefined);
/** Goes up whenever the list of imported matches has changed. */
export const revision = signal(0);

let queue = Promise.resolve();

async function post(file: File, encoding?: string): Promise<Outcome> {
  const request = { ...(await asBody(file)), params: { query: { name: nameOf(file), encoding } } };
  // The same match is stored once, so a file can be sent again after a cut.
  return persist(() => call(api.POST("/api/v1/imports", request)));
}

/** A file that was read again is still as new as it was the first time. */
function asNewAs(first: Outcome, again: Outcome): Outcome {
  const added = [first, ...first.others].filter((part) => part.is_new).map((part) => part.id);
  const marked = <Part extends Schemas["ImportedPart"]>(part: Part) =>
    added.includes(part.id) ? { ...part, is_new: true } : part;
  return { ...marked(again), others: again.others.map(marked) };
}

async function send(file: File, chosen?: string, earlier?: Outcome): Promise<Upload> {
  let needsEncoding = false;
  try {
    // The choice is held back at first, because it would spoil the names in a Unicode file.
    const outcome = await post(file);
    const first = earlier ? asNewAs(earlier, outcome) : outcome;
    needsEncoding = first.assumed_encoding !== null;
    if (!needsEncoding || !chosen) return { file, outcome: first, needsEncoding };
    return { file, outcome: asNewAs(first, await post(file, chosen)), needsEncoding };
  } catch (error) {
    const namesFile = error instanceof Refused && error.facts?.file;
    const problem = namesFile ? reason(error) : `${nameOf(file)}: ${reason(error)}`;
    return { file, problem, needsEncoding };
  }
}

function enqueue(waiting: [upload: Upload, earlier?: Outcome][]): void {
  const chosen = encoding.value;
  queue = queue.then(async () => {
    for (const [upload, earlier] of waiting) {
      const sent = await send(upload.file, chosen, earlier);
      uploads.value = uploads.value.map((each) => (each === upload ? sent : each));
      if (sent.needsEncoding && isImporting.value && encoding.value !== chosen) readAgain([sent]);
    }
    revision.value += 1;
  });
}

function readAgain(done: Upload[]): void {
  const fresh = new Map(done.map((upload) => [upload, { file: upload.file }]));
  uploads.value = uploads.value.map((each) => fresh.get(each) ?? each);
  enqueue([...fresh].map(([was, upload]) => [upload, was.outcome]));
}

export function importFiles(files: Iterable<File>): void {
  isImporting.value = true;
  const waiting = [...files].map((file) => ({ file }));
  uploads.value = [...uploads.value, ...waiting];
  enqueue(waiting.map((upload) => [upload]));
}

export function chooseEncoding(name: string | undefined): void {
  encoding.value = name;
  if (name) readAgain(uploads.value.filter(({ needsEncoding }) => needsEncoding));
}

export const importText = (words: string) => importFiles([new File([words], text.pasted)]);

export function closeImports(): void {
  isImporting.value = false;
  encoding.value = undefined;
  uploads.value = uploads.value.filter(({ outcome, problem }) => !outcome && !problem);
}
