// Why a mapped message, or a part of it, is refused. Each says what to change.
import { msg, type Translatable } from '@thrum/domain';

const some = (names: string[]): string =>
  names
    .slice(0, 8)
    .map((name) => name.slice(0, 60))
    .join(', ');

export const MAPPING_REASONS = {
  onlyWatched: msg('server-rejections:mapping.onlyWatched'),
  notJson: msg('server-rejections:mapping.notJson'),
  telegrafFormat: msg('server-rejections:mapping.telegrafNotJson'),
  otherShape: (expected: string): Translatable =>
    msg('server-rejections:mapping.wrongShape', { example: expected }),
  nothingAt: (paths: string[]): Translatable =>
    msg('server-rejections:mapping.nothingAtPaths', { paths: some(paths) }),
  noReading: (unread: string[]): Translatable =>
    unread.length > 0
      ? msg('server-rejections:mapping.unmappedFields', { fields: some(unread) })
      : msg('server-rejections:mapping.noReading'),
  noSensor: msg('server-rejections:mapping.noSensor'),
  badTime: msg('server-rejections:mapping.badTime'),
  badQuality: msg('server-rejections:mapping.badQuality'),
  tooMany: (rows: number, values: number): Translatable =>
    msg('server-rejections:mapping.tooManyRowsOrValues', { maxRows: rows, maxValues: values }),
  notDecoded: msg('server-rejections:mapping.uplinkNotDecoded'),
  otherScale: (preset: string): Translatable => msg('server-rejections:mapping.wrongScale', { preset }),
};
