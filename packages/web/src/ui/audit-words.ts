import { METRICS } from '@thrum/domain';
import { type AuditEntry, REGISTER_LEVELS } from '@thrum/protocol';
import { useTranslation } from 'react-i18next';
import type { Catalogues } from '../lib/i18n/catalogues.ts';

type OtherField = keyof Catalogues['audit']['field'];

const FORM_FIELDS = [
  ...['area', 'device', 'actuator', 'name', 'logo', 'type', 'location', 'is_public', 'series'],
  ...['min_temperature', 'max_temperature', 'max_vibration', 'current', 'voltage', 'frequency', 'speed'],
  ...['direction', 'interface', 'pins', 'uuid', 'interval', 'interval_pinned'],
  ...['wifi_name', 'wifi_password'],
] as const;

/** A changed field as its form labels it. Any other keeps its name in the API. */
export function useFieldName(): (field: string, kind?: AuditEntry['kind']) => string {
  const { t, i18n } = useTranslation(['audit', 'notify', 'status', 'hierarchy']);
  return (field, kind) => {
    if (field === 'kind') return t('notify:form.kind');
    if (field === 'url' && kind === 'broker') return t('field.address');
    if (field === 'text' && kind !== 'note') return t('field.comment');
    // An import counts its records, such as areas_created.
    for (const level of REGISTER_LEVELS) {
      const verb = (['create', 'update'] as const).find((one) => field === `${level}s_${one}d`);
      if (verb) return t(`action.${verb}`, { kind: t(`record.${level}`) });
    }
    const [metric, inForm] = [METRICS.find((one) => one === field), FORM_FIELDS.find((one) => one === field)];
    if (metric) return t(`status:metricName.${metric}`);
    if (inForm) return t(`hierarchy:field.${inForm}`);
    return i18n.exists(`audit:field.${field}`) ? t(`field.${field as OtherField}`) : field;
  };
}
