import type { IssuedLink } from '@thrum/protocol';
import { KeyRound, MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { api } from '../lib/api.ts';
import { formatTime } from '../lib/format-time.ts';
import { useTimeZone } from '../lib/time-zone.ts';
import { useAccountTexts } from './account-texts.ts';
import { CopyField } from './copy-field.tsx';
import { IssueModal } from './issue-modal.tsx';
import { DialogButton } from './modal-button.tsx';

const ICONS = { reset: KeyRound, verification: MailCheck };

export function HandedLink({ link, expires }: IssuedLink): ReactElement {
  const text = useAccountTexts();
  return (
    <>
      <p>{text('linkOnce', { time: formatTime(expires, useTimeZone()) })}</p>
      <CopyField label={text('link')} text={link} />
    </>
  );
}

interface HandLinkButtonProps {
  purpose: keyof typeof ICONS;
  /** The user's record in the API. */
  path: string;
  username: string;
}

/** Makes a link that an admin passes on to a user. */
export function HandLinkButton({ purpose, path, username }: HandLinkButtonProps): ReactElement {
  const text = useAccountTexts();
  return (
    <DialogButton icon={ICONS[purpose]} label={text(purpose)} iconFor={username}>
      {(close) => (
        <IssueModal
          title={`${text(purpose)}: ${username}`}
          action={text('makeLink')}
          issue={() => api<IssuedLink>(`${path}/${purpose}-link`, { method: 'POST' })}
          show={(issued) => <HandedLink {...issued} />}
          onClose={close}
        >
          <p>{text(`${purpose}Lead`, { name: username })}</p>
        </IssueModal>
      )}
    </DialogButton>
  );
}
