import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { Companies } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../lib/api.ts';
import { changePlant } from '../../lib/change-plant.ts';
import { multipartOf, valuesIn } from '../../lib/form-values.ts';
import { browserZone } from '../../lib/format-time.ts';
import { usePlant } from '../../lib/plant-context.ts';
import { CopyField } from '../../ui/copy-field.tsx';
import { EditForm, type SaveEdit } from '../../ui/edit-form.tsx';
import { Field } from '../../ui/form.tsx';
import { PictureField } from '../../ui/picture.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';

const COMPANIES = { queryKey: ['companies'], queryFn: () => api<Companies>('/data/api/v1/companies') };

export function CompanySection(): ReactElement {
  const { t } = useTranslation('settings');
  const client = useQueryClient();
  const { code, name, records } = usePlant();
  const image = useQuery(COMPANIES).data?.data.find(({ key }) => key === code)?.image ?? null;
  const zone = records.time_zone ?? browserZone();
  const zones = [...new Set(['UTC', zone, ...Intl.supportedValuesOf('timeZone')])].sort();

  async function save(form: FormData, saveEdit: SaveEdit): Promise<void> {
    await saveEdit(valuesIn(form), (values) => changePlant('PUT', '/api/v2/company', multipartOf(values)));
    await client.invalidateQueries(COMPANIES);
  }

  return (
    <SettingsSection title={t('section.company')} lead={t('company.lead')}>
      <EditForm
        stored={{ name, time_zone: records.time_zone, logo: image }}
        followsStored
        onSubmit={save}
        success={t('company.saved')}
      >
        <div className="field-pair">
          <Field name="name" label={t('company.name')} defaultValue={name} required maxLength={200} />
          <Field
            name="time_zone"
            label={t('company.timeZone')}
            hint={records.time_zone === null && t('company.timeZoneOffered')}
            control={(props) => (
              <select {...props} defaultValue={zone}>
                {zones.map((one) => (
                  <option key={one}>{one}</option>
                ))}
              </select>
            )}
          />
        </div>
        <div className="field-pair">
          <PictureField label={t('company.logo')} path={image} />
          <CopyField label={t('company.key')} text={code} />
        </div>
      </EditForm>
    </SettingsSection>
  );
}
