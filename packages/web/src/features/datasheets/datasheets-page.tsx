import type { Datasheet, DeviceRecord } from '@thrum/protocol';
import { FileText, SearchX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Page } from '../../components/page.tsx';
import { normalizeForSearch } from '../../lib/text.ts';
import { paths } from '../../routing/paths.ts';
import { type Plant, usePlant } from '../../state/plant.ts';
import { useMayConfigure } from '../../state/session.ts';
import { SearchInput } from '../../ui/listing.tsx';
import { Notice } from '../../ui/placeholders.tsx';
import { ShowMore } from '../../ui/show-more.tsx';
import { DatasheetList, WithDatasheets } from './datasheet-list.tsx';
import { UploadButton } from './upload-button.tsx';

interface DatasheetGroup {
  /** The machine is undefined for the group of sensors that are on no machine. */
  machine: DeviceRecord | undefined;
  areaName: string | undefined;
  datasheets: Datasheet[];
}

/**
 * Groups are sorted by machine name. Each word of `search` must be in the name of the datasheet, its sensor,
 * machine or area.
 */
function groupDatasheets(
  datasheets: Datasheet[],
  { records, sensorsByCode }: Plant,
  search: string,
): DatasheetGroup[] {
  const words = normalizeForSearch(search).split(/\s+/);
  const areaNames = new Map(records.areas.map(({ uuid, name }) => [uuid, name]));
  const byName = new Intl.Collator(undefined, { numeric: true });
  const machines = records.devices.toSorted((a, b) => byName.compare(a.name, b.name));
  const groups = new Map<string | null, DatasheetGroup>(
    [...machines, undefined].map((machine) => [
      machine?.uuid ?? null,
      { machine, areaName: machine && areaNames.get(machine.area), datasheets: [] },
    ]),
  );
  for (const datasheet of datasheets) {
    const { name, device, sensor } = datasheet;
    const group = groups.get(device);
    const names = [
      name,
      sensor,
      sensorsByCode.get(sensor ?? '')?.name,
      group?.machine?.name,
      group?.areaName,
    ];
    const searched = normalizeForSearch(names.join(' '));
    if (words.every((word) => searched.includes(word))) group?.datasheets.push(datasheet);
  }
  return [...groups.values()].filter((group) => group.datasheets.length > 0);
}

const MACHINES_PER_STEP = 24;

function DatasheetGroups({ datasheets }: { datasheets: Datasheet[] }): ReactElement {
  const { t } = useTranslation('datasheets');
  const [search, setSearch] = useState('');
  const groups = groupDatasheets(datasheets, usePlant(), search);
  return (
    <>
      <div className="datasheet-search">
        <SearchInput label={t('search')} value={search} onChange={setSearch} />
      </div>
      {groups.length === 0 && <Notice icon={SearchX} title={t('noMatch')} />}
      <ShowMore items={groups} step={MACHINES_PER_STEP}>
        {(shown) => (
          <div className="datasheet-groups">
            {shown.map(({ machine, areaName, datasheets: own }) => (
              <section key={machine?.uuid ?? ''} className="panel datasheets">
                <header>
                  <h2>
                    {machine ? (
                      <Link to={paths.device(machine.uuid)}>{machine.name}</Link>
                    ) : (
                      t('unplacedSensors')
                    )}
                  </h2>
                  <small>{areaName}</small>
                </header>
                <DatasheetList datasheets={own} />
              </section>
            ))}
          </div>
        )}
      </ShowMore>
    </>
  );
}

export function DatasheetsPage(): ReactElement {
  const { t } = useTranslation('datasheets');
  const mayConfigure = useMayConfigure();
  const { devices, sensors } = usePlant().records;
  const hasOwners = devices.length + sensors.length > 0;
  const nextStep = hasOwners ? 'noneHint' : 'noOwners';
  return (
    <Page title={t('title')} subtitle={t('lead')} actions={hasOwners && <UploadButton />}>
      <WithDatasheets>
        {(datasheets) =>
          datasheets.length > 0 ? (
            <DatasheetGroups datasheets={datasheets} />
          ) : (
            <div className="panel">
              <Notice icon={FileText} title={t('none')}>
                <p>{t(mayConfigure ? nextStep : 'askEngineer')}</p>
              </Notice>
            </div>
          )
        }
      </WithDatasheets>
    </Page>
  );
}
