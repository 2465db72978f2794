import { DieFace } from "./Dice";
import type { Side } from "./model";

/** A roll at the size of the text around it. */
export function SmallDice({ values, side = 0 }: { values: readonly number[]; side?: Side }) {
  return (
    <span class="dice-small" role="img" aria-label={values.join("-")}>
      {values.map((value, index) => (
        <svg key={index} class="die-small" viewBox="-44 -44 88 88" aria-hidden="true">
          <DieFace value={value} side={side} />
        </svg>
      ))}
    </span>
  );
}
