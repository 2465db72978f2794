/**
 * Small things kept in this browser. Put a version in the key. A browser may refuse storage
 * altogether, and the page then works without a memory.
 */

export function recall<Value>(key: string): Value | null {
  try {
    return JSON.parse(localStorage.getItem(`barpoint.${key}`) ?? "null");
  } catch {
    return null;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`barpoint.${key}`, JSON.stringify(value));
  } catch {}
}

/** Hears of each change that another tab makes to a key. */
export function onChangeElsewhere(key: string, listener: () => void): void {
  addEventListener("storage", (event) => {
    if (event.key === null || event.key === `barpoint.${key}`) listener();
  });
}
