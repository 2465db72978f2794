import type { TableView } from "../../api";
import { SIDES } from "../../board";
import text from "../../catalogue/table";
import { Badge } from "../../ui";
import { nameOf, sum, who } from "./narration";

/** Who owes whom in a money session. The amounts stay text, as the server reckoned them. */
export function debt(table: TableView): string {
  const owedToWhite = table.ledger.at(-1) ?? "0";
  if (Number(owedToWhite) === 0) return text.level;
  const [debtor, creditor] = Number(owedToWhite) > 0 ? ([1, 0] as const) : ([0, 1] as const);
  return text.owes(who(table, debtor), who(table, creditor), owedToWhite.replace("-", ""));
}

/** The terms and each game's result: in a money session, the ledger. */
export function Score({ table }: { table: TableView }) {
  const { rules } = table.settings;
  const forMoney = table.ledger.length > 0;
  return (
    <div class="stack">
      <div class="row">
        {[text.terms(rules), ...text.options(rules)].map((term) => (
          <Badge key={term}>{term}</Badge>
        ))}
      </div>
      {table.results.length === 0 ? (
        <p class="muted">{text.noGames}</p>
      ) : (
        <table class="table">
          <thead>
            <tr>
              <th>{text.gameColumn}</th>
              {SIDES.map((side) => (
                <th key={side} class="numeric">
                  {nameOf(table, side)}
                </th>
              ))}
              {forMoney && <th class="numeric">{text.balance(nameOf(table, 0))}</th>}
            </tr>
          </thead>
          <tbody>
            {table.results.map((result, index) => (
              <tr key={index} title={sum(table, result)}>
                <td>{index + 1}</td>
                {SIDES.map((side) => (
                  <td key={side} class="numeric">
                    {result.winner === side ? result.points : "–"}
                  </td>
                ))}
                {forMoney && <td class="numeric">{table.ledger[index]?.replace("-", "−")}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {forMoney && <p>{debt(table)}</p>}
    </div>
  );
}
