import type { Schemas } from "../api";

const ACTIONS: Record<string, string> = {
  roll: "roll",
  double: "double",
  take: "take",
  drop: "pass",
  beaver: "beaver",
  raccoon: "raccoon",
  resign: "resign",
  accept_resignation: "accept",
  reject_resignation: "refuse",
};

function cubeVerdict({ available, too_good, double, take }: Schemas["CubeAdviceView"]): string {
  if (!available) return "The cube is not yours to turn";
  if (too_good) return "Too good to double";
  return double ? `Double, ${take ? "take" : "pass"}` : "No double, take";
}

export default {
  hint: "Hint",
  asking: "Looking for the best move…",
  play: (notation: string) => `Hint: ${notation}`,
  action: (action: string, die: number | null) =>
    `Hint: ${die ? `choose ${die}-${die}` : (ACTIONS[action] ?? action)}.`,
  playIt: "Play it",
  columns: { play: "Play", wins: "Wins", equity: "Equity" },
  cubeVerdict,
  cubeRows: { no_double: "No double", double_take: "Double, take", double_pass: "Double, pass" },
  chances: (wins: string, gammons: string) => `The doubler wins ${wins}, with ${gammons} gammons.`,
  percent: (share: number) => `${(100 * share).toFixed(1)}%`,
  equity: (value: number) => `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(3)}`,
};
