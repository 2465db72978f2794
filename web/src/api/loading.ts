import { useEffect, useState } from "preact/hooks";
import { toast } from "../ui/messages";
import { reason } from "./client";

interface Loaded<Data> {
  data?: Data;
  /** The reason, if the server refused. */
  error?: string;
}

/** Loads when `inputs` change. The last data stays until new data or a refusal replaces it. */
export function useLoad<Data>(load: () => Promise<Data>, inputs: unknown[]) {
  const [loaded, setLoaded] = useState<Loaded<Data>>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setLoaded({ data }),
      (error) => wanted && setLoaded({ error: reason(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, round]);
  return { ...loaded, reload: () => setRound((count) => count + 1) };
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
