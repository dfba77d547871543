import { Activity, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Sensor } from '../../lib/plant.ts';
import { ImportLink } from '../../ui/import-link.tsx';
import { Listing } from '../../ui/listing.tsx';
import { ModalButton } from '../../ui/modal-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useDialogTexts } from './dialog-texts.ts';
import type { ActuatorNode, DeviceNode } from './hierarchy.ts';
import { SensorCards } from './sensor-cards.tsx';
import { SensorModal } from './sensor-modal.tsx';
import { usePageTexts } from './texts.ts';

/** A new sensor is offered on `mount`. */
export function SensorListing({
  node,
  mount,
}: {
  node: DeviceNode | ActuatorNode;
  mount: ActuatorNode;
}): ReactElement {
  const text = usePageTexts();
  const dialog = useDialogTexts();
  return (
    <Listing
      title={text('sensors')}
      count={node.sensors.length}
      action={
        <ModalButton icon={Plus} label={dialog('create-sensor')} primary={node === mount}>
          {(close) => <SensorModal actuator={mount.record.uuid} onClose={close} />}
        </ModalButton>
      }
      empty={
        <div className="panel">
          <Notice icon={Activity} title={text('noSensors')}>
            <p>{text('noSensorsHint')}</p>
          </Notice>
        </div>
      }
    >
      <SensorCards sensors={node.sensors} />
    </Listing>
  );
}

export function UnplacedListing({ sensors }: { sensors: Sensor[] }): ReactElement | null {
  const text = usePageTexts();
  if (sensors.length === 0) return null;
  return (
    <Listing
      id="discovered"
      title={text('discovered')}
      lead={text('discoveredLead')}
      count={sensors.length}
      action={<ImportLink />}
    >
      <SensorCards sensors={sensors} />
    </Listing>
  );
}
