import { useState } from "preact/hooks";
import { isUnreachable, reason, whenReachable } from "../api";

/** Why a form was refused. "Cannot be reached" goes by itself when the server is back. */
export function useProblem() {
  const [problem, setProblem] = useState<string | null>(null);
  function report(error: unknown) {
    const words = reason(error);
    setProblem(words);
    if (!isUnreachable(error)) return;
    whenReachable().then(() => setProblem((shown) => (shown === words ? null : shown)));
  }
  return [problem, report] as const;
}
