import { replacesStoredValue, msg, type Parameter, type Translatable } from '@thrum/domain';

/** Explains, for the list of rejections, which of two different values for one time was kept. */
export function conflictReason(
  code: string,
  parameter: Parameter,
  time: number,
  stored: number,
  offered: number,
): Translatable {
  const [kept, lost] = replacesStoredValue(parameter, offered, stored)
    ? [offered, stored]
    : [stored, offered];
  const when = new Date(time).toISOString();
  return msg('server-rejections:reading.twoValuesForOneTime', {
    sensor: code,
    parameter,
    time: when,
    kept,
    lost,
  });
}
