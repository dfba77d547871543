import type { IssuedDisplay } from '@thrum/protocol';
import type { ReactElement, ReactNode } from 'react';
import { AS_TYPED } from '../../ui/account-fields.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Field } from '../../ui/form.tsx';
import { IssueModal } from '../../ui/issue-modal.tsx';
import { useDisplayTexts } from './texts.ts';

function Issued({ url }: IssuedDisplay): ReactElement {
  const text = useDisplayTexts();
  if (url === null) return <p>{text('paired')}</p>;
  return (
    <>
      <p>{text('linkOnce')}</p>
      <CopyField label={text('link')} text={url} />
      {/^https?:\/\/(localhost|127\.|\[::1\])/.test(url) && <p>{text('loopback')}</p>}
      <a className="button" href={url} target="_blank" rel="noreferrer">
        {text('open')}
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

/** Ends by pairing the TV whose code is typed, or else by showing a link. */
export function AccessModal({ children, ...modal }: AccessModalProps): ReactElement {
  const text = useDisplayTexts();
  return (
    <IssueModal {...modal} show={(issued) => <Issued {...issued} />}>
      {children}
      <Field
        name="pairing_code"
        label={text('code')}
        hint={text('codeHint', { address: `${location.origin}/wall` })}
        maxLength={32}
        {...AS_TYPED}
      />
    </IssueModal>
  );
}
