// The wall uses these too, so they import no router, session or query client.
import { metricOf, toParameter } from '@thrum/domain';
import type { Alarm } from '@thrum/protocol';
import { useTranslation } from 'react-i18next';
import { formatValue } from '../lib/format-value.ts';
import { useAlarmTexts } from './alarm-texts.ts';

export interface AlarmWords {
  /** The sensor, the gateway or the broker. */
  subject: string;
  /** Its area, and its machine where the subject does not name that. Empty for the broker. */
  place: string;
  /** What happened, with the value as it was when the alarm was raised or last worsened. */
  description: string;
  severity: string;
  state: string;
}

export function useAlarmWords(): (alarm: Alarm) => AlarmWords {
  const { t, i18n } = useTranslation();
  const text = useAlarmTexts();

  function describe({ kind, sensor, gateway, data_index, value, limit, unit }: Alarm): string {
    if (kind === 'silent')
      return text(sensor !== null ? 'silentSensor' : gateway !== null ? 'silentGateway' : 'silentBroker');
    if (data_index === null || value === null || limit === null) return text(kind);
    const parameter = toParameter(data_index);
    const metric = metricOf(parameter);
    const amount = (number: number): string => `${formatValue(number, metric, i18n.language)} ${unit}`.trim();
    return text(`${kind === 'limit' ? 'limit' : 'baseline'}${value < limit ? 'Below' : 'Above'}`, {
      name: metric ? t(`metricName.${metric}`) : parameter,
      value: amount(value),
      limit: amount(limit),
    });
  }

  return (alarm) => {
    const { sensor, sensor_name, gateway, gateway_name, broker, area, machine } = alarm;
    const subject = sensor_name ?? sensor ?? gateway_name ?? gateway ?? broker?.name ?? text('broker');
    return {
      subject,
      place: [area?.name, machine && !subject.includes(machine.name) && machine.name]
        .filter(Boolean)
        .join(' · '),
      description: describe(alarm),
      severity: text(alarm.severity),
      state: text(alarm.state),
    };
  };
}
