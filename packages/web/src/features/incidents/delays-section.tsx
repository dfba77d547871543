import { useQuery } from '@tanstack/react-query';
import type { AlarmSettings } from '@thrum/domain';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ALARMS_KEY, changeAlarms } from '../../lib/alarms.ts';
import { api } from '../../lib/api.ts';
import { EditForm } from '../../ui/edit-form.tsx';
import { Field } from '../../ui/form.tsx';
import { LoadFailure } from '../../ui/notice.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';

const FIELDS = [
  { name: 'on_delay_s', max: 3600, step: 1 },
  { name: 'dead_band_percent', max: 25, step: 'any' },
  { name: 'off_delay_s', max: 3600, step: 1 },
] as const;

export function DelaysSection(): ReactElement {
  const { t } = useTranslation('incidents');
  const { data, isPending, isLoadingError, refetch } = useQuery({
    queryKey: [...ALARMS_KEY, 'settings'],
    queryFn: () => api<AlarmSettings>('/api/v2/alarm-settings'),
  });
  return (
    <SettingsSection title={t('delays.title')} lead={t('delays.lead')}>
      {isPending && <Skeleton blocks={1} />}
      {isLoadingError && <LoadFailure title={t('service.loadFailed')} onRetry={() => void refetch()} />}
      {data && (
        <EditForm
          stored={data}
          followsStored
          success={t('delays.saved')}
          onSubmit={(form, saveEdit) =>
            saveEdit(Object.fromEntries(form), (body) => changeAlarms('PUT', 'alarm-settings', body))
          }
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
