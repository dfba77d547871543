import type { Datasheet } from '@thrum/protocol';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDatasheets } from '../../api/datasheets.ts';
import { formatTime, useTimeZone } from '../../format/time.ts';
import { paths } from '../../routing/paths.ts';
import { usePlant } from '../../state/plant.ts';
import { LoadFailure, Skeleton } from '../../ui/placeholders.tsx';
import { ShowMore } from '../../ui/show-more.tsx';
import { DatasheetActions } from './datasheet-actions.tsx';
import { DatasheetRow } from './datasheet-row.tsx';

/** This shows a skeleton or an error until the company's datasheets have loaded. */
export function WithDatasheets({
  children,
}: {
  children?: (datasheets: Datasheet[]) => ReactNode;
}): ReactNode {
  const { t } = useTranslation('datasheets');
  const { data, isError, refetch } = useDatasheets();
  if (data) return children?.(data);
  return isError ? (
    <LoadFailure title={t('listFailed')} onRetry={() => void refetch()} />
  ) : (
    <Skeleton blocks={1} />
  );
}

const ROWS_PER_STEP = 20;

/** `machineName` labels the machine's own datasheets in a list that is not already headed by that name. */
export function DatasheetList({
  datasheets,
  machineName,
}: {
  datasheets: Datasheet[];
  machineName?: string | undefined;
}): ReactElement {
  const { sensorsByCode } = usePlant();
  const timeZone = useTimeZone();

  function detailsOf({ sensor, created }: Datasheet): string[] {
    const owner = sensor === null ? machineName : sensorsByCode.get(sensor)?.name;
    return [...(owner ? [owner] : []), formatTime(created, timeZone)];
  }

  return (
    <ShowMore items={datasheets} step={ROWS_PER_STEP}>
      {(shown) => (
        <ul>
          {shown.map((datasheet) => (
            <DatasheetRow
              key={datasheet.uuid}
              datasheet={datasheet}
              to={paths.datasheet(datasheet.uuid)}
              details={detailsOf(datasheet)}
            >
              <DatasheetActions datasheet={datasheet} compact />
            </DatasheetRow>
          ))}
        </ul>
      )}
    </ShowMore>
  );
}
