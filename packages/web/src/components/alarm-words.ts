// The wall uses these too, so they import no router, session or query client.
import { distinctFormat, metricOf, toParameter } from '@thrum/domain';
import type { Alarm } from '@thrum/protocol';
import { useTranslation } from 'react-i18next';
import { formatValue } from '../format/number.ts';
import { useLiveAlarm } from '../live/use-live-alarm.ts';

export interface AlarmWords {
  /** The sensor, the gateway, the broker or the disk. */
  subject: string;
  /** Its area, and its machine where the subject does not name that. Empty for the broker. */
  place: string;
  /** What happened, with the worst value and, while the alarm is active, the present one. */
  description: string;
  /** The same in few enough words for one line of a wall. */
  brief: string;
  severity: string;
  state: string;
}

type Account = Pick<AlarmWords, 'description' | 'brief'>;

const plainly = (words: string): Account => ({ description: words, brief: words });

export function useAlarmWords(): (alarm: Alarm) => AlarmWords {
  const { t, i18n } = useTranslation(['alarms', 'status']);

  function describe({
    kind,
    sensor,
    gateway,
    data_index,
    value,
    worst,
    latest,
    limit,
    unit,
  }: Alarm): Account {
    if (kind === 'storage')
      return plainly(value ? t('summary.diskFilling', { count: value }) : t('summary.diskFull'));
    if (kind === 'silent')
      return plainly(
        t(
          sensor !== null
            ? 'summary.silentSensor'
            : gateway !== null
              ? 'summary.silentGateway'
              : 'summary.silentBroker',
        ),
      );
    if (data_index === null || value === null || limit === null) return plainly(t(`kind.${kind}`));
    const parameter = toParameter(data_index);
    const metric = metricOf(parameter);
    const extreme = worst ?? value;
    const usual = (number: number): string => formatValue(number, metric, i18n.language);
    const format = distinctFormat([extreme, latest?.value ?? extreme], limit, usual, i18n.language);
    const amount = (number: number): string => `${format(number)} ${unit}`.trim();
    const name = metric ? t(`status:metricName.${metric}`) : parameter;
    const isBelow = value < limit;
    const sentence = (values: string): string =>
      t(`summary.${kind === 'limit' ? 'limit' : 'baseline'}${isBelow ? 'Below' : 'Above'}`, {
        values,
        limit: amount(limit),
      });
    if (!latest)
      return plainly(
        sentence(t(isBelow ? 'values.fell' : 'values.reached', { name, worst: amount(extreme) })),
      );

    const present = t(latest.fresh ? 'values.now' : 'values.lastRead', { value: amount(latest.value) });
    return {
      description: sentence(
        t(isBelow ? 'values.nowFell' : 'values.nowReached', { name, present, worst: amount(extreme) }),
      ),
      brief: t(kind === 'limit' ? 'summary.briefLimit' : 'summary.briefBaseline', {
        name,
        present,
        worst: format(extreme),
        limit: format(limit),
      }),
    };
  }

  return (alarm) => {
    const { sensor, sensor_name, gateway, gateway_name, broker, area, machine } = alarm;
    const subject =
      sensor_name ??
      sensor ??
      gateway_name ??
      gateway ??
      broker?.name ??
      t(alarm.kind === 'storage' ? 'subject.disk' : 'subject.broker');
    return {
      subject,
      place: [area?.name, machine && !subject.includes(machine.name) && machine.name]
        .filter(Boolean)
        .join(' · '),
      ...describe(alarm),
      severity: t(`severity.${alarm.severity}`),
      state: t(`state.${alarm.state}`),
    };
  };
}

/** The words of one alarm, with its values following the sensor's readings. */
export function useLiveAlarmWords(alarm: Alarm): AlarmWords {
  return useAlarmWords()(useLiveAlarm(alarm));
}
