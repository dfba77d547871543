/** Interpolates between neighbouring values. The quantile of an empty list is NaN. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  const position = (sorted.length - 1) * share;
  const [below = NaN, above = NaN] = [sorted[Math.floor(position)], sorted[Math.ceil(position)]];
  return below + (above - below) * (position % 1);
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** Measures noise as the median difference between consecutive values, which neither a step nor a slow swing raises. */
export function measureNoise(values: readonly number[]): number {
  const jumps = values.slice(1).map((value, index) => Math.abs(value - (values[index] ?? value)));
  return jumps.length === 0 ? 0 : median(jumps);
}
