import { signal } from "@preact/signals";
import type { UiTone } from "./display";

interface Message {
  key: number;
  words: string;
  tone?: UiTone;
}

const TOAST_MS = 4500;
const toasts = signal<Message[]>([]);
const spoken = signal<Message[]>([]);
let count = 0;

/** Shows a sentence for a few seconds. */
export function toast(words: string, tone: UiTone = "accent"): void {
  const message = { key: count++, words, tone };
  toasts.value = [...toasts.value.filter((shown) => shown.words !== words), message];
  setTimeout(() => {
    toasts.value = toasts.value.filter((shown) => shown !== message);
  }, TOAST_MS);
}

/** Says a sentence to a screen reader, after those before it. */
export function announce(words: string): void {
  spoken.value = [...spoken.value.slice(-11), { key: count++, words }];
}

export function Messages() {
  return (
    <>
      <div class="toasts" aria-live="assertive">
        {toasts.value.map(({ key, words, tone }) => (
          <div key={key} class={`notice tone-${tone}`}>
            {words}
          </div>
        ))}
      </div>
      <div class="unseen" role="log" aria-live="polite">
        {spoken.value.map(({ key, words }) => (
          <p key={key}>{words}</p>
        ))}
      </div>
    </>
  );
}
