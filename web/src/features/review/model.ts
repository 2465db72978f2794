import type { Schemas } from "../../api";

export type Review = Schemas["ReviewView"];
export type Line = Schemas["DecisionLine"];
export type Decision = Schemas["DecisionView"];
export type Choice = Schemas["ChoiceView"];
export type Rollout = Schemas["RecheckView"]["depth"];

/** A line with its place in the review. */
export type Numbered = Line & { number: number };

export const isActive = (status: Schemas["JobStatus"] | undefined) =>
  status === "waiting" || status === "running";

export const isBlunder = (line: Line) => line.severity === "blunder";
export const isError = (line: Line) => line.severity !== "none";

/** Most rolls follow a decision not to double that nobody would think about. */
export const isListed = (line: Line) =>
  line.kind !== "double" || line.counted || line.remark !== null;

export const numbered = (lines: readonly Line[]): Numbered[] =>
  lines.map((line, number) => ({ ...line, number }));

/** The next of these lines after a number, going round to the first. */
export const nextOf = (lines: readonly Numbered[], after: number) =>
  lines.find((line) => line.number > after) ?? lines[0];
