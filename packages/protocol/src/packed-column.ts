// A column of a large plant's records is mostly repeats, ids that count up, and names that begin like the one before.
// Packing leaves those out, and the result is still plain JSON.

export type Cell = string | number | null;

/** A pair stands for a number that is repeated so many times. */
type Runs = (number | [number: number, count: number])[];

export type PackedColumn =
  /** Each step is the difference from the cell before. A sum of 0 stands for null. */
  | { steps: Runs }
  /** A pick of 0 takes the next of the distinct `values`, and a pick of n takes the nth one again. */
  | { values: Cell[]; picks: Runs };

/** A shorter run takes less room when it is written out. */
const MIN_RUN = 4;
const MAX_PICKED_NUMBERS = 100;
/** A text's first character says how much of the text before it is repeated. JSON escapes none of these characters. */
const [NOTHING_SHARED, MAX_SHARED] = ['#'.charCodeAt(0), 56];

function toRuns(numbers: readonly number[]): Runs {
  const runs: Runs = [];
  for (let start = 0, end = 0; start < numbers.length; start = end) {
    const number = numbers[start] ?? 0;
    while (numbers[end] === number) end++;
    if (end - start >= MIN_RUN) runs.push([number, end - start]);
    else for (let at = start; at < end; at++) runs.push(number);
  }
  return runs;
}

function fromRuns(runs: Runs): number[] {
  const numbers: number[] = [];
  for (const run of runs) {
    if (typeof run === 'number') numbers.push(run);
    else for (let count = run[1]; count > 0; count--) numbers.push(run[0]);
  }
  return numbers;
}

function shortenTexts(values: readonly Cell[]): Cell[] {
  let before = '';
  return values.map((value) => {
    if (typeof value !== 'string') return value;
    const most = Math.min(MAX_SHARED, value.length, before.length);
    let shared = 0;
    while (shared < most && value[shared] === before[shared]) shared++;
    before = value;
    return String.fromCharCode(NOTHING_SHARED + shared) + value.slice(shared);
  });
}

function restoreTexts(values: readonly Cell[]): Cell[] {
  let before = '';
  return values.map((value) =>
    typeof value === 'string'
      ? (before = before.slice(0, value.charCodeAt(0) - NOTHING_SHARED) + value.slice(1))
      : value,
  );
}

const isIdOrNull = (cell: Cell): boolean => cell === null || (Number.isSafeInteger(cell) && Number(cell) > 0);

export function packColumn(cells: readonly Cell[]): PackedColumn {
  const places = new Map<Cell, number>();
  const picks = cells.map((cell) => {
    const place = places.get(cell) ?? 0;
    if (place === 0) places.set(cell, places.size + 1);
    return place;
  });
  if (places.size > MAX_PICKED_NUMBERS && cells.every(isIdOrNull))
    return { steps: toRuns(cells.map((cell, at) => Number(cell) - Number(cells[at - 1] ?? 0))) };
  return { values: shortenTexts([...places.keys()]), picks: toRuns(picks) };
}

export function unpackColumn(column: PackedColumn): Cell[] {
  let [sum, next] = [0, 0];
  if ('steps' in column) return fromRuns(column.steps).map((step) => (sum += step) || null);
  const values = restoreTexts(column.values);
  return fromRuns(column.picks).map((pick) => values[pick === 0 ? next++ : pick - 1] ?? null);
}
