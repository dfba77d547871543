import type { Datasheet } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlant } from '../../state/plant.ts';
import { useMayConfigure } from '../../state/session.ts';
import { DatasheetList, WithDatasheets } from './datasheet-list.tsx';
import { type Owner, UploadButton } from './upload-button.tsx';

function OwnDatasheets({ owner, all }: { owner: Owner; all: Datasheet[] }): ReactElement {
  const { t } = useTranslation('datasheets');
  const mayConfigure = useMayConfigure();
  const { actuators, devices } = usePlant().records;
  const mount =
    'sensor' in owner ? actuators.find(({ sensors }) => sensors.includes(owner.sensor)) : undefined;
  const machine = devices.find(({ uuid }) => uuid === mount?.device);
  const datasheets = all.filter(({ device, sensor }) => {
    if ('device' in owner) return device === owner.device;
    return sensor === null ? device === machine?.uuid : sensor === owner.sensor;
  });

  return datasheets.length > 0 ? (
    <DatasheetList datasheets={datasheets} machineName={machine?.name} />
  ) : (
    <p className="datasheets-none">{t(mayConfigure ? 'noneHint' : 'none')}</p>
  );
}

/** A machine's panel also lists its sensors' datasheets, and a sensor's panel also lists its machine's. */
export function DatasheetsPanel({ owner }: { owner: Owner }): ReactElement {
  const { t } = useTranslation('datasheets');
  return (
    <section className="panel datasheets" aria-label={t('title')}>
      <header>
        <h2>{t('title')}</h2>
        <UploadButton owner={owner} />
      </header>
      <WithDatasheets>{(all) => <OwnDatasheets owner={owner} all={all} />}</WithDatasheets>
    </section>
  );
}
