// Values travel to and from Redis as tab-separated lines, one string for a whole batch, which is both
// stored and published. Codes and parameters hold no control characters, so nothing needs escaping.
import type { Latest, LiveValue } from './live-store.ts';

export function toLines(values: readonly (Latest & Partial<LiveValue>)[]): string {
  let lines = '';
  for (const { sensorId, parameter, time, freshUntil, value, code = '', areaCode = '', renewed } of values) {
    lines += `${sensorId}\t${parameter}\t${time}\t${freshUntil}\t${value}\t${code}\t${areaCode}${renewed ? '\t+' : ''}\n`;
  }
  return lines;
}

export function fromLines(lines: string): LiveValue[] {
  return lines
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      const [sensorId, parameter = '', time, freshUntil, value, code = '', areaCode = '', renewed] =
        line.split('\t');
      return {
        sensorId: Number(sensorId),
        parameter,
        time: Number(time),
        freshUntil: Number(freshUntil),
        value: Number(value),
        code,
        areaCode,
        ...(renewed && { renewed: true as const }),
      };
    });
}

/**
 * Keeps each line whose time is newer than the one held, or renews it, in a hash for each sensor, and publishes the lines
 * behind a heading if there is one. Arguments: key prefix, lines, heading. Answers the marker.
 */
export const WRITE_SCRIPT = String.raw`
  local prefix, lines, heading = ARGV[1], ARGV[2], ARGV[3]
  for sensor, parameter, reading, time, rest in string.gmatch(lines, '(%d+)\t([^\t]+)\t((%d+)\t%d+\t[^\t]+)([^\n]*)\n') do
    local key = prefix .. 'latest:' .. sensor
    local held = redis.call('HGET', key, parameter)
    local ahead = held and tonumber(time) - tonumber(string.match(held, '%d+')) or 1
    if ahead > 0 or (ahead == 0 and string.sub(rest, -2) == '\t+') then
      redis.call('HSET', key, parameter, reading)
    end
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
