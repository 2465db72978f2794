import { type Checkers, checkersOf, POINTS, type Position } from "../board/model";

const colours = ["White", "Black"] as const;

function describeSide({ points, bar, reserve, off, pinned }: Checkers): string {
  const stacks = POINTS.toReversed()
    .filter((point) => points[point - 1])
    .map((point) => `${points[point - 1]} on ${point}${pinned.includes(point) ? ", pinned" : ""}`);
  return [
    reserve && `${reserve} in reserve`,
    bar && `${bar} on the bar`,
    ...stacks,
    off && `${off} off`,
  ]
    .filter(Boolean)
    .join(", ");
}

export default {
  colours,
  describe: (position: Position) =>
    colours.map((name, side) => `${name}: ${describeSide(checkersOf(position, side))}.`).join(" "),
};
