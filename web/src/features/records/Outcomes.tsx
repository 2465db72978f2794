import { Refused, type Schemas } from "../../api";
import text from "../../catalogue/records";
import table from "../../catalogue/table";
import { Badge } from "../../ui";
import { addressOf } from "./Imported";
import { type Upload, uploads } from "./importing";
import { nameOf } from "./sending";

function Problem({ sentence }: { sentence: string }) {
  return (
    <li>
      <span class="upload-problem">{sentence}</span>
      <Badge tone="danger">{text.refused}</Badge>
    </li>
  );
}

function Part({ part, source }: { part: Schemas["ImportedPart"]; source: string }) {
  const [white = "", black = ""] = part.players;
  const status = part.is_new ? text.added : part.is_updated ? text.updated : text.known;
  return (
    <li>
      <span>
        <a href={addressOf(part)}>{table.versus(white, black)}</a>
        <span class="muted small"> {source}</span>
      </span>
      <Badge tone={part.is_new || part.is_updated ? "accent" : "plain"}>{status}</Badge>
    </li>
  );
}

function Outcome({ upload: { file, outcome, problem } }: { upload: Upload }) {
  const name = nameOf(file);
  if (problem) return <Problem sentence={problem} />;
  if (!outcome) {
    return (
      <li>
        <span class="muted small">{name}</span>
        <Badge>{text.waiting}</Badge>
      </li>
    );
  }
  const parts = [outcome, ...outcome.others];
  const { assumed_encoding: assumed, is_shortened, refusals } = outcome;
  const source = (index: number) =>
    parts.length > 1 ? text.partOf(name, index + 1, parts.length) : name;
  return (
    <>
      {parts.map((part, index) => (
        <Part key={index} part={part} source={source(index)} />
      ))}
      {refusals.map((refusal, index) => (
        <Problem key={index} sentence={new Refused(refusal).message} />
      ))}
      {assumed && <li class="upload-notice">{text.assumed(name, assumed)}</li>}
      {is_shortened && <li class="upload-notice">{text.shortened(name)}</li>}
    </>
  );
}

/** What became of each match and position in the files that were sent. */
export function Outcomes() {
  const all = uploads.value;
  if (all.length === 0) return null;
  const refused = all.filter(({ problem }) => problem).length;
  const done = refused + all.filter(({ outcome }) => outcome).length;
  const inPart = all.filter(({ outcome }) => outcome?.refusals.length).length;
  return (
    <section>
      <p class="eyebrow" role="status">
        {text.tally(done, all.length, refused, inPart)}
      </p>
      <ul class="uploads">
        {all.map((upload, index) => (
          <Outcome key={index} upload={upload} />
        ))}
      </ul>
    </section>
  );
}
