import { FONT, STONES } from "./finishes";
import type { Geometry } from "./geometry";
import type { Side } from "./model";

export interface Dice {
  side: Side;
  /** In the order shown, the next to be played first. */
  values: readonly number[];
  /** Which of them are spent, and so dimmed. */
  used?: readonly boolean[];
  /** The opening throw: White's die, then Black's, each on its own side. */
  opening?: boolean;
  /** The dice tumble in whenever this changes. */
  throwKey?: string | number;
}

/** A button on the field where a side throws: "Roll", or a tick beside spent dice. */
export interface Prompt {
  side: Side;
  label: string;
}

const PIPS = ["", "e", "cg", "ceg", "acgi", "acegi", "acdfgi"];
const SIZE = 84;
const PITCH = 102;

export function DieFace({ value, side }: { value: number; side: Side }) {
  const stone = STONES[side];
  const face = { x: -SIZE / 2, y: -SIZE / 2, width: SIZE, height: SIZE, rx: 17 };
  return (
    <>
      <rect {...face} fill={stone.shade} stroke={stone.rim} stroke-width="1.5" />
      <rect
        x={face.x + 2.5}
        y={face.y + 2}
        width={SIZE - 5}
        height={SIZE - 7}
        rx="15"
        fill={stone.body}
        stroke={stone.light}
        stroke-width="2"
      />
      {[...(PIPS[value] ?? "")].map((cell) => {
        const index = "abcdefghi".indexOf(cell);
        const [x, y] = [(index % 3) - 1, Math.floor(index / 3) - 1];
        return <circle key={cell} cx={x * 21} cy={y * 21 - 1.5} r="7.6" fill={stone.ink} />;
      })}
    </>
  );
}

interface Props {
  geometry: Geometry;
  dice?: Dice | null;
  prompt?: Prompt | null;
}

/** The i-th of n things in a row across a side's throwing area, in reading order. */
function inRow(geometry: Geometry, side: Side, index: number, count: number) {
  const { x, y } = geometry.at(geometry.throwArea(side), geometry.depth / 2);
  const offset = (index - (count - 1) / 2) * PITCH;
  return geometry.upright ? `translate(${x} ${y + offset})` : `translate(${x + offset} ${y})`;
}

export function Throw({ geometry, dice, prompt }: Props) {
  const values = dice?.values ?? [];
  const beside = prompt && dice?.side === prompt.side && !dice.opening;
  const count = values.length + (beside ? 1 : 0);
  return (
    <>
      {dice?.values.map((value, index) => {
        const side = dice.opening ? (index as Side) : dice.side;
        const used = dice.used?.[index] ?? false;
        return (
          <g
            key={`${dice.throwKey}-${index}`}
            data-die={value}
            data-used={used}
            data-control="dice"
            transform={
              dice.opening ? inRow(geometry, side, 0, 1) : inRow(geometry, side, index, count)
            }
          >
            <rect x={-PITCH / 2} y="-60" width={PITCH} height="120" fill="transparent" />
            <g class={dice.throwKey === undefined ? undefined : "die-tumbles"}>
              <g opacity={used ? 0.48 : 1} transform={used ? "scale(0.86)" : undefined}>
                <rect x="-42" y="-36" width="88" height="86" rx="20" opacity="0.28" />
                <DieFace value={value} side={side} />
              </g>
            </g>
          </g>
        );
      })}
      {prompt && (
        <g
          data-control="dice"
          data-prompt
          transform={inRow(geometry, prompt.side, beside ? count - 1 : 0, beside ? count : 1)}
        >
          {beside ? <Tick /> : <Pill label={prompt.label} upright={geometry.upright} />}
        </g>
      )}
    </>
  );
}

function Tick() {
  return (
    <g class="board-prompt">
      <rect x={-PITCH / 2} y="-60" width={PITCH} height="120" fill="transparent" />
      <circle r="43" cy="4" opacity="0.28" />
      <circle r="42" fill="#f3cd70" stroke="#8a6a22" stroke-width="1.5" />
      <path
        d="m-18 1 12 13 24-27"
        fill="none"
        stroke="#33260b"
        stroke-width="8"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </g>
  );
}

function Pill({ label, upright }: { label: string; upright: boolean }) {
  const [width, height] = upright ? [128, 128] : [210, 84];
  const box = { x: -width / 2, y: -height / 2, width, height, rx: height / 2 };
  return (
    <g class="board-prompt">
      <rect {...box} transform="translate(1 5)" opacity="0.28" />
      <rect {...box} fill="#f3cd70" stroke="#8a6a22" stroke-width="1.5" />
      <text
        dy="0.36em"
        fill="#33260b"
        font-family={FONT}
        font-size="36"
        font-weight="650"
        text-anchor="middle"
      >
        {label}
      </text>
    </g>
  );
}
