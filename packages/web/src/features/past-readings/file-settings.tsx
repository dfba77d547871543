import { DECIMAL_MARKS, PAST_DATE_ORDERS, type PastPreview, type PastSettings } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { SelectField } from '../../ui/form.tsx';
import { SensorField } from './sensor-field.tsx';

export interface SettingsProps {
  preview: PastPreview;
  settings: PastSettings;
  onChange: (change: PastSettings) => void;
}

export const hasSensorColumn = ({ columns }: PastPreview): boolean =>
  columns.some(({ role }) => role === 'sensor');

export function FileSettings({ preview, settings, onChange }: SettingsProps): ReactElement {
  const { t } = useTranslation('past-readings');
  const zones = [...new Set(['UTC', preview.time_zone, ...Intl.supportedValuesOf('timeZone')])].sort();
  const conventions = [
    ['date_order', PAST_DATE_ORDERS],
    ['decimal_mark', DECIMAL_MARKS],
  ] as const;
  const needsSensor = !hasSensorColumn(preview) && preview.series.some(({ sensor }) => sensor === null);
  return (
    <div className="past-fields">
      <SelectField
        name="time_zone"
        label={t('settings.time_zone')}
        hint={t('settings.zoneHint')}
        value={settings.time_zone ?? preview.time_zone}
        onChange={({ target }) => onChange({ time_zone: target.value })}
      >
        {zones.map((zone) => (
          <option key={zone}>{zone}</option>
        ))}
      </SelectField>
      {conventions.map(([name, choices]) => {
        const value = settings[name] ?? preview[name];
        const isAsked = preview.questions.some(({ setting }) => setting === name);
        return (
          <SelectField
            key={name}
            name={name}
            label={t(`settings.${name}`)}
            value={value ?? ''}
            onChange={({ target }) => onChange({ [name]: target.value })}
          >
            {value === null && (
              <option value="">{t(isAsked ? 'settings.choose' : 'settings.notNeeded')}</option>
            )}
            {choices.map((choice) => (
              <option key={choice} value={choice}>
                {t(`settings.choice.${choice}`)}
              </option>
            ))}
          </SelectField>
        );
      })}
      {(needsSensor || settings.sensor !== undefined) && (
        <SensorField
          label={t('settings.fileSensor')}
          value={settings.sensor ?? ''}
          onChange={(sensor) => onChange({ sensor })}
        />
      )}
    </div>
  );
}
