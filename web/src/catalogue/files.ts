import type { Wordings } from "../api";

type Wording = Wordings[string];

const count = (fact: unknown) => Number(fact).toLocaleString("en");

/** A fault in a file is told with the file's name and the line, where they are known. */
const placed =
  (wording: Wording): Wording =>
  (facts) => {
    const place = [facts.file, facts.line && `line ${facts.line}`].filter(Boolean).join(", ");
    return place ? `${place}: ${wording(facts)}` : wording(facts);
  };

const FOREIGN: Record<string, string> = {
  bgblitz: "This is BGBlitz’s own format. Open it in BGBlitz and export it as .mat.",
  archive: "This is an archive or an office document. Unpack it, or save the match as plain text.",
  document: "This is a formatted document. Save the match as plain text.",
};

const wordings: Wordings = {
  upload_too_large: ({ limit }) => `The file is more than ${limit} MB, the limit for a match.`,
  upload_unreadable: () => "The browser cannot read this. If it is a folder, drop the files in it.",
  too_many_imports: ({ limit }) =>
    `A guest keeps at most ${count(limit)} imported matches. Delete some first.`,
  foreign_format: ({ format }) => FOREIGN[String(format)] ?? "Barpoint cannot read this format.",
  unknown_encoding: ({ encoding }) => `There is no encoding “${encoding}”.`,
  wrong_encoding: ({ encoding }) => `This text is not in ${encoding}. Choose another encoding.`,
  names_line: ({ example }) => `The players’ names belong here, as in “${example}”.`,
  not_a_position: () => "This is a match, and not one position. Import it under Matches.",

  no_id: () => "This text holds no XGID, GNU Backgammon ID, OGID or Snowie position.",
  several_positions: (facts) => `That holds ${facts.count} positions. Give one of them.`,
  text_too_long: ({ limit }) => `Text that holds an ID is at most ${count(limit)} characters long.`,
  too_many_ids: ({ limit }) => `The text holds more than ${count(limit)} IDs or words like them.`,
  lone_match_id: ({ text }) => `The Match ID “${text}” has no whole Position ID beside it.`,
  xgid_dashes: () =>
    "Hyphens in this XGID have been turned into long dashes. Copy it again as plain text.",
  ogid_fields: (facts) => `An OGID has 3 to 11 fields between colons, and this has ${facts.count}.`,
  ogid_field: ({ field, text }) => `Field ${field} of an OGID cannot be “${text}”.`,
  ogid_checkers: (facts) =>
    `This OGID has ${facts.count} checkers a side, and the game has ${facts.expected}.`,
  snowie_fields: (facts) =>
    `A Snowie position has 40 fields between semicolons, and this has ${facts.count}.`,
  snowie_field: ({ field, text }) => `Field ${field} of a Snowie position cannot be “${text}”.`,
  other_roll: ({ written, dice }) => `That is a play of ${written}, and the roll is ${dice}.`,
};

/** Why a file, an ID or a typed play is refused. */
export const refusals: Wordings = Object.fromEntries(
  Object.entries(wordings).map(([code, wording]) => [code, placed(wording)]),
);
