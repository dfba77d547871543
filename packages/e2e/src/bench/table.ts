/** A column maps each row's title to its figure, and a table maps each column's title to the column. */
export type Column = Record<string, number | undefined>;
export type Table = Record<string, Column>;

export function median(numbers: number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

function formatFigure(number: number): string {
  if (number === Infinity) return 'never';
  const digits = Math.abs(number) < 10 ? 2 : 0;
  return number.toLocaleString('en', { maximumFractionDigits: digits });
}

/** A cell is the median of the runs, with their range if they differ. */
export function markdownTable(runs: Table[]): string {
  const first = runs[0] ?? {};
  const columns = Object.keys(first);
  const rows = new Set(Object.values(first).flatMap(Object.keys));
  function cell(column: string, row: string): string {
    const numbers = runs.flatMap((run) => run[column]?.[row] ?? []);
    if (numbers.length === 0) return '';
    const [min, max] = [formatFigure(Math.min(...numbers)), formatFigure(Math.max(...numbers))];
    return min === max ? min : `${formatFigure(median(numbers))} (${min} to ${max})`;
  }
  const lines = [
    ['', ...columns],
    ['---', ...columns.map(() => '--:')],
    ...Array.from(rows, (row) => [row, ...columns.map((column) => cell(column, row))]),
  ];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
