import { useState } from "preact/hooks";
import { api, attempt, call, type HintView, type Schemas, type TableView } from "../../api";
import text from "../../catalogue/hint";
import type { Entry } from "../../entry";
import { announce } from "../../ui";

export interface Hint {
  /** Undefined while there is nothing to ask about. */
  ask?: () => void;
  advice: HintView | null;
  /** The play whose arrows are on the board. */
  chosen: Schemas["RankedPlayView"] | undefined;
  choose: (index: number) => void;
  sentence: string | null;
}

function inWords(advice: HintView, index: number): string {
  const play = advice.plays[index];
  return play ? text.play(play.notation) : text.action(advice.action ?? "", advice.die);
}

export function useHint(table: TableView, ready: boolean, entry: Entry | null): Hint {
  const [asked, setAsked] = useState<{ number: number; advice?: HintView; index: number }>();
  const { number, game, mine } = table;
  const current = ready && asked?.number === number ? asked : undefined;
  const deciding = game.actor !== null && mine.includes(game.actor) && table.status === "playing";
  const stuck = entry?.turn.value?.forced?.length === 0;

  async function ask() {
    setAsked({ number, index: 0 });
    const params = { path: { table_id: table.id } };
    const advice = await attempt(call(api.GET("/api/v1/tables/{table_id}/hint", { params })));
    if (advice) await entry?.reset();
    setAsked(advice && { number, advice, index: 0 });
    if (advice) announce(inWords(advice, 0));
  }

  return {
    ask: ready && deciding && !stuck && table.settings.opponent !== "friend" ? ask : undefined,
    advice: current?.advice ?? null,
    chosen: current?.advice?.plays[current.index],
    choose: (index) => {
      entry?.reset();
      setAsked(current && { ...current, index });
    },
    sentence: current
      ? current.advice
        ? inWords(current.advice, current.index)
        : text.asking
      : null,
  };
}

function Plays({ hint, plays }: { hint: Hint; plays: HintView["plays"] }) {
  const best = plays[0]?.equity ?? 0;
  return (
    <table class="table hints">
      <thead>
        <tr>
          <th>{text.columns.play}</th>
          <th class="numeric">{text.columns.wins}</th>
          <th class="numeric">{text.columns.equity}</th>
        </tr>
      </thead>
      <tbody>
        {plays.map((play, index) => (
          <tr key={play.notation}>
            <td>
              <button
                type="button"
                aria-pressed={play === hint.chosen}
                onClick={() => hint.choose(index)}
              >
                {play.notation}
              </button>
            </td>
            <td class="numeric muted">{text.percent(play.chances.win)}</td>
            <td class={index ? "numeric muted" : "numeric"}>
              {text.equity(index ? play.equity - best : best)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function CubeAdvice({ cube }: { cube: Schemas["CubeAdviceView"] }) {
  const { win, win_gammon } = cube.chances;
  const rows = cube.available ? (["no_double", "double_take", "double_pass"] as const) : [];
  return (
    <div class="stack">
      <h3>{text.cubeVerdict(cube)}</h3>
      <table class="table">
        <tbody>
          {rows.map((row) => (
            <tr key={row}>
              <td>{text.cubeRows[row]}</td>
              <td class="numeric">{text.equity(cube[row])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">{text.chances(text.percent(win), text.percent(win_gammon))}</p>
    </div>
  );
}

export function HintDetails({ hint }: { hint: Hint }) {
  const { advice } = hint;
  if (advice?.plays.length) return <Plays hint={hint} plays={advice.plays} />;
  return advice?.cube ? <CubeAdvice cube={advice.cube} /> : <p>{hint.sentence}</p>;
}
