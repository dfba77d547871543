import type { Datasheet } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { useDatasheets } from '../../api/datasheets.ts';
import { fetchFile } from '../../api/files.ts';
import { NotFound, Page } from '../../components/page.tsx';
import { paths } from '../../routing/paths.ts';
import { usePlant } from '../../state/plant.ts';
import { DatasheetActions } from './datasheet-actions.tsx';
import { WithDatasheets } from './datasheet-list.tsx';
import { Viewer } from './viewer/viewer.tsx';

function Owners({ datasheet }: { datasheet: Datasheet }): ReactElement {
  const { t } = useTranslation('datasheets');
  const { records, sensorsByCode } = usePlant();
  const machine = records.devices.find(({ uuid }) => uuid === datasheet.device);
  const sensor = sensorsByCode.get(datasheet.sensor ?? '');
  return (
    <>
      <Link to={paths.datasheets}>{t('title')}</Link>
      {machine && (
        <>
          /<Link to={paths.device(machine.uuid)}>{machine.name}</Link>
        </>
      )}
      {sensor && (
        <>
          /<Link to={paths.sensor(sensor)}>{sensor.name}</Link>
        </>
      )}
    </>
  );
}

export function DatasheetPage(): ReactElement {
  const { t } = useTranslation('datasheets');
  const navigate = useNavigate();
  const { id } = useParams();
  const { data } = useDatasheets();
  if (!data)
    return (
      <Page title={t('title')}>
        <WithDatasheets />
      </Page>
    );

  const datasheet = data.find(({ uuid }) => uuid === id);
  if (!datasheet) return <NotFound hint={t('notFound')} />;
  return (
    <Page
      title={datasheet.name}
      subtitle={<Owners datasheet={datasheet} />}
      actions={
        <DatasheetActions
          datasheet={datasheet}
          onDeleted={() => void navigate(paths.datasheets, { replace: true })}
        />
      }
    >
      <Viewer key={id} datasheet={datasheet} load={fetchFile} />
    </Page>
  );
}
