import { DEVICE_TYPE_NAMES, type PublicMachine } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PublicDatasheets } from '../features/datasheets/public-datasheets.tsx';
import { Nameplates } from '../features/labels/nameplates.tsx';

export function PublicMachineView({ machine }: { machine: PublicMachine }): ReactElement {
  const { t } = useTranslation(['device-types']);
  return (
    <>
      <Nameplates machine={machine} typeName={t(DEVICE_TYPE_NAMES[machine.type].key)} />
      {machine.datasheets.length > 0 && <PublicDatasheets datasheets={machine.datasheets} />}
    </>
  );
}
