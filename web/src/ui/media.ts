import { useEffect, useState } from "preact/hooks";

/** Whether a CSS media query holds, now and as the window changes. */
export function useMedia(query: string): boolean {
  const [holds, setHolds] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const list = matchMedia(query);
    list.onchange = () => setHolds(list.matches);
    return () => {
      list.onchange = null;
    };
  }, [query]);
  return holds;
}
