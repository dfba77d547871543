import { msg, type Translatable } from '@thrum/domain';
import { unreadable } from './cells.ts';

const clipped = (text: string): string => JSON.stringify(text.slice(0, 40));

export const noReadings = (): Error => unreadable(msg('server-imports:backtest.noReadings'));

export const severalSheets = (names: string): Error =>
  unreadable(msg('server-imports:backtest.severalSheets', { sheets: names }));

export const notATime = (row: number, text: string): Error =>
  unreadable(msg('server-imports:backtest.notATime', { row, text: clipped(text) }));

export function notANumber(row: number, column: string, text: string, reason: Translatable): Error {
  return unreadable(
    msg('server-imports:backtest.notANumber', { row, column, text: clipped(text), problem: reason }),
  );
}

export const tooManyCells = (row: number): Error =>
  unreadable(msg('server-imports:backtest.tooManyCells', { row }));

export const unknownDateOrder = (example: string): Error =>
  unreadable(msg('server-imports:backtest.unknownDateOrder', { example: clipped(example) }));

export const mixedDateOrder = (row: number): Error =>
  unreadable(msg('server-imports:backtest.mixedDateOrder', { row }));

export const mixedSeries = (columns: string): Error =>
  unreadable(msg('server-imports:backtest.mixedSeries', { columns }));

export const severalTimes = (column: string): Error =>
  unreadable(msg('server-imports:backtest.severalTimeColumns', { column }));
