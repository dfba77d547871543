import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { SelectField } from '../../ui/form.tsx';
import { type DeviceNode, useHierarchy } from './hierarchy.ts';

interface ParentProps {
  chosen: string | null | undefined;
}

const option = (uuid: string, label: string): ReactElement => (
  <option key={uuid} value={uuid}>
    {label}
  </option>
);

function ByArea({ optionsOf }: { optionsOf: (device: DeviceNode) => ReactElement[] }): ReactElement[] {
  return [...useHierarchy().areas.values()].flatMap(({ record, children }) => {
    const options = children.flatMap(optionsOf);
    return options.length === 0 ? (
      []
    ) : (
      <optgroup key={record.uuid} label={record.name}>
        {options}
      </optgroup>
    );
  });
}

export function AreaField({ chosen }: ParentProps): ReactElement {
  const { t } = useTranslation('hierarchy');
  const { areas } = useHierarchy();
  return (
    <SelectField name="area" label={t('field.area')} defaultValue={chosen ?? undefined} required>
      {[...areas.values()].map(({ record }) => option(record.uuid, record.name))}
    </SelectField>
  );
}

export function DeviceField({ chosen }: ParentProps): ReactElement {
  const { t } = useTranslation('hierarchy');
  return (
    <SelectField name="device" label={t('field.device')} defaultValue={chosen ?? undefined} required>
      <ByArea optionsOf={({ record }) => [option(record.uuid, record.name)]} />
    </SelectField>
  );
}

export function ActuatorField({ chosen, required }: ParentProps & { required: boolean }): ReactElement {
  const { t } = useTranslation('hierarchy');
  const { actuators } = useHierarchy();
  return (
    <SelectField
      name="actuator"
      label={t('field.actuator')}
      hint={actuators.size === 0 ? t('form.noActuators') : undefined}
      defaultValue={chosen ?? ''}
      required={required}
    >
      <option value="">{t(required ? 'form.choose' : 'form.unplaced')}</option>
      <ByArea
        optionsOf={(device) =>
          device.children.map(({ record }) => option(record.uuid, `${device.record.name} / ${record.name}`))
        }
      />
    </SelectField>
  );
}
