import type { Refusal } from "./types";

/** Sentences by refusal code. Any file in the catalogue may export some, as `refusals`. */
export type Wordings = Record<string, (facts: Refusal["facts"]) => string>;

const catalogue = import.meta.glob<{ refusals?: Wordings }>("../catalogue/*.ts", { eager: true });

/** The catalogue's sentence for a refusal, or else the server's own. */
export function word({ code, facts, message }: Refusal): string {
  const area = Object.values(catalogue).find(({ refusals }) => refusals?.[code]);
  return area?.refusals?.[code]?.(facts) ?? message;
}
