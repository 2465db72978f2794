import { render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Geometry, type XY } from "../src/board/geometry";
import { type Drag, type Handlers, useGestures } from "../src/board/gestures";
import { BAR, OFF, STANDARD } from "../src/board/model";

const SCALE = 0.5; // pixels in a unit of the board
const FINGER = { pointerType: "touch" };
const [MINE, EMPTY] = [13, 7];

const handlers = {
  canLift: (place: number) => place === MINE || place === BAR,
  onPress: vi.fn(),
  onDrop: vi.fn(),
  onDice: vi.fn(),
} satisfies Handlers;

let geometry: Geometry;
let drag: Drag | null;

function Surface() {
  const gestures = useGestures(geometry, 0, handlers);
  drag = gestures.drag;
  return (
    <svg aria-hidden="true" {...gestures.listeners}>
      <g data-control="dice" />
    </svg>
  );
}

const element = (selector: string) => document.querySelector(selector) as Element;

function show(aspect: number) {
  geometry = new Geometry({ layout: STANDARD, viewer: 0, clockwise: false, aspect });
  render(<Surface />, document.body);
  const getScreenCTM = () => new DOMMatrix([SCALE, 0, 0, SCALE, 0, 0]);
  Object.assign(element("svg"), { getScreenCTM, setPointerCapture() {} });
}

const on = (place: number, row = 0) => geometry.checker(0, place, row, 5);

async function pointer(kind: string, { x, y }: XY, options: PointerEventInit = {}, over = "svg") {
  const where = { clientX: x * SCALE, clientY: y * SCALE, bubbles: true };
  const init = { pointerId: 1, pointerType: "mouse", ...where, ...options };
  const event = new PointerEvent(`pointer${kind}`, init);
  Object.defineProperty(event, "timeStamp", { value: Date.now() });
  await act(async () => void element(over).dispatchEvent(event));
}

/** Goes down at the first place, through the others, and up at the last. */
async function stroke(path: XY[], { ms = 0, ...options }: PointerEventInit & { ms?: number } = {}) {
  for (const [index, at] of path.entries()) await pointer(index ? "move" : "down", at, options);
  vi.advanceTimersByTime(ms);
  await pointer("up", path.at(-1) as XY, options);
}

const presses = () => handlers.onPress.mock.calls.map(([press]) => press);
const press = (place: number, rest = {}) => ({
  ...{ side: 0, place, height: 1, secondary: false },
  ...rest,
});

beforeEach(() => {
  vi.useFakeTimers();
  vi.resetAllMocks();
  show(1.6);
});

afterEach(() => render(null, document.body));

test.each([1.6, 0.5])(
  "a click gives its point and how far up it is, at aspect %d",
  async (aspect) => {
    show(aspect);
    await stroke([on(EMPTY)]);
    await stroke([on(MINE, 3)]);
    expect(presses()).toEqual([press(EMPTY), press(MINE, { height: 4 })]);
  },
);

test.each([{ button: 2 }, { ctrlKey: true }])("%o is one secondary press", async (options) => {
  await stroke([on(MINE)], options);
  expect(presses()).toEqual([press(MINE, { secondary: true })]);
});

test("the middle button does nothing", async () => {
  await stroke([on(MINE)], { button: 1 });
  expect(presses()).toEqual([]);
});

test("a checker follows the pointer, and stays where it is dropped until that is judged", async () => {
  let judge = () => {};
  handlers.onDrop.mockReturnValue(new Promise<void>((resolve) => (judge = resolve)));
  await stroke([on(MINE), on(OFF)]);
  expect(handlers.onDrop.mock.calls).toEqual([[MINE, OFF]]);
  expect(drag).toMatchObject({ origin: MINE, at: on(OFF) });
  await act(async () => judge());
  expect(drag).toBeNull();
  expect(presses()).toEqual([]);
});

test("only the mover's own checkers are lifted, and only those that may move", async () => {
  await stroke([on(EMPTY), on(MINE)]);
  await stroke([geometry.checker(1, BAR, 0), on(20)]);
  await stroke([on(BAR), on(20)]);
  expect(handlers.onDrop.mock.calls).toEqual([[BAR, 20]]);
  expect(presses()).toEqual([]);
});

test("a hurried click may slip, but a checker that is carried and put back is no click", async () => {
  await stroke([on(MINE), on(EMPTY), on(MINE)], { ms: 600 });
  expect(presses()).toEqual([]);
  await stroke([on(MINE), on(MINE, 1)], { ms: 100 });
  expect(presses()).toEqual([press(MINE, { height: 2 })]);
  expect(handlers.onDrop).not.toHaveBeenCalled();
});

test("a slow click that trembles is still a click", async () => {
  const start = on(MINE);
  await stroke([start, { x: start.x + 20, y: start.y }], { ms: 600 });
  expect(presses()).toEqual([press(MINE)]);
});

test("a checker that is dropped beside the board goes back", async () => {
  await stroke([on(MINE), { x: -50, y: -50 }]);
  expect(drag).toBeNull();
  expect(handlers.onDrop).not.toHaveBeenCalled();
});

test("a long press counts at once where there is nothing to lift, and only once", async () => {
  await pointer("down", on(EMPTY), FINGER);
  vi.advanceTimersByTime(500);
  expect(presses()).toEqual([press(EMPTY, { secondary: true })]);
  await pointer("up", on(EMPTY), FINGER);
  expect(presses()).toHaveLength(1);
});

test("a finger that rests on a checker may still drag it, or else makes a long press", async () => {
  await pointer("down", on(MINE), FINGER);
  vi.advanceTimersByTime(500);
  await pointer("move", on(EMPTY), FINGER);
  await pointer("up", on(EMPTY), FINGER);
  expect(handlers.onDrop.mock.calls).toEqual([[MINE, EMPTY]]);
  expect(presses()).toEqual([]);
  await stroke([on(MINE)], { ...FINGER, ms: 500 });
  expect(presses()).toEqual([press(MINE, { secondary: true })]);
});

test("a second finger disturbs nothing", async () => {
  await pointer("down", on(MINE), FINGER);
  await stroke([on(BAR), on(20)], { ...FINGER, pointerId: 2 });
  await pointer("up", on(MINE), FINGER);
  expect(presses()).toEqual([press(MINE)]);
  expect(handlers.onDrop).not.toHaveBeenCalled();
});

test("a cancelled drag drops nothing", async () => {
  await pointer("down", on(MINE), FINGER);
  await pointer("move", on(EMPTY), FINGER);
  expect(drag?.origin).toBe(MINE);
  await pointer("cancel", on(EMPTY), FINGER);
  await pointer("up", on(EMPTY), FINGER);
  expect(drag).toBeNull();
  expect(handlers.onDrop).not.toHaveBeenCalled();
});

test("the dice answer to the click, and the point under them to nothing", async () => {
  await pointer("down", on(EMPTY), FINGER, "g");
  await pointer("up", on(EMPTY), FINGER, "g");
  expect(handlers.onDice).not.toHaveBeenCalled();
  element("g").dispatchEvent(new MouseEvent("click", { bubbles: true }));
  expect(handlers.onDice).toHaveBeenCalledOnce();
  expect(presses()).toEqual([]);
});
