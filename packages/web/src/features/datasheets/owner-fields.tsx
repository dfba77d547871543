import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlant } from '../../state/plant.ts';
import { Field } from '../../ui/form.tsx';

const NO_MACHINE = 'none';

/**
 * These fields add `device` or `sensor` to their form. The machine is chosen first, which keeps the list of
 * sensors short.
 */
export function OwnerFields(): ReactElement {
  const { t } = useTranslation('datasheets');
  const { areas, devices, actuators, sensors } = usePlant().records;
  const [{ machine, sensor }, setChoice] = useState({ machine: '', sensor: '' });
  const onNoMachine = machine === NO_MACHINE;
  const mounted = new Set(
    actuators.flatMap((actuator) => (actuator.device === machine ? actuator.sensors : [])),
  );
  const offered = sensors.filter(({ uuid, actuator }) =>
    onNoMachine ? actuator === null : mounted.has(uuid),
  );

  return (
    <>
      <Field
        name="machine"
        label={t('upload.machine')}
        control={(props) => (
          <select
            {...props}
            required
            value={machine}
            onChange={({ target }) => setChoice({ machine: target.value, sensor: '' })}
          >
            <option value="">{t('upload.chooseOne')}</option>
            {areas.map((area) => {
              const own = devices.filter((device) => device.area === area.uuid);
              return (
                own.length > 0 && (
                  <optgroup key={area.uuid} label={area.name}>
                    {own.map(({ uuid, name }) => (
                      <option key={uuid} value={uuid}>
                        {name}
                      </option>
                    ))}
                  </optgroup>
                )
              );
            })}
            {sensors.some(({ actuator }) => actuator === null) && (
              <option value={NO_MACHINE}>{t('unplacedSensors')}</option>
            )}
          </select>
        )}
      />
      {offered.length > 0 && (
        <Field
          name="sensor"
          label={t('upload.attachTo')}
          control={(props) => (
            <select
              {...props}
              required={onNoMachine}
              value={sensor}
              onChange={({ target }) => setChoice({ machine, sensor: target.value })}
            >
              <option value="">{t(onNoMachine ? 'upload.chooseOne' : 'upload.wholeMachine')}</option>
              {offered.map(({ uuid, name }) => (
                <option key={uuid} value={uuid}>
                  {name === uuid ? name : `${name} (${uuid})`}
                </option>
              ))}
            </select>
          )}
        />
      )}
      {!sensor && <input type="hidden" name="device" value={machine} />}
    </>
  );
}
