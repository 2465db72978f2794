/** What is drawn over the board: arrows, lit places and the line of travel. */
import { STONES, TONES, type Tone } from "./finishes";
import { type Geometry, POINT_WIDTH, RADIUS, type XY } from "./geometry";
import { BAR, carry, countAt, type Move, type Position, type Side } from "./model";
import { firstRow } from "./stacks";

/** A play drawn as arrows, starting from the position shown. */
export interface Arrows {
  side: Side;
  steps: readonly Move[];
  tone?: Tone;
}

export interface Highlight {
  side: Side;
  place: number;
  tone?: Tone;
}

/** The centre of the top checker on a place, or with `above` of where the next would land. */
export function topOf(
  geometry: Geometry,
  position: Position,
  side: Side,
  place: number,
  above = 0,
): XY {
  const base = firstRow(position, geometry.view.layout, side, place);
  return geometry.checker(
    side,
    place,
    base + Math.max(0, countAt(position, side, place) - 1 + above),
  );
}

function Arrow({ from, to, tone }: { from: XY; to: XY; tone: Tone }) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  // The two plays of a review bow opposite ways, so that a step they share shows twice.
  const bow = (tone === "played" ? -1 : 1) * Math.min(46, length * 0.16);
  const slope = Math.atan2(-bow, length / 2);
  const neck = { x: length - 30 * Math.cos(slope), y: -30 * Math.sin(slope) };
  const shaft = `M0 0Q${length / 2} ${bow} ${neck.x} ${neck.y}`;
  const head = {
    d: "M0 0-38-19-31 0-38 19z",
    transform: `translate(${length} 0) rotate(${(slope * 180) / Math.PI})`,
  };
  const dashes = tone === "played" ? "16 19" : undefined;
  return (
    <g
      data-arrow={tone}
      transform={`translate(${from.x} ${from.y}) rotate(${angle})`}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <g stroke="#10161c" opacity="0.7">
        <path d={shaft} fill="none" stroke-width="16" stroke-dasharray={dashes} />
        <path {...head} stroke-width="6" />
        <circle r="13" stroke="none" />
      </g>
      <path
        d={shaft}
        fill="none"
        stroke={TONES[tone]}
        stroke-width="11"
        stroke-dasharray={dashes}
      />
      <path {...head} fill={TONES[tone]} />
      <circle r="10" fill={TONES[tone]} />
    </g>
  );
}

export function Play(props: { geometry: Geometry; position: Position; arrows: Arrows }) {
  const { side, steps, tone = "best" } = props.arrows;
  let position = props.position;
  return (
    <>
      {steps.map((step) => {
        const from = topOf(props.geometry, position, side, step.origin);
        position = carry(position, side, step);
        const to = topOf(props.geometry, position, side, step.target);
        return <Arrow key={step} from={from} to={to} tone={tone} />;
      })}
    </>
  );
}

/** A glow under a point or tray. */
export function Glow(props: { geometry: Geometry; side: Side; place: number; colour: string }) {
  const { geometry, side, place, colour } = props;
  const paint = {
    "data-lit": place,
    fill: colour,
    "fill-opacity": 0.34,
    stroke: colour,
    "stroke-width": 4,
  };
  if (place === BAR) {
    const { x, y } = geometry.checker(side, BAR, 0);
    return <circle cx={x} cy={y} r={RADIUS + 5} {...paint} />;
  }
  if (place <= 0) return <rect {...geometry.rect(geometry.tray(side, place))} rx="4" {...paint} />;
  const { u, near } = geometry.column(side, place);
  const v = geometry.inward(near, near ? geometry.reach : 0);
  const box = { u: u - POINT_WIDTH / 2 + 2, v, length: POINT_WIDTH - 4, depth: geometry.reach };
  return <rect {...geometry.rect(box)} rx="10" {...paint} stroke-width="2.5" fill-opacity="0.26" />;
}

/** The way a side's checkers go, from its 24-point round to its 1-point. */
export function Course({ geometry, side }: { geometry: Geometry; side: Side }) {
  const lane = geometry.depth / 2 - (side === geometry.view.viewer ? 88 : 66);
  const corners = [24, 13, 12, 1].map((point) => geometry.onPoint(side, point, lane));
  const [start, turn, back, end] = corners as [XY, XY, XY, XY];
  const length = Math.hypot(turn.x - start.x, turn.y - start.y);
  const out = { x: (turn.x - start.x) / length, y: (turn.y - start.y) / length };
  const beyond = ({ x, y }: XY) => `${x + out.x * 46} ${y + out.y * 46}`;
  const path = `M${start.x} ${start.y}L${turn.x} ${turn.y}C${beyond(turn)} ${beyond(back)} ${back.x} ${back.y}L${end.x} ${end.y}`;
  const angle = (Math.atan2(-out.y, -out.x) * 180) / Math.PI;
  const colour = STONES[side].body;
  return (
    <g data-course={side} fill={colour} opacity="0.6">
      <path
        d={path}
        fill="none"
        stroke={colour}
        stroke-width="5"
        stroke-dasharray="1 14"
        stroke-linecap="round"
      />
      <circle cx={start.x} cy={start.y} r="8" />
      <path d="M22 0-8-14-2 0-8 14z" transform={`translate(${end.x} ${end.y}) rotate(${angle})`} />
    </g>
  );
}
