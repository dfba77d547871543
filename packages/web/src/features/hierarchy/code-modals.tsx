// What can become of a sensor's code: placed on a machine, replaced by another, or ignored.
import type { SensorRecord, Success } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { api } from '../../lib/api.ts';
import { changePlant } from '../../lib/change-plant.ts';
import { textIn } from '../../lib/form-text.ts';
import { paths } from '../../lib/paths.ts';
import { reloadPlant } from '../../lib/plant-query.ts';
import type { Sensor } from '../../lib/plant.ts';
import { CheckField } from '../../ui/check-field.tsx';
import { FormModal } from '../../ui/modal.tsx';
import { CodeField } from './code-field.tsx';
import { ActuatorField } from './parent-fields.tsx';
import { codePath } from './save-record.ts';

interface CodeModalProps {
  sensor: Sensor;
  /** The page behind is this sensor's own, so its address may no longer hold afterwards. */
  onOwnPage: boolean;
  onClose: () => void;
}

function useFollow({ sensor, onOwnPage }: CodeModalProps): (saved: Success<SensorRecord>) => Promise<void> {
  const navigate = useNavigate();
  return async ({ data }) => {
    const moved = { ...sensor, code: data.uuid, area: { ...sensor.area, code: data.area } };
    if (onOwnPage) await navigate(paths.sensor(moved), { replace: true });
  };
}

export function PlaceModal(props: CodeModalProps): ReactElement {
  const { t } = useTranslation('hierarchy');
  const { sensor, onClose } = props;
  const follow = useFollow(props);
  const place = (body: object): Promise<Success<SensorRecord>> => changePlant('PUT', codePath(sensor), body);
  return (
    <FormModal
      title={t('sensorAction.place')}
      failure={t('saveFailed.sensor')}
      stored={sensor.record}
      onSubmit={(form, saveEdit) => saveEdit({ actuator: textIn(form, 'actuator') }, place).then(follow)}
      onClose={onClose}
    >
      <p>{t('sensorAction.placeLead', { code: sensor.code })}</p>
      <ActuatorField chosen={null} required />
    </FormModal>
  );
}

export function ReplaceModal(props: CodeModalProps): ReactElement {
  const { t } = useTranslation('hierarchy');
  const { sensor, onClose } = props;
  const follow = useFollow(props);
  const replace = (form: FormData): Promise<Success<SensorRecord>> =>
    changePlant('POST', `${codePath(sensor)}/replace`, {
      code: textIn(form, 'code'),
      ignore_old: form.has('ignore_old'),
    });
  return (
    <FormModal
      title={t('sensorAction.replace')}
      failure={t('saveFailed.sensor')}
      onSubmit={(form) => replace(form).then(follow)}
      onClose={onClose}
    >
      <p>{t('sensorAction.replaceLead', { name: sensor.name })}</p>
      <CodeField name="code" hint={t('form.codeHint')} />
      <CheckField
        name="ignore_old"
        label={t('sensorAction.ignoreOldCode', { code: sensor.code })}
        hint={t('deleteDialog.ignoreHint')}
      />
    </FormModal>
  );
}

export function IgnoreModal({ sensor, onOwnPage, onClose }: CodeModalProps): ReactElement {
  const { t } = useTranslation('hierarchy');
  const navigate = useNavigate();

  async function ignore(): Promise<void> {
    await api('/api/v2/ignored-codes', { method: 'POST', body: { code: sensor.code } });
    if (onOwnPage) await navigate(paths.devices, { replace: true });
    await reloadPlant();
  }

  return (
    <FormModal
      title={t('sensorAction.ignore')}
      action={t('sensorAction.ignoreButton')}
      onSubmit={ignore}
      onClose={onClose}
    >
      <p>{t('sensorAction.ignoreLead', { code: sensor.code })}</p>
    </FormModal>
  );
}
