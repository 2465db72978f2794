import { useEffect, useMemo, useState } from "preact/hooks";
import { toast } from "../ui/messages";
import { isUnreachable, reason } from "./client";
import { whenReachable } from "./reach";

interface Loaded<Data> {
  data?: Data;
  /** The reason, if the server refused. */
  error?: string;
}

/**
 * Loads when `inputs` change, and again when the server is back if it could not be reached.
 * The last data stays until new data or a refusal replaces it. A `reload` that cannot reach the
 * server leaves it too.
 */
export function useLoad<Data>(load: () => Promise<Data>, inputs: unknown[]) {
  const [loaded, setLoaded] = useState<Loaded<Data> & { about?: object }>({});
  const [round, setRound] = useState(0);
  const subject = useMemo(() => ({ isShown: false }), inputs);
  useEffect(() => {
    let wanted = true;
    const show = (data: Data) => {
      if (!wanted) return;
      subject.isShown = true;
      setLoaded({ data });
    };
    const fail = (error: unknown) => {
      if (!wanted) return;
      if (isUnreachable(error)) whenReachable().then(run);
      if (!(isUnreachable(error) && subject.isShown))
        setLoaded({ error: reason(error), about: subject });
    };
    const run = () => {
      if (wanted) load().then(show, fail);
    };
    run();
    return () => {
      wanted = false;
    };
  }, [subject, round]);
  return {
    data: loaded.data,
    error: loaded.error,
    /** Whether `error` is the answer to the present inputs, and not to earlier ones. */
    isRefused: loaded.about === subject,
    reload: () => setRound((count) => count + 1),
  };
}

/** `useLoad` for something that changes by itself. It rests while the page is out of sight. */
export function usePoll<Data>(load: () => Promise<Data>, inputs: unknown[], milliseconds: number) {
  const [answers, setAnswers] = useState(0);
  const loaded = useLoad(() => load().finally(() => setAnswers((count) => count + 1)), inputs);
  useEffect(() => {
    const again = () => {
      if (document.hidden) return;
      clearInterval(timer); // the next wait begins with the answer, so requests never pile up
      loaded.reload();
    };
    const timer = setInterval(again, milliseconds);
    return () => clearInterval(timer);
  }, [answers, milliseconds]);
  return loaded;
}

/** For a button's work: a refusal is shown as a toast, and gives undefined. */
export async function attempt<Data>(work: Promise<Data>): Promise<Data | undefined> {
  try {
    return await work;
  } catch (error) {
    toast(reason(error), "danger");
    return undefined;
  }
}
