import type { RouteObject } from 'react-router-dom';
import { DatasheetsPanel } from '../features/datasheets/datasheets-panel.tsx';
import { DevicesPage } from '../features/devices/devices-page.tsx';
import { CreateAreaButton } from '../features/hierarchy/create-area-button.tsx';
import { HierarchyPage } from '../features/hierarchy/hierarchy-page.tsx';
import { AreaListing, DiscoveredListing, MachineListing } from '../features/hierarchy/plant-listings.tsx';
import { RestoreSensorButton } from '../features/hierarchy/sensor-actions.tsx';
import { MachineService } from '../features/incidents/machine-service.tsx';
import { ThresholdsButton } from '../features/thresholds/thresholds-button.tsx';
import { paths } from '../lib/paths.ts';

const AREA = '/app/company/:company/area/:area';
const record = (
  <HierarchyPage Thresholds={ThresholdsButton} Service={MachineService} Datasheets={DatasheetsPanel} />
);

export const hierarchyPages: RouteObject[] = [
  { path: AREA, element: record },
  { path: `${AREA}/actuator/:device`, element: record },
  { path: `${AREA}/actuator/:device/type/:actuator`, element: record },
  { path: '/app/device/:device', element: record },
  {
    path: paths.devices,
    element: (
      <DevicesPage
        action={<CreateAreaButton />}
        Machines={MachineListing}
        Discovered={DiscoveredListing}
        Areas={AreaListing}
        Restore={RestoreSensorButton}
      />
    ),
  },
];
