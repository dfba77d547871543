import type { PlantRecords } from '@thrum/protocol';
import { Eraser, Eye } from 'lucide-react';
import type { ComponentType, ReactElement } from 'react';
import { changePlant } from '../../lib/change-plant.ts';
import { formatTime } from '../../lib/format-time.ts';
import type { Named } from '../../lib/plant.ts';
import { useTimeZone } from '../../lib/time-zone.ts';
import { Listing, RecordTable } from '../../ui/listing.tsx';
import { ModalButton } from '../../ui/modal-button.tsx';
import { FormModal } from '../../ui/modal.tsx';
import { useDeviceTexts } from './texts.ts';

const DEEDS = {
  admit: { icon: Eye, collection: 'ignored-codes' },
  erase: { icon: Eraser, collection: 'removed-sensors' },
};

function CodeButton({ deed, code }: { deed: keyof typeof DEEDS; code: string }): ReactElement {
  const text = useDeviceTexts();
  const { icon, collection } = DEEDS[deed];
  return (
    <ModalButton icon={icon} label={text(deed)}>
      {(close) => (
        <FormModal
          danger={deed === 'erase'}
          title={text(deed)}
          action={text(deed)}
          onSubmit={() => changePlant('DELETE', `/api/v2/${collection}/${encodeURIComponent(code)}`)}
          onClose={close}
        >
          <p>{text(`${deed}Lead`, { code })}</p>
        </FormModal>
      )}
    </ModalButton>
  );
}

export function IgnoredListing({ codes }: { codes: string[] }): ReactElement {
  const text = useDeviceTexts();
  return (
    <Listing title={text('ignored')} lead={text('ignoredLead')} count={codes.length}>
      <RecordTable label={text('ignored')} columns={[text('code')]} items={codes}>
        {(code) => (
          <tr key={code}>
            <th scope="row">{code}</th>
            <td className="row-actions">
              <CodeButton deed="admit" code={code} />
            </td>
          </tr>
        )}
      </RecordTable>
    </Listing>
  );
}

interface RemovedListingProps {
  sensors: PlantRecords['removed'];
  Restore: ComponentType<{ removed: Named }>;
}

export function RemovedListing({ sensors, Restore }: RemovedListingProps): ReactElement {
  const text = useDeviceTexts();
  const timeZone = useTimeZone();
  return (
    <Listing title={text('removed')} lead={text('removedLead')} count={sensors.length}>
      <RecordTable
        label={text('removed')}
        columns={[text('code'), text('name'), text('removedAt')]}
        items={sensors}
      >
        {(sensor) => (
          <tr key={sensor.code}>
            <th scope="row">{sensor.code}</th>
            <td>{sensor.name}</td>
            <td>{formatTime(sensor.time, timeZone)}</td>
            <td className="row-actions">
              <Restore removed={sensor} /> <CodeButton deed="erase" code={sensor.code} />
            </td>
          </tr>
        )}
      </RecordTable>
    </Listing>
  );
}
