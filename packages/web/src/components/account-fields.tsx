import './accounts.css';
import { MIN_PASSWORD_LENGTH } from '@thrum/protocol';
import { Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '../ui/form.tsx';

type Overrides = Partial<ComponentProps<typeof Field>>;

export const NO_AUTOCORRECT = { autoCapitalize: 'none', spellCheck: false } as const;

export function NameField(overrides: Overrides): ReactElement {
  const { t } = useTranslation('account');
  return <Field name="name" label={t('field.name')} required maxLength={100} {...overrides} />;
}

export function EmailField(overrides: Overrides): ReactElement {
  const { t } = useTranslation('account');
  const label = t('field.email');
  return <Field name="email" type="email" label={label} required maxLength={254} {...overrides} />;
}

export function UsernameField(overrides: Overrides): ReactElement {
  const { t } = useTranslation(['auth', 'account']);
  const texts = { label: t('signIn.username'), hint: t('account:field.usernameHint') };
  return <Field name="username" required maxLength={64} {...texts} {...NO_AUTOCORRECT} {...overrides} />;
}

interface NewPasswordFieldProps {
  name?: string;
  label?: string;
  required?: boolean;
}

/** The user types the password only once, and can reveal it to check it. */
export function NewPasswordField({
  name = 'password',
  label,
  required = true,
}: NewPasswordFieldProps): ReactElement {
  const { t } = useTranslation('account');
  const [shown, setShown] = useState(false);
  return (
    <Field
      name={name}
      label={label ?? t('field.newPassword')}
      hint={t('field.passwordHint', { length: MIN_PASSWORD_LENGTH })}
      control={(props) => (
        <div className="password-field">
          <input
            {...props}
            {...NO_AUTOCORRECT}
            type={shown ? 'text' : 'password'}
            autoComplete="new-password"
            required={required}
          />
          <button
            type="button"
            className="icon-button"
            aria-label={t('field.showPassword')}
            aria-pressed={shown}
            onClick={() => setShown(!shown)}
          >
            {shown ? <EyeOff /> : <Eye />}
          </button>
        </div>
      )}
    />
  );
}

/** Tells a password manager whose password the form sets. */
export function PasswordOwner({ username }: { username: string }): ReactElement {
  return <input hidden readOnly autoComplete="username" value={username} />;
}
