import './fault-insight.css';
import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlant } from '../../lib/plant-context.ts';
import { useLive } from '../../live/live-store.ts';
import { Bounded } from '../../ui/bounded.tsx';
import { EmptyPlant } from '../../ui/empty-plant.tsx';
import { Fault } from '../../ui/fault-list.tsx';
import { LoadFailure, Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { BaselineCoverage } from './baseline-coverage.tsx';
import { type RankedMachine, rankMachines } from './ranking.ts';
import { SensorEvidence } from './sensor-evidence.tsx';
import { useInsight } from './use-insight.ts';

const MACHINES_PER_STEP = 30;

function Machine({ machine, rank }: { machine: RankedMachine; rank: number }): ReactElement {
  return (
    <li className="ranked-machine">
      <h2>
        <span>{rank}</span>
        {machine.name}
      </h2>
      <ol className="faults">
        {machine.findings.map(({ sensor, insight }) => (
          <Fault key={sensor.code} sensor={sensor}>
            {insight && <SensorEvidence sensor={sensor} insight={insight} />}
          </Fault>
        ))}
      </ol>
    </li>
  );
}

function Ranking(): ReactElement {
  const { t } = useTranslation(['fault-insight', 'overview']);
  const { sensors } = usePlant();
  const concerns = useLive((state) => state.concerns);
  const { data, isPending, isError, refetch } = useInsight();
  if (isPending) return <Skeleton blocks={3} />;

  // An answer that could not be renewed must not pass for the present.
  const insight = isError ? undefined : data;
  const machines = rankMachines(sensors, concerns, insight?.sensors ?? []);
  return (
    <>
      {isError && (
        <div className="panel">
          <LoadFailure title={t('loadFailed')} onRetry={() => void refetch()} />
        </div>
      )}
      {machines.length === 0 && insight && (
        <div className="panel">
          <Notice icon={CircleCheck} title={t('overview:attention.none')}>
            <p>{insight.watched > 0 ? t('allWell') : t('overview:attention.allWell')}</p>
          </Notice>
        </div>
      )}
      {machines.length > 0 && (
        <Bounded items={machines} step={MACHINES_PER_STEP}>
          {(shown) => (
            <ol className="ranked-machines">
              {shown.map((machine, at) => (
                <Machine key={machine.key} machine={machine} rank={at + 1} />
              ))}
            </ol>
          )}
        </Bounded>
      )}
      {insight && <BaselineCoverage insight={insight} />}
    </>
  );
}

export function FaultInsightPage(): ReactElement {
  const { t } = useTranslation(['fault-insight', 'common']);
  const { sensors } = usePlant();
  return (
    <Page title={t('common:pageName.faultInsight')} subtitle={t('lead')}>
      {sensors.length === 0 ? <EmptyPlant /> : <Ranking />}
    </Page>
  );
}
