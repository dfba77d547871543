import type { Session } from '@thrum/protocol';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '../../lib/http.ts';
import { NameField, NewPasswordField, UsernameField } from '../../ui/account-fields.tsx';
import { Form } from '../../ui/form.tsx';

interface SignUpFormProps {
  path: string;
  action: string;
  onRegistered: (session: Session) => void;
  /** The address, or the invitation that stands for it. */
  children: ReactNode;
}

export function SignUpForm({ path, action, onRegistered, children }: SignUpFormProps): ReactElement {
  const { t } = useTranslation('auth');
  return (
    <Form
      action={action}
      onSubmit={(form) =>
        send<Session>(path, { method: 'POST', body: Object.fromEntries(form) }).then(onRegistered)
      }
    >
      <NameField autoComplete="name" autoFocus />
      {children}
      <UsernameField autoComplete="username" />
      <NewPasswordField label={t('signIn.password')} />
    </Form>
  );
}
