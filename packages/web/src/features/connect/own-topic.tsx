import { parseTopic, type RawMessage } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRejections } from '../../api/gateways.ts';
import { RejectionList } from '../../components/rejection-list.tsx';
import { SensorReadings } from '../../components/sensor-readings.tsx';
import { usePlant } from '../../state/plant.ts';

function Refusal({ topic }: { topic: string }): ReactElement {
  const rejections = useRejections().data?.rejections ?? [];
  return <RejectionList rejections={rejections.filter((one) => one.topic === topic).slice(0, 1)} />;
}

/** Thrum's own topics take no mapping. If a message on one is rejected, the gateway has to change. */
export function OwnTopic({ message }: { message: RawMessage }): ReactElement {
  const { t } = useTranslation('connect');
  const topic = parseTopic(message.topic);
  const sensors = usePlant().sensors.filter(({ code, gateway }) =>
    topic && 'sensor' in topic ? code === topic.sensor : gateway?.code === message.gateway,
  );
  return (
    <>
      <p>{t(message.read ? 'mappingStep.ownFormatDecoded' : 'mappingStep.ownFormatRejected')}</p>
      {message.read ? <SensorReadings sensors={sensors} /> : <Refusal topic={message.topic} />}
    </>
  );
}
