// The selects by which a record gets its parent, or moves to another.
import type { ReactElement } from 'react';
import { SelectField } from '../../ui/select-field.tsx';
import { useFieldTexts } from '../../ui/field-texts.ts';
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
  const label = useFieldTexts();
  const { areas } = useHierarchy();
  return (
    <SelectField name="area" label={label('area')} defaultValue={chosen ?? undefined} required>
      {[...areas.values()].map(({ record }) => option(record.uuid, record.name))}
    </SelectField>
  );
}

export function DeviceField({ chosen }: ParentProps): ReactElement {
  const label = useFieldTexts();
  return (
    <SelectField name="device" label={label('device')} defaultValue={chosen ?? undefined} required>
      <ByArea optionsOf={({ record }) => [option(record.uuid, record.name)]} />
    </SelectField>
  );
}

export function ActuatorField({ chosen, required }: ParentProps & { required: boolean }): ReactElement {
  const label = useFieldTexts();
  const { actuators } = useHierarchy();
  return (
    <SelectField
      name="actuator"
      label={label('actuator')}
      hint={actuators.size === 0 ? label('noActuators') : undefined}
      defaultValue={chosen ?? ''}
      required={required}
    >
      <option value="">{label(required ? 'choose' : 'unplaced')}</option>
      <ByArea
        optionsOf={(device) =>
          device.children.map(({ record }) => option(record.uuid, `${device.record.name} / ${record.name}`))
        }
      />
    </SelectField>
  );
}
