import type { RouteObject } from 'react-router-dom';
import { Arrival } from '../features/labels/arrival.tsx';
import { ARRIVAL_ROUTE, SCAN_ROUTE } from '../features/labels/label-address.ts';
import { ScanPage } from '../features/labels/scan-page.tsx';
import { paths } from '../lib/paths.ts';
import { PublicMachineView } from './public-machine-view.tsx';
import { onDemand } from './on-demand.tsx';

const DatasheetPage = onDemand(
  async () => (await import('../features/datasheets/datasheet-page.tsx')).DatasheetPage,
);
const DatasheetsPage = onDemand(
  async () => (await import('../features/datasheets/datasheets-page.tsx')).DatasheetsPage,
);
const LabelsPage = onDemand(async () => (await import('../features/labels/labels-page.tsx')).LabelsPage);

export const datasheetPages: RouteObject[] = [
  { path: paths.datasheets, element: <DatasheetsPage /> },
  { path: '/app/datasheet/:id', element: <DatasheetPage /> },
  { path: paths.labels, element: <LabelsPage /> },
  { path: ARRIVAL_ROUTE, element: <Arrival /> },
];

export const scanRoutes: RouteObject[] = [
  { path: SCAN_ROUTE, element: <ScanPage>{(machine) => <PublicMachineView machine={machine} />}</ScanPage> },
];
