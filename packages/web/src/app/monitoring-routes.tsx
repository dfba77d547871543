import { QrCode } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, type RouteObject } from 'react-router-dom';
import { DatasheetsPanel } from '../features/datasheets/datasheets-panel.tsx';
import { FaultInsightPage } from '../features/fault-insight/fault-insight-page.tsx';
import { CreateAreaButton } from '../features/hierarchy/create-area-button.tsx';
import { SensorActions } from '../features/hierarchy/sensor-actions.tsx';
import { HomePage } from '../features/home/home-page.tsx';
import { IncidentPage } from '../features/incidents/incident-page.tsx';
import { IncidentsPage } from '../features/incidents/incidents-page.tsx';
import { OpenAlarms, SensorAlarms } from '../features/incidents/place-alarms.tsx';
import { OverviewPage, type OverviewView } from '../features/overview/overview-page.tsx';
import { BeforeAndAfter } from '../features/sensor/before-and-after.tsx';
import { EventChart } from '../features/sensor/event-chart.tsx';
import { SensorPage, type SensorView } from '../features/sensor/sensor-page.tsx';
import { ThresholdsButton } from '../features/thresholds/thresholds-button.tsx';
import { paths } from '../lib/paths.ts';
import type { Sensor } from '../lib/plant.ts';
import { onDemand } from './on-demand.tsx';

const ReportPage = onDemand(async () => (await import('../features/report/report-page.tsx')).ReportPage);

function Overview({ view }: { view: OverviewView }): ReactElement {
  return (
    <OverviewPage
      view={view}
      Alarms={OpenAlarms}
      actions={
        <>
          <ThresholdsButton level="company" />
          <CreateAreaButton />
        </>
      }
    />
  );
}

function Actions({ sensor }: { sensor: Sensor }): ReactElement {
  const { t } = useTranslation('sensor');
  return (
    <>
      <Link className="button" to={paths.labelOf(sensor.code)}>
        <QrCode />
        {t('qrLabel')}
      </Link>
      <ThresholdsButton level="sensor" uuid={sensor.code} />
      <SensorActions sensor={sensor} />
    </>
  );
}

function sensorRoutes(base: string): RouteObject[] {
  const views: [string, SensorView][] = [
    ['', 'trends'],
    ['/table', 'table'],
    ['/fault', 'fault'],
    ['/history', 'history'],
    ['/:parameter', 'parameter'],
  ];
  return views.map(([path, view]) => ({
    path: base + path,
    element: (
      <SensorPage
        view={view}
        actions={(sensor) => <Actions sensor={sensor} />}
        alarms={(sensor) => <SensorAlarms sensor={sensor} />}
        belowTrends={({ code }) => <DatasheetsPanel owner={{ sensor: code }} />}
      />
    ),
  }));
}

export const monitoringPages: RouteObject[] = [
  { path: paths.home, element: <HomePage /> },
  { path: paths.faultInsight, element: <FaultInsightPage /> },
  { path: paths.incidents, element: <IncidentsPage view="alarms" /> },
  { path: `${paths.incidents}/load`, element: <IncidentsPage view="load" /> },
  { path: `${paths.incidents}/changes`, element: <IncidentsPage view="changes" /> },
  {
    path: `${paths.incidents}/:id`,
    element: <IncidentPage Chart={EventChart} BeforeAndAfter={BeforeAndAfter} />,
  },
  { path: paths.report, element: <ReportPage /> },
  { path: '/app/company/:company/report', element: <ReportPage /> },
  { path: paths.overview, element: <Overview view="map" /> },
  { path: '/app/area/:area', element: <Overview view="map" /> },
  { path: '/app/company/:company', element: <Overview view="map" /> },
  { path: '/app/company/:company/table', element: <Overview view="table" /> },
  { path: '/app/company/:company/fault', element: <Overview view="fault" /> },
  ...[
    '/app',
    '/app/area/:area',
    '/app/device/:device',
    '/app/company/:company/area/:area/actuator/:device/type/:actuator',
  ].flatMap((above) => sensorRoutes(`${above}/sensor/:sensor`)),
];
