// A series has one value for each time. These rules settle two different values for the same time.
import { say, type Words } from './language.ts';
import { METRIC_PARAMETERS, type Parameter } from './parameters.ts';

const HIGHER_STANDS: readonly Parameter[] = [
  METRIC_PARAMETERS.temperature,
  METRIC_PARAMETERS.rms,
  METRIC_PARAMETERS.peak,
];

/** For temperature and vibration the higher value stands, so that no spike is lost. For the rest, the first does. */
export function displaces(parameter: Parameter, offered: number, held: number): boolean {
  return offered > held && HIGHER_STANDS.includes(parameter);
}

export function conflictReason(
  code: string,
  parameter: Parameter,
  time: number,
  held: number,
  offered: number,
): Words {
  const [kept, lost] = displaces(parameter, offered, held) ? [offered, held] : [held, offered];
  const when = new Date(time).toISOString();
  return say(
    `${code} sent two values of ${parameter} for the same time, ${when}. ${kept} was kept, and ${lost} was not. Send times in milliseconds, and check the gateway's clock.`,
    `${code} mengirim dua nilai ${parameter} untuk waktu yang sama, ${when}. ${kept} disimpan, dan ${lost} tidak. Kirim waktu dalam milidetik, dan periksa jam gateway.`,
    `${code} が同じ時刻 ${when} に ${parameter} の値を 2 つ送信しました。${kept} を保存し、${lost} は保存しませんでした。時刻をミリ秒単位で送信し、ゲートウェイの時計を確認してください。`,
  );
}
