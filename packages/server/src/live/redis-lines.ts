// Values travel to and from Redis as tab-separated lines, one string for a whole batch, which is both
// stored and published. Codes and parameters hold no control characters, so nothing needs escaping.
// The values of one message share a line, and so a field, since Redis's work is by the field.
import { builtInParameter } from '@thrum/domain';
import { shiftDeadline } from '../platform/clock.ts';
import type { LatestReading, LiveValue } from './live-store.ts';
import { TextWriter } from './text-writer.ts';

type Written = LatestReading & Partial<LiveValue>;

const AND = '\x1f';
const RENEWED = '+';
const LEARNING = '?';
const REPLACES = '!';

const writer = new TextWriter();

/** Only built-in parameters share, which leaves a sensor few fields however it combines the others. */
const mayShare = ({ parameter, renewed, replaces }: Written): boolean =>
  !renewed && !replaces && builtInParameter(parameter) === parameter;

function isAlike(one: Written, other: Written): boolean {
  return (
    one.sensorId === other.sensorId &&
    one.time === other.time &&
    one.freshUntil === other.freshUntil &&
    one.learning === other.learning
  );
}

function shareLine(one: Written, next: Written | undefined): boolean {
  return !!next && isAlike(one, next) && mayShare(one) && mayShare(next);
}

/** `offsetMs` turns this node's monotonic clock into the one that the nodes share. */
export function toLines(all: readonly Written[], offsetMs: number): string {
  let first = 0;
  all.forEach((one, last) => {
    if (shareLine(one, all[last + 1])) return;
    const { sensorId, time, freshUntil, code = '', areaCode = '', renewed, replaces, learning } = one;
    writer.addNumber(sensorId);
    for (let at = first; at <= last; at++) writer.add(at > first ? AND : '\t').add(all[at]?.parameter ?? '');
    writer
      .add('\t')
      .addNumber(time)
      .add('\t')
      .add(replaces ? REPLACES : renewed ? RENEWED : '')
      .add(learning ? LEARNING : '')
      .add('\t')
      .addNumber(shiftDeadline(freshUntil, offsetMs));
    for (let at = first; at <= last; at++)
      writer.add(at > first ? AND : '\t').addNumber(all[at]?.value ?? NaN);
    writer.add('\t').add(code).add('\t').add(areaCode).add('\n');
    first = last + 1;
  });
  return writer.take();
}

export function fromLines(lines: string, offsetMs: number): LiveValue[] {
  return lines
    .split('\n')
    .filter(Boolean)
    .flatMap((line) => {
      const [sensorId, parameters = '', time, flags = '', freshUntil, joined = '', code = '', areaCode = ''] =
        line.split('\t');
      const values = joined.split(AND);
      return parameters.split(AND).map((parameter, at) => ({
        sensorId: Number(sensorId),
        parameter,
        time: Number(time),
        freshUntil: shiftDeadline(Number(freshUntil), -offsetMs),
        value: Number(values[at]),
        code,
        areaCode,
        ...(flags.includes(RENEWED) && { renewed: true as const }),
        ...(flags.includes(LEARNING) && { learning: true as const }),
        ...(flags.includes(REPLACES) && { replaces: true as const }),
      }));
    });
}

/** From what `READ_SCRIPT` answers, in which a series may stand in several lines. */
export function latestIn(lines: string, offsetMs: number): LatestReading[] {
  const newest = new Map<string, LatestReading>();
  for (const { sensorId, parameter, time, value, freshUntil, renewed, learning } of fromLines(
    lines,
    offsetMs,
  )) {
    if (parameter === '') continue;
    const key = `${sensorId} ${parameter}`;
    const heldTime = newest.get(key)?.time ?? -1;
    if (time > heldTime || (renewed && time === heldTime))
      newest.set(key, { sensorId, parameter, time, value, freshUntil, learning });
  }
  return [...newest.values()];
}

/**
 * Keeps each line whose time is newer than the one held, or renews it, in a hash for each sensor, and publishes the lines
 * behind a heading if there is one. A line that replaces the latest first blanks its parameter in every field's name.
 * Arguments: key prefix, lines, heading. Answers the marker.
 */
export const WRITE_SCRIPT = String.raw`
  local prefix, lines, heading = ARGV[1], ARGV[2], ARGV[3]
  local line = '(%d+)\t([^\t]+)\t((%d+)\t([+!]?)%??\t%d+\t[^\t]+)[^\n]*\n'
  for sensor, parameters, reading, time, mark in string.gmatch(lines, line) do
    local key = prefix .. 'latest:' .. sensor
    if mark == '!' then
      for _, field in ipairs(redis.call('HKEYS', key)) do
        local others = string.gsub(field, '[^\31]+', { [parameters] = '' })
        if others ~= field then
          if string.find(others, '[^\31]') then redis.call('HSET', key, others, redis.call('HGET', key, field)) end
          redis.call('HDEL', key, field)
        end
      end
    end
    local held = redis.call('HGET', key, parameters)
    local ahead = held and tonumber(time) - tonumber(string.match(held, '%d+')) or 1
    if ahead > 0 or (ahead == 0 and mark ~= '') then redis.call('HSET', key, parameters, reading) end
  end
  if heading ~= '' then redis.call('PUBLISH', prefix .. 'live', heading .. lines) end
  return redis.call('GET', prefix .. 'marker')`;

/** Arguments: key prefix, sensor ids. Answers their lines, or nothing if the marker is gone. */
export const READ_SCRIPT = String.raw`
  local prefix, lines = ARGV[1], {}
  if redis.call('GET', prefix .. 'marker') ~= 'whole' then return nil end
  for sensor in string.gmatch(ARGV[2], '%d+') do
    local fields = redis.call('HGETALL', prefix .. 'latest:' .. sensor)
    for at = 1, #fields, 2 do lines[#lines + 1] = sensor .. '\t' .. fields[at] .. '\t' .. fields[at + 1] end
  end
  return table.concat(lines, '\n')`;

/**
 * Ends a rebuild, unless Redis was emptied meanwhile, which took the marker that the rebuild began with.
 * Arguments: key prefix, that marker. Answers the marker.
 */
export const MARK_SCRIPT = `
  local key = ARGV[1] .. 'marker'
  if redis.call('GET', key) == ARGV[2] then redis.call('SET', key, 'whole') end
  return redis.call('GET', key)`;
