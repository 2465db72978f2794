import { useLayoutEffect, useRef } from "preact/hooks";
import type { XY } from "./geometry";

const placed = ({ x, y }: XY, scale = 1) => ({
  transform: `translate(${x}px, ${y}px) scale(${scale})`,
});

/** Glides an SVG group to its place whenever that changes, lifting it on the way. */
export function useTravel(to: XY, duration: number, onDeparture?: (time: number) => void) {
  const element = useRef<SVGGElement>(null);
  const last = useRef(to);
  useLayoutEffect(() => {
    const from = last.current;
    last.current = to;
    const distance = Math.hypot(to.x - from.x, to.y - from.y);
    if (!element.current || distance === 0) return;
    for (const running of element.current.getAnimations()) running.cancel();
    if (duration === 0) return;
    const short = distance < 90;
    const time = short ? Math.min(duration, 120) : duration;
    const midway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    element.current.animate([placed(from), placed(midway, short ? 1 : 1.14), placed(to)], {
      duration: time,
      easing: "cubic-bezier(0.45, 0.05, 0.25, 1)",
    });
    onDeparture?.(time);
  }, [to.x, to.y]);
  return element;
}
