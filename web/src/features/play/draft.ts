import { api, call, type NewTable } from "../../api";
import type { Opponent } from "../../app/feature";
import { features, offered } from "../../app/registry";
import { navigate } from "../../app/router";
import { me, variantNamed } from "../../app/session";
import { recall, remember } from "../../app/storage";

export type DraftRules = NonNullable<NewTable["rules"]>;

export const LONGEST_MATCH = 25;

export const MATCH: DraftRules = { length: 5, crawford: true };
export const MONEY: DraftRules = { length: 0, stake: "1", jacoby: true, beavers: true };

export const opponents = (): Opponent[] =>
  offered(features.flatMap((feature) => feature.opponents ?? []));

/** The draft for another kind of opponent, without what belonged to the last kind. */
export function against(
  { rules, side, start }: NewTable,
  opponent: Opponent | undefined,
): NewTable {
  return { rules, side, start, opponent: opponent?.kind, ...opponent?.initial?.() };
}

/** The last match's choices, changed by `variant`, `start`, `opponent` or `level` (from 1) in the page's address. */
export function firstDraft(query: URLSearchParams): NewTable {
  const last = recall<NewTable>("new-match.1");
  const known = opponents().some(({ kind }) => kind === last?.opponent);
  const draft = last && known ? last : against({ rules: MATCH, side: 0 }, opponents()[0]);
  const start = query.get("start");
  const variant = variantNamed(query.get("variant") ?? (start ? undefined : draft.rules?.variant));
  const level = me.value?.levels[Number(query.get("level")) - 1]?.name;
  const kind = level ? "computer" : query.get("opponent");
  const opponent = opponents().find((each) => each.kind === kind && kind !== draft.opponent);
  const asked = opponent ? against(draft, opponent) : draft;
  return {
    ...asked,
    ...(level && { level }),
    start,
    rules: { ...draft.rules, variant: variant.name },
  };
}

/** Opens a table and goes to it. */
export async function openTable(draft: NewTable): Promise<void> {
  const { variant, length, stake } = draft.rules ?? {};
  const rules = variantNamed(variant).cube ? draft.rules : { variant, length, stake };
  const table = await call(api.POST("/api/v1/tables", { body: { ...draft, rules } }));
  navigate(`/table/${table.id}`);
}

export function rememberDraft(draft: NewTable): void {
  if (!draft.start) remember("new-match.1", draft);
}
