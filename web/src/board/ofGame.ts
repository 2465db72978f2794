import type { GameView } from "../api";
import type { Cube } from "./Cube";

const OFFERS = ["doubled", "beavered", "raccooned"];

/** The cube as it should be drawn: none if it is out of play, and held out during an offer. */
export function cubeOf({ cube, phase, actor }: GameView): Cube | null {
  if (!cube.in_play) return null;
  if (!OFFERS.includes(phase)) return cube;
  return { value: 2 * cube.value, owner: cube.owner, offeredTo: actor };
}
