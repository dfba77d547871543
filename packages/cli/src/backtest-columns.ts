// Runs the server's early-warning rule over each column of a file. A heading decides only the kind of series.
import {
  backtest,
  type PastWarning,
  type SeriesKind,
  type DetectorState,
  type DetectorReading,
  nextDetectorState,
  inferRunning,
} from '@thrum/domain';
import type { SeriesTable } from '@thrum/server';

export interface ColumnResult {
  name: string;
  kind: SeriesKind;
  /** This column's vibration showed when the machine was stopped. */
  stopsFrom: string | undefined;
  warnings: PastWarning[];
  watch: DetectorState | null;
}

type Column = SeriesTable['columns'][number];

/** The first pattern that matches decides, so "bearing temperature" is a temperature and "peak velocity" a peak. */
const KIND_WORDS: [SeriesKind, RegExp][] = [
  ['temperature', /temp[a-z]*|suhu|温度|°\s?[cf]|(?:^| )100$/g],
  ['peak', /peak|\bpk\b|p2p|crest|kurtosis|puncak|ピーク|(?:^| )107$/g],
  ['sound', /sound|noise|\bdba?\b|suara|騒音/g],
  ['vibration', /rms|vib[a-z]*|velocity|\bacc[a-z]*|getaran|振動|mm\/s|\(g\)|(?:^| )101$/g],
];

const normalize = (name: string): string => name.normalize('NFKC').toLowerCase().replaceAll('_', ' ');

function detectKind(name: string): SeriesKind {
  return KIND_WORDS.find(([, words]) => normalize(name).search(words) >= 0)?.[0] ?? 'unknown';
}

/** Removes the measurement from a heading, so that "P101-DE rms" becomes "p101de". */
function findSensorName(name: string): string {
  const rest = KIND_WORDS.reduce((text, [, words]) => text.replace(words, ''), normalize(name));
  return rest.replace(/[^\p{L}\p{N}]/gu, '');
}

function* toReadings(
  times: number[],
  column: Column,
  vibration: Column | undefined,
): Generator<DetectorReading> {
  let vibrationState: DetectorState | null = null;
  for (const [row, time] of times.entries()) {
    const [value = NaN, rms = NaN] = [column.values[row], vibration?.values[row]];
    if (!Number.isNaN(rms))
      vibrationState = nextDetectorState('vibration', vibrationState, { time, value: rms });
    if (!Number.isNaN(value))
      yield {
        time,
        value,
        running: inferRunning(vibrationState, time),
        started: vibrationState?.findings.started,
      };
  }
}

export function backtestColumns({ times, columns }: SeriesTable): ColumnResult[] {
  return columns.map((column) => {
    const { name } = column;
    const kind = detectKind(name);
    // As on the server, a sensor's RMS shows when the machine is stopped, for that sensor's other series.
    const vibration =
      kind === 'vibration' || kind === 'unknown'
        ? undefined
        : columns.find(
            (other) =>
              detectKind(other.name) === 'vibration' && findSensorName(other.name) === findSensorName(name),
          );
    return {
      name,
      kind,
      stopsFrom: vibration?.name,
      ...backtest(kind, toReadings(times, column, vibration)),
    };
  });
}
