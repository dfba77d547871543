const STEPS = [1, 2, 2.5, 5, 10];
const MOST_INTERVALS = 5;
const HEADROOM = 0.08;

/** Returns round ticks that span every value, with a little room at the top. */
export function valueTicks(values: number[]): number[] {
  const lowest = Math.min(...values);
  const highest = Math.max(...values) + (Math.max(...values) - lowest || 1) * HEADROOM;
  const rough = (highest - lowest) / MOST_INTERVALS;
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = STEPS.map((factor) => factor * magnitude).find((size) => size >= rough) ?? rough;
  const first = Math.floor(lowest / step);
  return Array.from({ length: Math.ceil(highest / step) - first + 1 }, (_, index) =>
    Number(((first + index) * step).toPrecision(12)),
  );
}
