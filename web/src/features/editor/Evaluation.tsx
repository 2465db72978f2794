import { useState } from "preact/hooks";
import { api, call, type Schemas, useLoad } from "../../api";
import { other, type Side } from "../../board";
import board from "../../catalogue/board";
import text from "../../catalogue/editor";
import hint from "../../catalogue/hint";
import { Notice, Segmented, Spinner } from "../../ui";

type Play = Schemas["RankedPlayView"];

const DEPTHS = [0, 1, 2, 3].map((plies) => ({ value: plies, label: text.plies(plies) }));

/** The engine's view of a position, asked for whenever there is a position to ask about. */
export function useEvaluation(position: Schemas["CheckedPosition"] | undefined) {
  const [plies, setPlies] = useState(2);
  const [choice, setChoice] = useState<Play>();
  const question = position && JSON.stringify([position.edited, plies]);
  const { data, error } = useLoad(async () => {
    if (!position) return undefined;
    const request = { body: position.edited, params: { query: { plies } } };
    const answer = await call(api.POST("/api/v1/positions/evaluation", request));
    return { question, answer };
  }, [question]);
  const answer = data?.question === question ? data?.answer : undefined;
  const chosen = answer?.plays.find((play) => play === choice) ?? answer?.plays[0];
  return { answer, error, plies, setPlies, chosen, choose: setChoice };
}

type State = ReturnType<typeof useEvaluation>;

function Chances({ chances, side }: { chances: Schemas["ChancesView"]; side: Side }) {
  const rows = [
    [side, [chances.win, chances.win_gammon, chances.win_backgammon]],
    [other(side), [1 - chances.win, chances.lose_gammon, chances.lose_backgammon]],
  ] as const;
  return (
    <table class="table">
      <thead>
        <tr>
          <td />
          {text.chances.map((name) => (
            <th key={name} class="numeric">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([who, shares]) => (
          <tr key={who}>
            <th scope="row">{board.colours[who]}</th>
            {shares.map((share, index) => (
              <td key={index} class="numeric">
                {hint.percent(share)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Plays({ plays, state }: { plays: Play[]; state: State }) {
  const best = plays[0]?.equity ?? 0;
  return (
    <div class="editor-plays">
      {plays.map((play, index) => (
        <button
          key={play.position.id}
          type="button"
          aria-pressed={play === state.chosen}
          onClick={() => state.choose(play)}
        >
          <span>{play.notation || text.noMove}</span>
          <span class="muted small">{play.plies < state.plies && text.plies(play.plies)}</span>
          <span class={index ? "numeric muted" : "numeric"}>
            {hint.equity(index ? play.equity - best : best)}
          </span>
        </button>
      ))}
    </div>
  );
}

function Cube({ cube }: { cube: Schemas["CubeAdviceView"] }) {
  const rows = cube.available
    ? (["no_double", "double_take", "double_pass"] as const).map(
        (row) => [hint.cubeRows[row], cube[row]] as const,
      )
    : [[text.equity, cube.no_double] as const];
  return (
    <div>
      {cube.available && <h2 class="editor-verdict">{hint.cubeVerdict(cube)}</h2>}
      <table class="table">
        <tbody>
          {[...rows, [text.cubeless, cube.chances.equity] as const].map(([name, equity]) => (
            <tr key={name}>
              <td>{name}</td>
              <td class="numeric">{hint.equity(equity)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Evaluation({ state, side }: { state: State; side: Side }) {
  const { answer, error, chosen } = state;
  const chances = chosen?.chances ?? answer?.cube?.chances;
  return (
    <div class="editor-evaluation">
      {error ? (
        <Notice tone="danger">{error}</Notice>
      ) : (
        !answer && <Spinner label={text.thinking} />
      )}
      {answer?.cube && <Cube cube={answer.cube} />}
      {answer && !answer.cube && <Plays plays={answer.plays} state={state} />}
      {chances && <Chances chances={chances} side={side} />}
      <Segmented
        label={text.depth}
        help={text.depthHelp}
        value={state.plies}
        options={DEPTHS}
        onChange={state.setPlies}
      />
    </div>
  );
}
