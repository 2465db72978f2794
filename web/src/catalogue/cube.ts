import type { Schemas } from "../api";
import type { Side } from "../board";
import board from "./board";

function verdict({ too_good, double, take, beaver }: Schemas["CubeAdviceView"]): string {
  const answer = beaver ? "beaver" : take ? "take" : "pass";
  return `${too_good ? "Too good to double" : double ? "Double" : "No double"}, ${answer}`;
}

export default {
  verdict,
  rows: {
    no_double: "No double",
    double_take: "Double, take",
    double_beaver: "Double, beaver",
    double_pass: "Double, pass",
  },
  equity: "Equity",
  cubeless: "Cubeless equity",
  noDouble: {
    crawford: "There is no cube action: nobody may double in the Crawford game.",
    owned: (owner: Side) => `There is no cube action: ${board.colours[owner]} owns the cube.`,
    dead: (side: Side) =>
      `There is no cube action: a win already gives ${board.colours[side]} the match.`,
    limit: "There is no cube action: the cube is at its limit.",
  },
};
