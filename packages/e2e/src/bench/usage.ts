// Reads from Linux's /proc the CPU time and memory of the programs that this process has started.
import { readdirSync, readFileSync } from 'node:fs';

const TICKS_PER_SECOND = 100;
const SERVICES = ['mosquitto', 'redis-server', 'postgres'];

/** `services` is Mosquitto, Redis and PostgreSQL together, and `load` is the benchmark's gateways and screens. */
export type CpuUsage = Record<'server' | 'services' | 'load', number>;
type Process = Record<'pid' | 'parent' | 'seconds', number> & { name: string };

/** The text is empty for a process that has just ended. */
function read(pid: number | string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function processes(): Process[] {
  return readdirSync('/proc').flatMap((pid) => {
    const [, name = '', rest] = /^\d+ \((.*)\) (.*)/.exec(/^\d+$/.test(pid) ? read(pid, 'stat') : '') ?? [];
    if (!rest) return [];
    const fields = rest.split(' ').map(Number);
    // These fields hold the user and system time of the process, and of its children that have ended.
    const seconds = fields.slice(11, 15).reduce((sum, ticks) => sum + ticks) / TICKS_PER_SECOND;
    return { pid: Number(pid), parent: fields[1] ?? 0, name, seconds };
  });
}

function descendants(): Process[] {
  const all = processes();
  const under = (pid: number): Process[] =>
    all.filter(({ parent }) => parent === pid).flatMap((one) => [one, ...under(one.pid)]);
  return under(process.pid);
}

function cpuSeconds(pid: number): CpuUsage {
  const ours = descendants();
  const total = (isCounted: (one: Process) => boolean): number =>
    ours.filter(isCounted).reduce((sum, { seconds }) => sum + seconds, 0);
  const { user, system } = process.cpuUsage();
  return {
    server: total((one) => one.pid === pid),
    services: total(({ name }) => SERVICES.includes(name)),
    load: (user + system) / 1e6,
  };
}

/** Returns a function that measures the CPU used since this call, in per cent of one core. */
export function watchCpu(pid: number): () => CpuUsage {
  const [before, start] = [cpuSeconds(pid), performance.now()];
  return () => {
    const seconds = (performance.now() - start) / 1000;
    const after = cpuSeconds(pid);
    const percent = (who: keyof CpuUsage): number => (100 * (after[who] - before[who])) / seconds;
    return { server: percent('server'), services: percent('services'), load: percent('load') };
  };
}

/** Returns the process's peak resident memory, in MB. */
export function peakMemory(pid: number): number {
  return (Number(/VmHWM:\s*(\d+)/.exec(read(pid, 'status'))?.[1]) * 1024) / 1e6;
}
