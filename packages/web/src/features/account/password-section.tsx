import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../lib/api.ts';
import { useUser } from '../../lib/session.ts';
import { NewPasswordField, PasswordOwner } from '../../ui/account-fields.tsx';
import { Form } from '../../ui/form.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { CurrentPasswordField } from './current-password-field.tsx';

async function changePassword(form: FormData, element: HTMLFormElement): Promise<void> {
  await api('/api/v2/account/password', { method: 'PUT', body: Object.fromEntries(form) });
  element.reset();
}

export function PasswordSection(): ReactElement {
  const { t } = useTranslation(['account', 'auth']);
  const user = useUser();
  return (
    <SettingsSection title={t('auth:signIn.password')} lead={t('password.lead')}>
      <Form onSubmit={changePassword} action={t('password.change')} success={t('password.changed')}>
        <PasswordOwner username={user?.username ?? ''} />
        <div className="field-pair">
          <CurrentPasswordField />
          <NewPasswordField />
        </div>
      </Form>
    </SettingsSection>
  );
}
