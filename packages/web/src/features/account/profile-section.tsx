import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { updateMailLanguage, updateProfile } from '../../api/account.ts';
import { EmailField, NameField } from '../../components/account-fields.tsx';
import { VerificationNote } from '../../components/accounts.tsx';
import { EditForm, type SaveEdit } from '../../components/edit-form.tsx';
import { PictureField } from '../../components/picture.tsx';
import { formText, formValues } from '../../lib/forms.ts';
import { LANGUAGES } from '../../lib/i18n/language.ts';
import { useUser } from '../../state/session.ts';
import { SelectField } from '../../ui/form.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { CurrentPasswordField } from './password-section.tsx';

export function ProfileSection(): ReactElement | null {
  const { t } = useTranslation('account');
  const user = useUser();
  const [typedEmail, setTypedEmail] = useState<string>();
  if (!user) return null;
  const { username, name, email, email_state, language, photoURL } = user;
  const address = typedEmail ?? email ?? '';
  const isNewAddress = address !== '' && address.trim().toLowerCase() !== email;
  const addressHint =
    email === null ? t('profile.noAddressHint') : email_state === 'verified' && t('profile.addressVerified');

  async function save(form: FormData, saveEdit: SaveEdit): Promise<void> {
    // The language is saved first, so that a new address gets its link in this language.
    await saveEdit({ language: formText(form, 'language') }, updateMailLanguage);
    form.delete('language');
    await saveEdit(formValues(form), updateProfile);
    setTypedEmail(undefined);
  }

  return (
    <SettingsSection title={t('profile.title')} lead={t('profile.lead', { name: username })}>
      <VerificationNote key={email} />
      <EditForm
        stored={{ name, email, language, logo: photoURL }}
        followsStored
        onSubmit={save}
        success={t('profile.saved')}
      >
        <div className="field-pair">
          <NameField defaultValue={name || username} autoComplete="name" />
          <EmailField
            value={address}
            required={email !== null}
            autoComplete="email"
            hint={!isNewAddress && addressHint}
            onChange={(event) => setTypedEmail(event.target.value)}
          />
        </div>
        {isNewAddress && <CurrentPasswordField hint={t('profile.passwordNeeded')} />}
        <div className="field-pair">
          <PictureField label={t('profile.photo')} path={photoURL} />
          <SelectField name="language" label={t('profile.mailLanguage')} defaultValue={language}>
            {LANGUAGES.map((one) => (
              <option key={one.code} value={one.code}>
                {one.name}
              </option>
            ))}
          </SelectField>
        </div>
      </EditForm>
    </SettingsSection>
  );
}
