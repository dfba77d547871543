// Runs the server's rule over a file's columns. All that a heading decides is the kind of series.
import {
  backtest,
  type PastWarning,
  type SeriesKind,
  type Watch,
  type WatchedReading,
  nextWatch,
  runningBy,
} from '@thrum/domain';
import type { SeriesTable } from '@thrum/server';

export interface ColumnResult {
  name: string;
  kind: SeriesKind;
  /** The column whose vibration told when the machine stood still. */
  stopsFrom: string | undefined;
  warnings: PastWarning[];
  watch: Watch | null;
}

type Column = SeriesTable['columns'][number];

/** The first that matches decides, so "bearing temperature" is a temperature and "peak velocity" a peak. */
const KIND_WORDS: [SeriesKind, RegExp][] = [
  ['temperature', /temp[a-z]*|suhu|温度|°\s?[cf]|(?:^| )100$/g],
  ['peak', /peak|\bpk\b|p2p|crest|kurtosis|puncak|ピーク|(?:^| )107$/g],
  ['sound', /sound|noise|\bdba?\b|suara|騒音/g],
  ['vibration', /rms|vib[a-z]*|velocity|\bacc[a-z]*|getaran|振動|mm\/s|\(g\)|(?:^| )101$/g],
];

const plain = (name: string): string => name.normalize('NFKC').toLowerCase().replaceAll('_', ' ');

function kindOf(name: string): SeriesKind {
  return KIND_WORDS.find(([, words]) => plain(name).search(words) >= 0)?.[0] ?? 'unknown';
}

/** What is left of a heading without its measurement, such as "p101de". */
function sensorOf(name: string): string {
  const rest = KIND_WORDS.reduce((text, [, words]) => text.replace(words, ''), plain(name));
  return rest.replace(/[^\p{L}\p{N}]/gu, '');
}

function* readingsOf(
  times: number[],
  column: Column,
  vibration: Column | undefined,
): Generator<WatchedReading> {
  let shaking: Watch | null = null;
  for (const [row, time] of times.entries()) {
    const [value = NaN, rms = NaN] = [column.values[row], vibration?.values[row]];
    if (!Number.isNaN(rms)) shaking = nextWatch('vibration', shaking, { time, value: rms });
    if (!Number.isNaN(value))
      yield { time, value, running: runningBy(shaking, time), started: shaking?.findings.started };
  }
}

export function backtestColumns({ times, columns }: SeriesTable): ColumnResult[] {
  return columns.map((column) => {
    const { name } = column;
    const kind = kindOf(name);
    // As on the server, the same sensor's RMS says when its other series are those of a standing machine.
    const vibration =
      kind === 'vibration' || kind === 'unknown'
        ? undefined
        : columns.find(
            (other) => kindOf(other.name) === 'vibration' && sensorOf(other.name) === sensorOf(name),
          );
    return {
      name,
      kind,
      stopsFrom: vibration?.name,
      ...backtest(kind, readingsOf(times, column, vibration)),
    };
  });
}
