import { type Finish, FONT } from "./finishes";
import { type Box, type Geometry, POINT_WIDTH, RAIL } from "./geometry";
import { POINTS, type Side } from "./model";

interface Props {
  id: string;
  geometry: Geometry;
  finish: Finish;
}

const flat = (box: Box, inset = 0) => ({
  x: box.u + inset,
  y: box.v + inset,
  width: box.length - 2 * inset,
  height: box.depth - 2 * inset,
});

/** The shade that a wall casts into the hollow beside it. */
function Hollow({ box }: { box: Box }) {
  return (
    <g fill="none" stroke="#000">
      {[3, 5, 8, 11, 14, 18, 22, 27].map((width) => (
        <rect key={width} {...flat(box, width / 2)} stroke-width={width} stroke-opacity="0.032" />
      ))}
      <rect {...flat(box)} rx="3" stroke-width="2.5" stroke-opacity="0.6" />
      <rect {...flat(box, -2.5)} rx="5" stroke="#fff" stroke-width="1.5" stroke-opacity="0.13" />
    </g>
  );
}

function Point({ geometry, finish, point }: Omit<Props, "id"> & { point: number }) {
  const { u, near } = geometry.column(geometry.view.viewer, point);
  const [base, tip] = [geometry.inward(near, 0), geometry.inward(near, geometry.reach - 6)];
  const half = POINT_WIDTH / 2 - 3;
  return (
    <path
      d={`M${u - half} ${base}L${u} ${tip}L${u + half} ${base}`}
      fill={finish.points[point % 2]}
      stroke="#000"
      stroke-opacity="0.22"
      stroke-width="1.5"
    />
  );
}

function Hinge({ u, v, colour }: { u: number; v: number; colour: string }) {
  return (
    <g transform={`translate(${u} ${v})`} opacity="0.8">
      <rect x="-17" y="-32" width="34" height="64" rx="3" fill={colour} opacity="0.6" />
      <rect x="-4.5" y="-35" width="9" height="70" rx="4.5" fill={colour} stroke="#0007" />
      <path d="M-4-12h8M-4 12h8" stroke="#0008" />
      <path
        d="M-11-21h0M11-21h0M-11 21h0M11 21h0"
        stroke="#0008"
        stroke-width="4"
        stroke-linecap="round"
      />
    </g>
  );
}

/** The empty board: frame, fields, points and trays. */
export function Case({ id, geometry, finish }: Props) {
  const { length, depth, fields, wells, barMiddle } = geometry;
  const whole = { u: 0, v: 0, length, depth };
  const stiles = { u: 0, v: RAIL, length, depth: depth - 2 * RAIL };
  return (
    <g transform={geometry.matrix}>
      <rect {...flat(whole)} rx="20" fill={`url(#${id}-wood)`} />
      <rect {...flat(whole)} rx="20" fill={`url(#${id}-grain)`} />
      <rect {...flat(stiles)} fill={`url(#${id}-wood)`} />
      <rect {...flat(stiles)} fill={`url(#${id}-stile)`} />
      <g fill="none">
        <rect {...flat(whole, 1)} rx="19" stroke="#000" stroke-opacity="0.45" stroke-width="2" />
        <rect {...flat(whole, 3)} rx="17" stroke="#fff" stroke-opacity="0.14" stroke-width="2" />
        <path d={`M${barMiddle} 0V${depth}`} stroke="#000" stroke-opacity="0.55" stroke-width="2" />
        <path d={`M${barMiddle + 2} 0V${depth}`} stroke="#fff" stroke-opacity="0.1" />
      </g>
      {[0.22, 0.78].map((part) => (
        <Hinge key={part} u={barMiddle} v={depth * part} colour={finish.inlay} />
      ))}
      {[...fields, ...wells].map((box) => (
        <rect key={box} {...flat(box)} fill={`url(#${id}-field)`} />
      ))}
      {wells.map((box) => (
        <rect key={box} {...flat(box)} opacity="0.3" />
      ))}
      {POINTS.map((point) => (
        <Point key={point} geometry={geometry} finish={finish} point={point} />
      ))}
      {[...fields, ...wells].map((box) => (
        <g key={box}>
          <rect {...flat(box)} fill={`url(#${id}-nap)`} />
          <Hollow box={box} />
        </g>
      ))}
    </g>
  );
}

/** One side's point numbers, along the rails. */
export function Numbers({ geometry, finish, side }: Omit<Props, "id"> & { side: Side }) {
  return (
    <g
      data-numbers={side}
      fill={finish.numbers}
      font-family={FONT}
      font-size={geometry.upright ? 26 : 23}
      font-weight="550"
      text-anchor="middle"
      opacity="0.85"
    >
      {POINTS.map((point) => (
        <text key={point} {...geometry.onPoint(side, point, -RAIL / 2)} dy="0.36em">
          {point}
        </text>
      ))}
    </g>
  );
}
