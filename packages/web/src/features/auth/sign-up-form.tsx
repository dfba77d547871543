import type { Session } from '@thrum/protocol';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NameField, NewPasswordField, UsernameField } from '../../components/account-fields.tsx';
import type { Values } from '../../lib/merge-edits.ts';
import { Form } from '../../ui/form.tsx';

interface SignUpFormProps {
  register: (body: Values) => Promise<Session>;
  action: string;
  onRegistered: (session: Session) => void;
  /** The children supply the e-mail address, or an invitation's token in its place. */
  children: ReactNode;
}

export function SignUpForm({ register, action, onRegistered, children }: SignUpFormProps): ReactElement {
  const { t } = useTranslation('auth');
  return (
    <Form action={action} onSubmit={(form) => register(Object.fromEntries(form)).then(onRegistered)}>
      <NameField autoComplete="name" autoFocus />
      {children}
      <UsernameField autoComplete="username" />
      <NewPasswordField label={t('signIn.password')} />
    </Form>
  );
}
