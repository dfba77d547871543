import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlant } from '../../lib/plant-context.ts';
import { EmptyPlant } from '../../ui/empty-plant.tsx';
import { FaultList } from '../../ui/fault-list.tsx';
import { Page } from '../../ui/page.tsx';

export function FaultInsightPage(): ReactElement {
  const { t } = useTranslation();
  const { sensors } = usePlant();
  return (
    <Page title={t('nav.faultInsight')} subtitle={t('attention.lead')}>
      {sensors.length === 0 ? <EmptyPlant /> : <FaultList sensors={sensors} />}
    </Page>
  );
}
