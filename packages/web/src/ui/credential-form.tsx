import { codeProblem } from '@thrum/domain';
import type { Credential } from '@thrum/protocol';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { issueCredential } from '../lib/credentials.ts';
import { textIn } from '../lib/form-text.ts';
import { Field, Form } from './form.tsx';
import { IssuedCredential } from './issued-credential.tsx';

interface CredentialFormProps {
  /** Where one credential is all that is needed, its settings take the form's place. */
  once?: boolean;
  onIssued?: (issued: Credential) => void;
}

export function CredentialForm({ once = false, onIssued }: CredentialFormProps): ReactElement {
  const { t } = useTranslation(['gateways', 'status']);
  const [made, setMade] = useState<{ issued: Credential; gateway: string | null }>();

  async function create(form: FormData, element: HTMLFormElement): Promise<void> {
    const gateway = textIn(form, 'gateway').trim() || null;
    const issued = await issueCredential({ name: textIn(form, 'name'), gateway });
    element.reset();
    setMade({ issued, gateway });
    onIssued?.(issued);
  }

  function checkCode(input: HTMLInputElement): void {
    const code = input.value.trim();
    input.setCustomValidity(code && codeProblem(code) ? t('credential.badCode') : '');
  }

  return (
    <>
      {!(once && made) && (
        <Form action={t('credential.create')} failure={t('credential.createFailed')} onSubmit={create}>
          <div className="field-pair">
            <Field
              name="name"
              label={t('credential.name')}
              defaultValue={once ? t('status:kind.gateway') : ''}
              maxLength={100}
              required
            />
            <Field
              name="gateway"
              label={t('credential.limitToGateway')}
              autoCapitalize="none"
              placeholder={t('credential.anyGateway')}
              onChange={(event) => checkCode(event.target)}
            />
          </div>
        </Form>
      )}
      {made && <IssuedCredential {...made} />}
    </>
  );
}
