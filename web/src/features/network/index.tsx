import { useEffect, useState } from "preact/hooks";
import { connected } from "../../api";
import type { Feature } from "../../app/feature";
import { me } from "../../app/session";
import text from "../../catalogue/network";
import "./network.css";

/** A cut that mends at once is not worth a sign. */
const SHOWN_AFTER_MS = 600;

function Reconnecting() {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setShown, SHOWN_AFTER_MS, true);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;
  return (
    <p class="reconnecting notice tone-danger" role="alert">
      <span class="spinner" />
      <b>{text.reconnecting}</b> {me.value?.player?.is_owner ? text.forOwner : text.forGuest}
    </p>
  );
}

export default {
  slots: { notices: () => (connected.value ? null : <Reconnecting />) },
} satisfies Feature;
