import '../../ui/figures.css';
import './devices.css';
import type { Gateway } from '@thrum/protocol';
import { Gauge, KeyRound, Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { changePlant } from '../../lib/change-plant.ts';
import { paths, useRouteCode } from '../../lib/paths.ts';
import { usePlant } from '../../lib/plant-context.ts';
import { useMayConfigure } from '../../lib/session.ts';
import { useAction } from '../../lib/use-action.ts';
import { ErrorBanner } from '../../ui/banner.tsx';
import { ConnectionState } from '../../ui/connection-state.tsx';
import { GatewayFlags } from '../../ui/gateway-flags.tsx';
import { Listing } from '../../ui/listing.tsx';
import { ModalButton } from '../../ui/modal-button.tsx';
import { NotFound } from '../../ui/not-found.tsx';
import { Page } from '../../ui/page.tsx';
import { RejectionList, useRejections } from '../../ui/rejection-list.tsx';
import { SensorReadings } from '../../ui/sensor-readings.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { CredentialModal, EditGatewayModal } from './gateway-modals.tsx';
import { Figure, FIGURES, gatewayEndpoint, useTraffic } from './traffic.tsx';

function TimeSource({ gateway }: { gateway: Gateway }): ReactElement {
  const { t } = useTranslation('devices');
  const mayConfigure = useMayConfigure();
  const { code, use_arrival_time } = gateway;
  const change = useAction({
    mutationFn: () => changePlant('PATCH', gatewayEndpoint(code), { use_arrival_time: !use_arrival_time }),
  });
  return (
    <>
      <div className="time-source">
        <p>
          {t('gateway.timeSource')}:{' '}
          <strong>{t(use_arrival_time ? 'gateway.arrivalTime' : 'gateway.ownClock')}</strong>
          {mayConfigure && !use_arrival_time && <small>{t('clock.switchHint')}</small>}
        </p>
        {mayConfigure && (
          <button type="button" className="button" onClick={() => change.mutate()}>
            {use_arrival_time ? t('clock.useOwnClock') : t('gateway.useArrivalTime')}
          </button>
        )}
      </div>
      {change.isError && <ErrorBanner key={change.submittedAt}>{t('gateway.saveFailed')}</ErrorBanner>}
    </>
  );
}

function Traffic({ gateway }: { gateway: Gateway }): ReactElement {
  const { t } = useTranslation('devices');
  const { data, isError } = useTraffic(gateway.code);
  return (
    <div className="panel gateway-traffic">
      {isError && <ErrorBanner>{t('traffic.loadFailed')}</ErrorBanner>}
      <dl className="figures">
        {FIGURES.map((figure) => (
          <div key={figure}>
            <dt>{t(`traffic.${figure}`)}</dt>
            <dd>
              <Figure figure={figure} traffic={isError ? undefined : data} />
            </dd>
          </div>
        ))}
      </dl>
      <TimeSource gateway={gateway} />
    </div>
  );
}

function GatewayRejections({ code }: { code: string }): ReactElement {
  const { t } = useTranslation('gateways');
  const { data, isError } = useRejections({ gateway: code, following: true });
  if (!data)
    return isError ? <ErrorBanner>{t('rejections.loadFailed')}</ErrorBanner> : <Skeleton blocks={1} />;
  return (
    <Listing
      title={t('rejections.title')}
      count={data.rejections.length}
      empty={<p className="panel gateway-nothing">{t('rejections.none')}</p>}
    >
      <div className="panel gateway-rejections">
        <RejectionList rejections={data.rejections} offersMapping />
      </div>
    </Listing>
  );
}

export function GatewayPage(): ReactElement {
  const { t } = useTranslation(['devices', 'status', 'gateways']);
  const plant = usePlant();
  const code = useRouteCode('gateway') ?? '';
  const gateway = plant.records.gateways.find((one) => one.code === code);
  if (!gateway) return <NotFound hint={t('gateway.notFound', { code })} />;

  const sensors = plant.gateways.find((one) => one.code === code)?.sensors ?? [];
  return (
    <Page
      title={gateway.name}
      subtitle={
        <>
          <span>
            {t('status:kind.gateway')} {gateway.name !== code && code}
          </span>
          <ConnectionState sensors={sensors} status={gateway.status} />
          <GatewayFlags state={gateway} />
        </>
      }
      actions={
        <>
          <Link className="button" to={paths.gateway(code)}>
            <Gauge />
            {t('gateway.showOnDashboard')}
          </Link>
          <ModalButton icon={KeyRound} label={t('gateways:credential.create')}>
            {(close) => <CredentialModal gateway={gateway} onClose={close} />}
          </ModalButton>
          <ModalButton icon={Pencil} label={t('gateway.edit')}>
            {(close) => <EditGatewayModal gateway={gateway} onClose={close} />}
          </ModalButton>
        </>
      }
    >
      <div className="device-listings">
        <Traffic gateway={gateway} />
        <Listing
          title={t('sensors')}
          count={sensors.length}
          empty={<p className="panel gateway-nothing">{t('gateway.noSensors')}</p>}
        >
          <SensorReadings sensors={sensors} />
        </Listing>
        <GatewayRejections code={code} />
      </div>
    </Page>
  );
}
