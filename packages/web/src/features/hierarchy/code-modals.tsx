// These dialogs place a sensor on a machine, replace its code, or ignore it.
import type { SensorRecord, Success } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { ignoreCode, mountSensor, replaceSensor } from '../../api/sensors.ts';
import { FormModal } from '../../components/form-modal.tsx';
import { formText } from '../../lib/forms.ts';
import { paths } from '../../routing/paths.ts';
import type { Sensor } from '../../state/plant.ts';
import { CheckField } from '../../ui/form.tsx';
import { ActuatorField } from './parent-fields.tsx';
import { CodeField } from './record-fields.tsx';

interface CodeModalProps {
  sensor: Sensor;
  /** If the dialog is on the sensor's own page, the change may make that page's URL invalid. */
  onOwnPage: boolean;
  onClose: () => void;
}

function useRedirectAfterSave({
  sensor,
  onOwnPage,
}: CodeModalProps): (saved: Success<SensorRecord>) => Promise<void> {
  const navigate = useNavigate();
  return async ({ data }) => {
    const moved = { ...sensor, code: data.uuid, area: { ...sensor.area, code: data.area } };
    if (onOwnPage) await navigate(paths.sensor(moved), { replace: true });
  };
}

export function PlaceModal(props: CodeModalProps): ReactElement {
  const { t } = useTranslation('hierarchy');
  const { sensor, onClose } = props;
  const redirect = useRedirectAfterSave(props);
  return (
    <FormModal
      title={t('sensorAction.place')}
      failure={t('saveFailed.sensor')}
      stored={sensor.record}
      onSubmit={(form, saveEdit) =>
        saveEdit({ actuator: formText(form, 'actuator') }, (body) => mountSensor(sensor.code, body)).then(
          redirect,
        )
      }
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
  const redirect = useRedirectAfterSave(props);
  const replace = (form: FormData): Promise<Success<SensorRecord>> =>
    replaceSensor(sensor.code, {
      code: formText(form, 'code'),
      ignore_old: form.has('ignore_old'),
    });
  return (
    <FormModal
      title={t('sensorAction.replace')}
      failure={t('saveFailed.sensor')}
      onSubmit={(form) => replace(form).then(redirect)}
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

  const ignore = (): Promise<void> =>
    ignoreCode(sensor.code, () => onOwnPage && navigate(paths.devices, { replace: true }));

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
