import type { IssuedDisplay } from '@thrum/protocol';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NO_AUTOCORRECT } from '../../components/account-fields.tsx';
import { IssueModal } from '../../components/form-modal.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Field } from '../../ui/form.tsx';

function IssuedAccess({ url }: IssuedDisplay): ReactElement {
  const { t } = useTranslation('displays');
  if (url === null) return <p>{t('access.paired')}</p>;
  return (
    <>
      <p>{t('access.shownOnce')}</p>
      <CopyField label={t('access.link')} text={url} />
      {/^https?:\/\/(localhost|127\.|\[::1\])/.test(url) && <p>{t('access.loopbackWarning')}</p>}
      <a className="button" href={url} target="_blank" rel="noreferrer">
        {t('access.openInTab')}
      </a>
    </>
  );
}

interface AccessModalProps {
  title: string;
  action: string;
  issue: (form: FormData) => Promise<IssuedDisplay>;
  onClose: () => void;
  children: ReactNode;
}

/** The dialog pairs the TV whose code is typed. Without a code it shows a link. */
export function AccessModal({ children, ...modal }: AccessModalProps): ReactElement {
  const { t } = useTranslation('displays');
  return (
    <IssueModal {...modal} show={(issued) => <IssuedAccess {...issued} />}>
      {children}
      <Field
        name="pairing_code"
        label={t('field.pairingCode')}
        hint={t('field.pairingCodeHint', { address: `${location.origin}/wall` })}
        maxLength={32}
        {...NO_AUTOCORRECT}
      />
    </IssueModal>
  );
}
