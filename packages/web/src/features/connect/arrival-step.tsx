import type { Mapping, RawMessage } from '@thrum/protocol';
import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { usePolledRejections } from '../../api/gateways.ts';
import { RejectionList } from '../../components/rejection-list.tsx';
import { SensorReadings } from '../../components/sensor-readings.tsx';
import { paths } from '../../routing/paths.ts';
import { usePlant } from '../../state/plant.ts';
import { Waiting } from './message-list.tsx';

export interface SavedMapping {
  mapping: Mapping;
  /** The time is on the server's clock. Earlier messages were not decoded by this mapping. */
  time: number;
  /** These are the sensor codes in the message that the mapping was made from. */
  sensors: string[];
}

const SHOWN_REJECTIONS = 3;

interface ArrivalStepProps {
  saved: SavedMapping;
  messages: RawMessage[];
  onMore: () => void;
}

export function ArrivalStep({ saved, messages, onMore }: ArrivalStepProps): ReactElement {
  const { t } = useTranslation('connect');
  const plant = usePlant();
  const newMessages = messages.filter(
    ({ mapping, time }) => mapping === saved.mapping.id && time > saved.time,
  );
  const gatewayCodes = new Set(newMessages.flatMap(({ read, gateway }) => (read && gateway) || []));
  const gateways = plant.gateways.filter(({ code }) => gatewayCodes.has(code));
  const expected = saved.sensors.flatMap((code) => plant.sensorsByCode.get(code) ?? []);
  const sensors = expected.length > 0 ? expected : gateways.flatMap((gateway) => gateway.sensors);
  const rejections = usePolledRejections().data?.rejections.filter(
    ({ topic, time }) =>
      time > saved.time && newMessages.some((message) => message.topic === topic && !message.read),
  );
  const [gateway] = gateways;
  return (
    <>
      {newMessages.some(({ read }) => read) ? (
        <>
          <p className="connect-success" role="status">
            <CircleCheck />
            {t('arrivalStep.arriving')}
          </p>
          <SensorReadings sensors={sensors} />
          <p className="connect-lead">{t('arrivalStep.placeSensorsHint')}</p>
        </>
      ) : (
        <Waiting title={t('arrivalStep.waitingForNext')} hint={t('arrivalStep.waitingForNextHint')} />
      )}
      <RejectionList rejections={rejections?.slice(0, SHOWN_REJECTIONS) ?? []} />
      <div className="page-actions">
        {gateway && (
          <Link className="button primary" to={paths.gatewayPage(gateway.code)}>
            {t('arrivalStep.openGateway')}
          </Link>
        )}
        <button type="button" className="button" onClick={onMore}>
          {t('arrivalStep.mapAnother')}
        </button>
      </div>
    </>
  );
}
