import { RadioTower } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlant } from '../lib/plant-context.ts';
import { EXAMPLE_PAYLOAD, topicPattern } from '../lib/publish-example.ts';
import { useMayConfigure } from '../lib/session.ts';
import { ConnectLink } from './connect-link.tsx';
import { ImportLink } from './import-link.tsx';
import { Notice } from './notice.tsx';

export function EmptyPlant({ offersImport = true }: { offersImport?: boolean }): ReactElement {
  const { t } = useTranslation('gateways');
  const plant = usePlant();
  const mayConfigure = useMayConfigure();
  return (
    <div className="panel">
      <Notice icon={RadioTower} title={t('emptyPlant.title')}>
        <ol className="steps">
          <li>{t(mayConfigure ? 'emptyPlant.makeCredential' : 'emptyPlant.askForCredential')}</li>
          <li>
            {t('emptyPlant.publish')}
            <code>{topicPattern(plant.code)}</code>
            <code>{EXAMPLE_PAYLOAD}</code>
          </li>
          <li>{t('emptyPlant.sensorAppears')}</li>
        </ol>
        <ConnectLink primary />
        {offersImport && <ImportLink />}
      </Notice>
    </div>
  );
}
