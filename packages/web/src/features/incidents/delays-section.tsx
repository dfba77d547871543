import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { updateAlarmSettings, useAlarmSettings } from '../../api/alarms.ts';
import { EditForm } from '../../components/edit-form.tsx';
import { Field } from '../../ui/form.tsx';
import { LoadFailure, Skeleton } from '../../ui/placeholders.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';

const FIELDS = [
  { name: 'on_delay_s', max: 3600, step: 1 },
  { name: 'dead_band_percent', max: 25, step: 'any' },
  { name: 'off_delay_s', max: 3600, step: 1 },
] as const;

export function DelaysSection(): ReactElement {
  const { t } = useTranslation('incidents');
  const { data, isPending, isLoadingError, refetch } = useAlarmSettings();
  return (
    <SettingsSection title={t('delays.title')} lead={t('delays.lead')}>
      {isPending && <Skeleton blocks={1} />}
      {isLoadingError && <LoadFailure title={t('service.loadFailed')} onRetry={() => void refetch()} />}
      {data && (
        <EditForm
          stored={data}
          followsStored
          success={t('delays.saved')}
          onSubmit={(form, saveEdit) => saveEdit(Object.fromEntries(form), updateAlarmSettings)}
        >
          {FIELDS.map((field) => (
            <Field
              key={field.name}
              {...field}
              type="number"
              min={0}
              required
              label={t(`delays.field.${field.name}`)}
              hint={t(`delays.hint.${field.name}`)}
              defaultValue={data[field.name]}
            />
          ))}
        </EditForm>
      )}
    </SettingsSection>
  );
}
