import type { Datasheet } from '@thrum/protocol';
import { FileText, SearchX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Page } from '../../components/page.tsx';
import { paths } from '../../routing/paths.ts';
import { usePlant } from '../../state/plant.ts';
import { useMayConfigure } from '../../state/session.ts';
import { SearchInput } from '../../ui/listing.tsx';
import { Notice } from '../../ui/placeholders.tsx';
import { ShowMore } from '../../ui/show-more.tsx';
import { DatasheetList } from './datasheet-list.tsx';
import { groupDatasheets } from './group-datasheets.ts';
import { UploadButton } from './upload-button.tsx';
import { WithDatasheets } from './with-datasheets.tsx';

const MACHINES_PER_STEP = 24;

function Library({ datasheets }: { datasheets: Datasheet[] }): ReactElement {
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
            <Library datasheets={datasheets} />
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
