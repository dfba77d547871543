/** Interpolated between neighbours. NaN of no values. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  const position = (sorted.length - 1) * share;
  const [below = NaN, above = NaN] = [sorted[Math.floor(position)], sorted[Math.ceil(position)]];
  return below + (above - below) * (position % 1);
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** The median distance between neighbours, which neither a step nor a slow swing moves. */
export function scatterOf(values: readonly number[]): number {
  const jumps = values.slice(1).map((value, at) => Math.abs(value - (values[at] ?? value)));
  return jumps.length === 0 ? 0 : median(jumps);
}
