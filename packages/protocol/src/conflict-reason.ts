import { displaces, say, type Parameter, type Words } from '@thrum/domain';

/** The rejection that lists two different values for one time. */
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
