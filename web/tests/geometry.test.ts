import { describe, expect, test } from "vitest";
import { Geometry, RADIUS, VISIBLE, type View, type XY } from "../src/board/geometry";
import { BAR, type Layout, OFF, POINTS, RESERVE, SIDES, STANDARD } from "../src/board/model";

const LAYOUTS: Layout[] = [
  STANDARD,
  { track: "diagonal", facing: POINTS.map((point) => ((point + 11) % 24) + 1), has_reserve: false },
  { track: "parallel", facing: POINTS, has_reserve: true },
];
const ASPECTS = [0.4, 0.9, 1, 1.6, 3];

const views: View[] = LAYOUTS.flatMap((layout) =>
  SIDES.flatMap((viewer) =>
    [false, true].flatMap((clockwise) =>
      ASPECTS.map((aspect) => ({ layout, viewer, clockwise, aspect })),
    ),
  ),
);

const board = (view: Partial<View> = {}) =>
  new Geometry({ layout: STANDARD, viewer: 0, clockwise: false, aspect: 1.6, ...view });

const corner = ({ width, height }: Geometry, { x, y }: XY) =>
  `${y < height / 2 ? "top" : "bottom"} ${x < width / 2 ? "left" : "right"}`;

test.each([
  { aspect: 1.6, clockwise: false, corners: ["bottom right", "bottom left", "top right"] },
  { aspect: 1.6, clockwise: true, corners: ["bottom left", "bottom right", "top left"] },
  { aspect: 0.5, clockwise: false, corners: ["bottom left", "top left", "bottom right"] },
  { aspect: 0.5, clockwise: true, corners: ["bottom right", "top right", "bottom left"] },
])("the viewer's points 1, 12 and 24 lie at $corners", ({ corners, ...view }) => {
  for (const viewer of SIDES) {
    const geometry = board({ ...view, viewer });
    const feet = [1, 12, 24].map((point) => geometry.checker(viewer, point, 0));
    expect(feet.map((foot) => corner(geometry, foot))).toEqual(corners);
  }
});

test("both sides' numbers for a point name one place", () => {
  for (const layout of LAYOUTS) {
    const geometry = board({ layout });
    const theirs = layout.facing.map((point) => geometry.checker(1, point, 0));
    expect(theirs).toEqual(POINTS.map((point) => geometry.checker(0, point, 0)));
  }
});

test("a shallow board overlaps a tall stack, and no checker is drawn above the fifth", () => {
  const [deep, shallow] = [board({ aspect: 1 }), board({ aspect: 3 })];
  expect(deep.spacing()).toBe(2 * RADIUS);
  expect(shallow.spacing(2)).toBe(2 * RADIUS);
  expect(shallow.spacing()).toBeLessThan(2 * RADIUS);
  expect(deep.checker(0, 6, 14)).toEqual(deep.checker(0, 6, VISIBLE - 1));
});

test("the cube lies in the middle, by its owner, or where the taker throws", () => {
  const geometry = board();
  expect(geometry.cube(null, null).y).toBe(geometry.height / 2);
  expect(geometry.cube(0, null).y).toBeGreaterThan(geometry.height * 0.75);
  expect(geometry.cube(1, null).y).toBeLessThan(geometry.height * 0.25);
  expect(geometry.cube(0, 1).x).toBeLessThan(geometry.barMiddle);
  expect(geometry.cube(1, 0).x).toBeGreaterThan(geometry.barMiddle);
});

describe.each(views)("$layout.track for $viewer at $aspect, clockwise $clockwise", (view) => {
  const geometry = new Geometry(view);

  test("every checker lies on the board, in its own spot and in no other", () => {
    for (const mover of SIDES) {
      const spots = geometry.spots(mover);
      const spotsAt = ({ x, y }: XY) =>
        spots.filter(({ box }) => {
          const rect = geometry.rect(box);
          return x > rect.x && x < rect.x + rect.width && y > rect.y && y < rect.y + rect.height;
        });
      const aside = view.layout.has_reserve ? [BAR, OFF, RESERVE] : [BAR, OFF];
      const own = spots.filter(({ side }) => side === mover).map(({ place }) => place);
      expect(own).toEqual([...POINTS, ...aside]);
      for (const spot of spots) {
        for (const at of [0, 14].map((row) => geometry.checker(spot.side, spot.place, row))) {
          expect(spotsAt(at)).toEqual([spot]);
          const margin = Math.min(at.x, at.y, geometry.width - at.x, geometry.height - at.y);
          expect(margin).toBeGreaterThanOrEqual(RADIUS);
        }
      }
    }
  });

  test("the drawing's matrix puts things where presses are looked for", () => {
    const [u, v] = [130, 70];
    const { x, y } = new DOMPoint(u, v).matrixTransform(
      new DOMMatrix(geometry.matrix.replaceAll(" ", ", ")),
    );
    expect({ x, y }).toEqual(geometry.at(u, v));
  });
});
