/** Gives each checker an identity from one position to the next, so that it can be seen to travel. */
import {
  BAR,
  checkersOf,
  countAt,
  facing,
  type Layout,
  OFF,
  other,
  POINTS,
  type Position,
  RESERVE,
  SIDES,
  type Side,
} from "./model";

export interface Piece {
  key: number;
  side: Side;
  place: number;
  /** Its height among its own side's checkers on that place, from 0. */
  index: number;
}

const PLACES = [RESERVE, BAR, ...POINTS.toReversed(), OFF];

/** The pieces of a position in drawing order: those that have just moved come last, on top. */
export function restack(before: readonly Piece[], position: Position): Piece[] {
  const stays = (piece: Piece) => piece.index < countAt(position, piece.side, piece.place);
  const kept = before.filter(stays);
  let unused = Math.max(0, ...before.map((piece) => piece.key)) + 1;
  const arrivals = SIDES.flatMap((side) => {
    const lifted = before
      .filter((piece) => piece.side === side && !stays(piece))
      .sort((a, b) => PLACES.indexOf(a.place) - PLACES.indexOf(b.place));
    return PLACES.flatMap((place) => {
      const held = kept.filter((piece) => piece.side === side && piece.place === place).length;
      return Array.from({ length: countAt(position, side, place) - held }, (_, extra) => ({
        key: lifted.shift()?.key ?? unused++,
        side,
        place,
        index: held + extra,
      }));
    });
  });
  return [...kept, ...arrivals];
}

/** The row where a side's checkers begin: 1 on a point where they pin an opponent, else 0. */
export function firstRow(position: Position, layout: Layout, side: Side, place: number): number {
  const pinned = checkersOf(position, other(side)).pinned;
  return place > 0 && pinned.includes(facing(layout, place)) ? 1 : 0;
}
