import type { IssuedLink } from '@thrum/protocol';
import { KeyRound, MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../lib/api.ts';
import { formatTime } from '../lib/format-time.ts';
import { useTimeZone } from '../lib/time-zone.ts';
import { CopyField } from './copy-field.tsx';
import { IssueModal } from './issue-modal.tsx';
import { DialogButton } from './modal-button.tsx';

const ICONS = { reset: KeyRound, verification: MailCheck };

export function HandedLink({ link, expires }: IssuedLink): ReactElement {
  const { t } = useTranslation('account');
  return (
    <>
      <p>{t('handedLink.shownOnce', { time: formatTime(expires, useTimeZone()) })}</p>
      <CopyField label={t('handedLink.link')} text={link} />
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
  const { t } = useTranslation('account');
  return (
    <DialogButton icon={ICONS[purpose]} label={t(`handedLink.${purpose}`)} iconFor={username}>
      {(close) => (
        <IssueModal
          title={`${t(`handedLink.${purpose}`)}: ${username}`}
          action={t('handedLink.makeLink')}
          issue={() => api<IssuedLink>(`${path}/${purpose}-link`, { method: 'POST' })}
          show={(issued) => <HandedLink {...issued} />}
          onClose={close}
        >
          <p>{t(`handedLink.${purpose}Lead`, { name: username })}</p>
        </IssueModal>
      )}
    </DialogButton>
  );
}
