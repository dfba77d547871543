import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { NotFound } from '../../components/page.tsx';
import { paths } from '../../routing/paths.ts';
import { usePlant } from '../../state/plant.ts';
import { useMembership } from '../../state/session.ts';
import { pathOf, SCAN_ROUTE, useLabelAddress } from './label-address.ts';

/** A label stays on its machine. If its sensor has moved elsewhere, the scan opens the machine instead. */
export function Arrival(): ReactElement {
  const { t } = useTranslation('labels');
  const address = useLabelAddress();
  const { records, sensorsByCode } = usePlant();
  const { company, device, sensor } = address;
  if (useMembership()?.key !== company) return <Navigate to={pathOf(SCAN_ROUTE, address)} replace />;

  const machineExists = records.devices.some(({ uuid }) => uuid === device);
  const isOnIt = records.actuators.some((mount) => mount.device === device && mount.sensors.includes(sensor));
  if (machineExists && !isOnIt) return <Navigate to={paths.device(device)} replace />;
  if (!sensorsByCode.has(sensor)) return <NotFound hint={t('scan.outdated', { code: sensor })} />;
  return <Navigate to={`/app/sensor/${encodeURIComponent(sensor)}`} replace />;
}
