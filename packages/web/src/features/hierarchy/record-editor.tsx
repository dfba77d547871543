import { type ReactElement, useEffect } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { create } from 'zustand';
import { type Sensor, usePlant } from '../../state/plant.ts';
import { ActuatorModal } from './actuator-modal.tsx';
import { AreaModal } from './area-modal.tsx';
import { DeviceModal } from './device-modal.tsx';
import { type HierarchyNode, useHierarchy } from './hierarchy.ts';
import { SensorModal } from './sensor-modal.tsx';

type Edited = HierarchyNode | { kind: 'sensor'; sensor: Sensor };

const useEdited = create<{ edited: Edited | null }>(() => ({ edited: null }));

export const openEditor = (edited: Edited): void => useEdited.setState({ edited });
const close = (): void => useEdited.setState({ edited: null });

function EditModal({ edited }: { edited: Edited }): ReactElement {
  const { areas, devices, actuators } = useHierarchy();
  const { sensors } = usePlant();
  switch (edited.kind) {
    case 'area':
      return <AreaModal node={areas.get(edited.record.uuid) ?? edited} onClose={close} />;
    case 'device':
      return <DeviceModal node={devices.get(edited.record.uuid) ?? edited} onClose={close} />;
    case 'actuator':
      return <ActuatorModal node={actuators.get(edited.record.uuid) ?? edited} onClose={close} />;
    case 'sensor':
      return (
        <SensorModal
          sensor={sensors.find(({ pointId }) => pointId === edited.sensor.pointId) ?? edited.sensor}
          onClose={close}
        />
      );
  }
}

/**
 * The edit dialog is rendered outside the page, so that it keeps what was typed when someone else moves the
 * record and its row leaves the page.
 */
export function RecordEditor(): ReactElement | null {
  const { edited } = useEdited();
  const [{ key }, navigation] = [useLocation(), useNavigationType()];
  // The page of a record that has moved replaces its own URL. Only the user's own navigation closes the dialog.
  useEffect(() => {
    if (navigation !== NavigationType.Replace) close();
  }, [key, navigation]);
  useEffect(() => close, []);

  return edited && <EditModal edited={edited} />;
}
