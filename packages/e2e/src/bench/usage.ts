// Processor time and memory of the programs that this process has started, as Linux tells them.
import { readdirSync, readFileSync } from 'node:fs';

const TICKS_PER_SECOND = 100;
const SERVICES = ['mosquitto', 'redis-server', 'postgres'];

/** Empty for a process that has just ended. */
function read(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function processes() {
  return readdirSync('/proc').flatMap((pid) => {
    const [, name, rest] = /^\d+ \((.*)\) (.*)/.exec(/^\d+$/.test(pid) ? read(pid, 'stat') : '') ?? [];
    if (!rest) return [];
    const fields = rest.split(' ').map(Number);
    // Its own user and system time, and that of its children that have ended.
    const seconds = fields.slice(11, 15).reduce((sum, ticks) => sum + ticks) / TICKS_PER_SECOND;
    return { pid: Number(pid), parent: fields[1], name, seconds };
  });
}

function startedByUs() {
  const all = processes();
  const under = (pid) =>
    all.filter(({ parent }) => parent === pid).flatMap((one) => [one, ...under(one.pid)]);
  return under(process.pid);
}

/** So far. `services` is Mosquitto, Redis and PostgreSQL together, and `load` the gateways and screens. */
function processorSeconds(pid) {
  const ours = startedByUs();
  const total = (isCounted) => ours.filter(isCounted).reduce((sum, { seconds }) => sum + seconds, 0);
  const { user, system } = process.cpuUsage();
  return {
    server: total((one) => one.pid === pid),
    services: total(({ name }) => SERVICES.includes(name)),
    load: (user + system) / 1e6,
  };
}

/** Gives a function that tells how much of one core each has used since, in per cent. */
export function watchProcessor(pid) {
  const [before, start] = [processorSeconds(pid), performance.now()];
  return () => {
    const seconds = (performance.now() - start) / 1000;
    const used = Object.entries(processorSeconds(pid));
    return Object.fromEntries(used.map(([who, total]) => [who, (100 * (total - before[who])) / seconds]));
  };
}

/** The most that has been resident at once since the process started, in MB. */
export function peakMemory(pid) {
  return (Number(/VmHWM:\s*(\d+)/.exec(read(pid, 'status'))[1]) * 1024) / 1e6;
}
