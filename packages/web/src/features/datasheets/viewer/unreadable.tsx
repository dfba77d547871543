import { FileLock, FileX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../ui/placeholders.tsx';

export type Reason = 'damaged' | 'locked';

export function Unreadable({ reason }: { reason: Reason }): ReactElement {
  const { t } = useTranslation('datasheets');
  return (
    <div role="alert">
      <Notice icon={reason === 'locked' ? FileLock : FileX} title={t(`viewer.${reason}`)}>
        <p>{t(`viewer.${reason}Hint`)}</p>
      </Notice>
    </div>
  );
}
