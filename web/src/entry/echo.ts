/**
 * One gesture is one action. The first half of a double click may change what lies under the
 * pointer, and the second half must not then press something that the player has not seen.
 */
const SCOPE = ".table-page, .move-entry, dialog";
const CONTROLS = "button, a, label, [data-control], svg.board-live";
const LONGEST_DOUBLE_CLICK_MS = 900;
/** Not every browser counts taps, so a quick second one on the same spot is known by these. */
const DOUBLE_TAP = { milliseconds: 400, pixels: 16 };

interface Press {
  control: Element | null;
  isInScope: boolean;
  x: number;
  y: number;
  time: number;
  spent: boolean;
}

let first: Press | null = null;
let latest: Press | null = null;
let swallowing = false;

/** The press in hand has sent an action, so it must do nothing more, even on the same control. */
export function spendGesture(): void {
  if (latest) latest.spent = true;
}

const isEcho = (event: Event, within: number) =>
  first !== null &&
  event.timeStamp - first.time < within &&
  (first.spent || first.control !== latest?.control);

function swallow(event: Event): void {
  swallowing = true;
  latest = first;
  event.stopPropagation();
}

function onPointerDown(event: PointerEvent): void {
  const { clientX: x, clientY: y, timeStamp: time } = event;
  const target = event.target as Element;
  swallowing = false;
  // A button on any page may have opened the dialog that is now under the pointer.
  first = latest?.control && (latest.isInScope || target.closest("dialog")) ? latest : null;
  const isInScope = target.closest(SCOPE) !== null;
  latest = { control: target.closest(CONTROLS), isInScope, x, y, time, spent: false };
  const isNear = first && Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP.pixels;
  // A dialog's backdrop closes it on this event, before a mouse has said that it is a second click.
  const goesByTime = event.pointerType !== "mouse" || target instanceof HTMLDialogElement;
  if (goesByTime && isNear && isEcho(event, DOUBLE_TAP.milliseconds)) swallow(event);
}

function onMouseDown(event: MouseEvent): void {
  if (swallowing || event.detail < 2 || !isEcho(event, LONGEST_DOUBLE_CLICK_MS)) return;
  swallow(event);
  event.preventDefault();
  // The board has already begun a press of its own.
  event.target?.dispatchEvent(new PointerEvent("pointercancel", { bubbles: true }));
}

function onClick(event: MouseEvent): void {
  if (!swallowing || event.detail === 0) return;
  event.stopPropagation();
  event.preventDefault();
}

addEventListener("pointerdown", onPointerDown, true);
addEventListener("mousedown", onMouseDown, true);
addEventListener("click", onClick, true);
