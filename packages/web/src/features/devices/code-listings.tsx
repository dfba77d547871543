import type { PlantRecords } from '@thrum/protocol';
import { Eraser, Eye } from 'lucide-react';
import type { ComponentType, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { changePlant } from '../../lib/change-plant.ts';
import { formatTime } from '../../lib/format-time.ts';
import type { Named } from '../../lib/plant.ts';
import { useTimeZone } from '../../lib/time-zone.ts';
import { Listing, RecordTable } from '../../ui/listing.tsx';
import { ModalButton } from '../../ui/modal-button.tsx';
import { FormModal } from '../../ui/modal.tsx';

const DEEDS = {
  admit: { icon: Eye, collection: 'ignored-codes' },
  erase: { icon: Eraser, collection: 'removed-sensors' },
};

function CodeButton({ deed, code }: { deed: keyof typeof DEEDS; code: string }): ReactElement {
  const { t } = useTranslation('devices');
  const { icon, collection } = DEEDS[deed];
  return (
    <ModalButton icon={icon} label={t(`codes.${deed}`)}>
      {(close) => (
        <FormModal
          danger={deed === 'erase'}
          title={t(`codes.${deed}`)}
          action={t(`codes.${deed}`)}
          onSubmit={() => changePlant('DELETE', `/api/v2/${collection}/${encodeURIComponent(code)}`)}
          onClose={close}
        >
          <p>{t(`codes.${deed}Lead`, { code })}</p>
        </FormModal>
      )}
    </ModalButton>
  );
}

export function IgnoredListing({ codes }: { codes: string[] }): ReactElement {
  const { t } = useTranslation('devices');
  return (
    <Listing title={t('codes.ignored')} lead={t('codes.ignoredLead')} count={codes.length}>
      <RecordTable label={t('codes.ignored')} columns={[t('sensorCode')]} items={codes}>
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
  const { t } = useTranslation('devices');
  const timeZone = useTimeZone();
  return (
    <Listing title={t('codes.deleted')} lead={t('codes.deletedLead')} count={sensors.length}>
      <RecordTable
        label={t('codes.deleted')}
        columns={[t('sensorCode'), t('name'), t('codes.deletedAt')]}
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
