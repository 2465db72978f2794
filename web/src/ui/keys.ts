import { useLayoutEffect, useRef } from "preact/hooks";

/** Handlers by `KeyboardEvent.key`, letters in lower case. One that is falsy is switched off. */
export type Keys = Record<string, ((event: KeyboardEvent) => unknown) | false | null | undefined>;

const TYPING = "input:not([type=checkbox], [type=radio]), textarea, select";
const PRESSABLE = "button, a, input, summary";

/** Shortcuts for a page. They rest while a dialog is open or a field is being typed in. */
export function useKeys(keys: Keys): void {
  const current = useRef(keys);
  current.current = keys;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const target = event.target as Element;
      if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
      if (document.querySelector("dialog[open]") || target.matches(TYPING)) return;
      const presses = event.key === "Enter" || event.key === " ";
      if (presses && (event.repeat || target.matches(PRESSABLE))) return;
      const handler = current.current[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      if (!handler) return;
      event.preventDefault();
      handler(event);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
