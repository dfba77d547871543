export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

function written(number) {
  if (number === Infinity) return 'never';
  const digits = Math.abs(number) < 10 ? 2 : 0;
  return number.toLocaleString('en', { maximumFractionDigits: digits });
}

/** Each run is `{column: {row: number}}`. A cell is the median of the runs, with their range if they differ. */
export function markdownTable(runs) {
  const columns = Object.keys(runs[0]);
  const rows = new Set(columns.flatMap((column) => Object.keys(runs[0][column])));
  function cell(column, row) {
    const numbers = runs.flatMap((run) => run[column][row] ?? []);
    if (numbers.length === 0) return '';
    const [least, most] = [Math.min(...numbers), Math.max(...numbers)].map(written);
    return least === most ? least : `${written(median(numbers))} (${least} to ${most})`;
  }
  const lines = [
    ['', ...columns],
    ['---', ...columns.map(() => '--:')],
    ...Array.from(rows, (row) => [row, ...columns.map((column) => cell(column, row))]),
  ];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
