import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { updateProfile } from '../../api/account.ts';
import { EmailField } from '../../components/account-fields.tsx';
import { FormButton } from '../../components/form-modal.tsx';
import { useUser } from '../../state/session.ts';
import { CurrentPasswordField } from './password-section.tsx';

/** A user who belongs to no company cannot open Settings, and changes their address with this button. */
export function ChangeAddressButton(): ReactElement | null {
  const { t } = useTranslation('account');
  const user = useUser();
  if (!user) return null;
  const { name, username, email } = user;
  return (
    <FormButton
      icon={Pencil}
      label={t('profile.changeAddress')}
      stored={{ name, email }}
      onSubmit={(form, saveEdit) =>
        saveEdit({ ...Object.fromEntries(form), name: name || username }, updateProfile)
      }
    >
      <EmailField defaultValue={email ?? ''} autoComplete="email" />
      <CurrentPasswordField hint={t('profile.passwordNeeded')} />
    </FormButton>
  );
}
