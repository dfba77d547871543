import './rejection-list.css';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { groupBy } from '@thrum/domain';
import { filterProblem, type Rejections } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { api } from '../lib/api.ts';
import { formatTime } from '../lib/format-time.ts';
import { paths } from '../lib/paths.ts';
import { useMayConfigure } from '../lib/session.ts';
import { useTimeZone } from '../lib/time-zone.ts';
import { Bounded } from './bounded.tsx';

const ROWS_PER_STEP = 10;
const ASK_EVERY_MS = 5000;

interface RejectionsQuery {
  gateway?: string;
  following?: boolean;
}

export function useRejections({ gateway, following }: RejectionsQuery = {}): UseQueryResult<Rejections> {
  const query = gateway === undefined ? '' : `?gateway=${encodeURIComponent(gateway)}`;
  return useQuery({
    queryKey: ['rejections', gateway],
    queryFn: () => api<Rejections>(`/api/v2/rejections${query}`),
    refetchInterval: following && ASK_EVERY_MS,
    gcTime: 0,
  });
}

interface RejectionListProps extends Pick<Rejections, 'rejections'> {
  /** Leads from each topic that a mapping could read to the page that makes one. */
  offersMapping?: boolean;
}

export function RejectionList({
  rejections,
  offersMapping = false,
}: RejectionListProps): ReactElement | null {
  const { t } = useTranslation('gateways');
  const timeZone = useTimeZone();
  const mayMap = useMayConfigure() && offersMapping;
  if (rejections.length === 0) return null;
  // A gateway repeats its mistake with every message, which would bury the other gateways' mistakes.
  const alike = groupBy(rejections, ({ topic, reason }) => JSON.stringify([topic, reason]));
  const newest = [...alike].flatMap(([key, all]) => (all[0] ? { ...all[0], key, total: all.length } : []));
  return (
    <Bounded items={newest} step={ROWS_PER_STEP}>
      {(shown) => (
        <ol className="rejections">
          {shown.map(({ key, time, topic, reason, payload, total }) => (
            <li key={key}>
              <p>
                <strong>{reason}</strong>
                <span>
                  {total > 1 && `${t('rejections.lastOfRepeated', { total })} · `}
                  {formatTime(time, timeZone)}
                </span>
              </p>
              <code>{topic}</code>
              <code>{payload}</code>
              {mayMap && !filterProblem(topic) && (
                <Link to={paths.mapTopic(topic)}>{t('rejections.mapTopic')}</Link>
              )}
            </li>
          ))}
        </ol>
      )}
    </Bounded>
  );
}
