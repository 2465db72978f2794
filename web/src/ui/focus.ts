/**
 * A click leaves the focus on its button, though the player did not mean to aim the keyboard there.
 * `:focus-visible` cannot tell such a button apart, since any key press turns it on.
 */

export const PRESSABLE = "button, a, input, summary";

let clicked: Element | null = null;

const isOnPage = (target: EventTarget | null): target is Element =>
  target instanceof Element && !target.closest("dialog");

addEventListener(
  "pointerdown",
  ({ target }) => {
    if (isOnPage(target)) clicked = target.closest(PRESSABLE);
  },
  true,
);

addEventListener(
  "keydown",
  ({ target, key }) => {
    if (isOnPage(target) && key === "Tab") clicked = null;
  },
  true,
);

/** Whether a pointer, and not the keyboard, last went to this element. */
export const wasClicked = (element: Element | null): boolean =>
  element !== null && element === clicked;
