import type { PublicMachine } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { PublicDatasheets } from '../features/datasheets/public-datasheets.tsx';
import { Nameplates } from '../features/labels/nameplates.tsx';

export function PublicMachineView({ machine }: { machine: PublicMachine }): ReactElement {
  return (
    <>
      <Nameplates machine={machine} typeName={machine.type} />
      {machine.datasheets.length > 0 && <PublicDatasheets datasheets={machine.datasheets} />}
    </>
  );
}
