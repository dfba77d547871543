import type { Datasheet } from '@thrum/protocol';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDatasheets } from '../../api/datasheets.ts';
import { LoadFailure, Skeleton } from '../../ui/placeholders.tsx';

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
