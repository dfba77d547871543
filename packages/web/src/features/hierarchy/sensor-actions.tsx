import './hierarchy.css';
import { ArchiveRestore, ArrowLeftRight, EyeOff, MapPinPlus, Pencil, Trash2 } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { paths, useRouteCode } from '../../lib/paths.ts';
import type { Named, Sensor } from '../../lib/plant.ts';
import { useMayConfigure } from '../../lib/session.ts';
import { ModalButton, OpenerButton } from '../../ui/modal-button.tsx';
import { IgnoreModal, PlaceModal, ReplaceModal } from './code-modals.tsx';
import { DeleteModal } from './delete-modal.tsx';
import { useDialogTexts } from './dialog-texts.ts';
import { useHierarchy } from './hierarchy.ts';
import { openEditor } from './record-editor.tsx';
import { sensorEndpoint } from './save-record.ts';
import { SensorModal } from './sensor-modal.tsx';

export const SensorActions = memo(function SensorActions({
  sensor,
}: {
  sensor: Sensor;
}): ReactElement | null {
  const text = useDialogTexts();
  const onOwnPage = useRouteCode('sensor') === sensor.code;
  const mount = useHierarchy().actuators.get(sensor.record.actuator ?? '');
  if (!useMayConfigure()) return null;
  const { name, record } = sensor;
  const about = { sensor, onOwnPage };

  return (
    <div className="sensor-actions">
      {!mount && (
        <ModalButton icon={MapPinPlus} label={text('place')}>
          {(close) => <PlaceModal {...about} onClose={close} />}
        </ModalButton>
      )}
      <OpenerButton
        icon={Pencil}
        label={text('edit-sensor')}
        iconFor={name}
        onClick={() => openEditor({ kind: 'sensor', sensor })}
      />
      {mount ? (
        <ModalButton key="replace" icon={ArrowLeftRight} label={text('replace')} iconFor={name}>
          {(close) => <ReplaceModal {...about} onClose={close} />}
        </ModalButton>
      ) : (
        <ModalButton key="ignore" icon={EyeOff} label={text('ignore')} iconFor={name}>
          {(close) => <IgnoreModal {...about} onClose={close} />}
        </ModalButton>
      )}
      <ModalButton icon={Trash2} label={text('delete-sensor')} iconFor={name}>
        {(close) => (
          <DeleteModal
            doomed={{ kind: 'sensor', record, endpoint: sensorEndpoint(sensor) }}
            leaveFor={onOwnPage ? (mount?.page ?? paths.devices) : undefined}
            onClose={close}
          />
        )}
      </ModalButton>
    </div>
  );
});

/** Makes a deleted sensor again, which takes up the history kept under its code. */
export function RestoreSensorButton({ removed }: { removed: Named }): ReactElement {
  const text = useDialogTexts();
  return (
    <ModalButton icon={ArchiveRestore} label={text('restore')}>
      {(close) => <SensorModal restoring={removed} onClose={close} />}
    </ModalButton>
  );
}
