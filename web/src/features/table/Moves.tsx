import { useLayoutEffect, useRef } from "preact/hooks";
import { SmallDice } from "../../board";
import text from "../../catalogue/table";
import { deed, nameOf } from "./narration";
import type { Scene } from "./playback";

const UNLISTED = ["roll", "choose_double", "next_game"];

/** The game so far, one line for each play or cube action. */
export function Moves({ scene: { table, events } }: { scene: Scene }) {
  const listed = events.filter((event) => !UNLISTED.includes(event.type));
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const scroller = list.current?.parentElement;
    scroller?.scrollTo(0, scroller.scrollHeight);
  }, [listed.length]);
  if (listed.length === 0) return <p class="muted">{text.noMoves}</p>;
  return (
    <ol class="moves" ref={list}>
      {listed.map((event, index) => (
        <li key={event.number}>
          <span class="moves-count" aria-hidden="true">
            {index + 1}
          </span>
          {event.type === "play" && event.side !== null ? (
            <>
              <span class="unseen">{nameOf(table, event.side)}</span>
              <SmallDice values={event.dice} side={event.side} />
              <span>{event.steps.length ? event.notation : text.noMove}</span>
            </>
          ) : (
            <i>{deed(event, table)}</i>
          )}
        </li>
      ))}
    </ol>
  );
}
