import './incidents.css';
import type { AlarmFilter } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useAlarms } from '../../api/alarms.ts';
import { toQueryString } from '../../lib/text.ts';
import { useIsCurrent } from '../../live/live-store.ts';
import { paths } from '../../routing/paths.ts';
import type { Sensor } from '../../state/plant.ts';
import { AlarmList } from './alarm-list.tsx';
import { AlarmRow } from './alarm-row.tsx';
import { SensorServiceButton } from './service-buttons.tsx';

const PER_PAGE = 10;

/** `place` selects the company, an area, a machine or a sensor. */
export function OpenAlarms({ place }: { place: AlarmFilter }): ReactElement {
  const { t } = useTranslation('incidents');
  const query = toQueryString({ state: 'all', ...place });
  return (
    <section className="incident-group">
      <header>
        <h2>{t('openAlarms')}</h2>
        <Link className="button quiet" to={`${paths.incidents}?${query}`}>
          {t('allAlarms')}
        </Link>
      </header>
      <AlarmList filter={{ ...place, state: 'open' }} perPage={PER_PAGE} empty={t('noneOpen')} />
    </section>
  );
}

/** A sensor behind a silent gateway has no alarm of its own, so the gateway's alarm is shown first. */
export function SensorAlarms({ sensor }: { sensor: Sensor }): ReactElement {
  const { t } = useTranslation('incidents');
  const gateway = sensor.gateway?.code;
  const silences = useAlarms(
    { gateway, kind: 'silent', severity: 'critical', state: 'active' },
    gateway !== undefined,
  );
  const isCurrent = useIsCurrent(silences);
  const [ofGateway] = silences.data?.alarms ?? [];
  return (
    <section className="incident-group">
      <header>
        <h2>{t('view.alarms')}</h2>
        <SensorServiceButton sensor={sensor} />
      </header>
      {ofGateway && (
        <ul>
          <AlarmRow alarm={ofGateway} isCurrent={isCurrent} />
        </ul>
      )}
      <AlarmList filter={{ sensor: sensor.code }} perPage={PER_PAGE} empty={t('noneForSensor')} />
    </section>
  );
}
