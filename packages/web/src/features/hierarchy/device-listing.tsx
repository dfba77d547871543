import { Cog, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ImportLink } from '../../ui/import-link.tsx';
import { Listing } from '../../ui/listing.tsx';
import { ModalButton } from '../../ui/modal-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { DeviceModal } from './device-modal.tsx';
import { useDeviceTypeTexts } from './device-type-texts.ts';
import { useDialogTexts } from './dialog-texts.ts';
import { useFieldTexts } from '../../ui/field-texts.ts';
import { type AreaNode, type DeviceNode, useHierarchy } from './hierarchy.ts';
import { NodeTable } from './node-table.tsx';
import { usePageTexts } from './texts.ts';

/** One area's Actuators, or without an area some from all over the plant. */
export function DeviceListing({ devices, area }: { devices: DeviceNode[]; area?: AreaNode }): ReactElement {
  const text = usePageTexts();
  const dialog = useDialogTexts();
  const label = useFieldTexts();
  const typeName = useDeviceTypeTexts();
  const hasAreas = useHierarchy().areas.size > 0;
  const areaLink = ({ parent }: DeviceNode): ReactElement => (
    <Link className="record-link" to={parent.page}>
      {parent.record.name}
    </Link>
  );

  return (
    <Listing
      title={text('devices')}
      count={devices.length}
      action={
        hasAreas && (
          <ModalButton icon={Plus} label={dialog('create-device')} primary={area !== undefined}>
            {(close) => <DeviceModal area={area?.record.uuid} onClose={close} />}
          </ModalButton>
        )
      }
      empty={
        <div className="panel">
          <Notice icon={Cog} title={text('noDevices')}>
            <p>{text(hasAreas ? 'noDevicesHint' : 'noAreasHint')}</p>
            <ImportLink />
          </Notice>
        </div>
      }
    >
      <NodeTable
        label={text('devices')}
        nodes={devices}
        columns={[
          ...(area ? [] : [[label('area'), areaLink] as const]),
          [label('type'), ({ record }) => typeName(record.type)],
          [label('location'), ({ record }) => record.location],
        ]}
      />
    </Listing>
  );
}
