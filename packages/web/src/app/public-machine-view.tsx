import { preferredLanguage } from '@thrum/domain';
import { deviceTypeName, type PublicMachine } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PublicDatasheets } from '../features/datasheets/public-datasheets.tsx';
import { Nameplates } from '../features/labels/nameplates.tsx';

export function PublicMachineView({ machine }: { machine: PublicMachine }): ReactElement {
  const language = preferredLanguage([useTranslation().i18n.language]);
  return (
    <>
      <Nameplates machine={machine} typeName={deviceTypeName(machine.type, language)} />
      {machine.datasheets.length > 0 && <PublicDatasheets datasheets={machine.datasheets} />}
    </>
  );
}
