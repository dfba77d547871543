import { FileLock, FileX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Notice } from '../../../ui/notice.tsx';
import { useDatasheetTexts } from '../texts.ts';

export type Reason = 'damaged' | 'locked';

export function Unreadable({ reason }: { reason: Reason }): ReactElement {
  const text = useDatasheetTexts();
  return (
    <div role="alert">
      <Notice icon={reason === 'locked' ? FileLock : FileX} title={text(reason)}>
        <p>{text(`${reason}Hint`)}</p>
      </Notice>
    </div>
  );
}
