import type { Datasheet } from '@thrum/protocol';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LoadFailure } from '../../ui/notice.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { useDatasheets } from './use-datasheets.ts';

/** Stands in for its content until the company's datasheets have loaded. */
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
