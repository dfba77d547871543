import { type ReactElement, useState } from 'react';
import { callAccount } from '../../lib/account.ts';
import { textIn } from '../../lib/form-text.ts';
import { multipartOf, valuesIn } from '../../lib/form-values.ts';
import { LANGUAGES } from '../../lib/i18n/language.ts';
import { useUser } from '../../lib/session.ts';
import { EmailField, NameField } from '../../ui/account-fields.tsx';
import { EditForm, type SaveEdit } from '../../ui/edit-form.tsx';
import { PictureField } from '../../ui/picture.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { VerificationNote } from '../../ui/verification-note.tsx';
import { CurrentPasswordField } from './current-password-field.tsx';
import { useTexts } from './texts.ts';

export function ProfileSection(): ReactElement | null {
  const text = useTexts();
  const user = useUser();
  const [typedEmail, setTypedEmail] = useState<string>();
  if (!user) return null;
  const { username, name, email, email_state, language, photoURL } = user;
  const address = typedEmail ?? email ?? '';
  const isNewAddress = address !== '' && address.trim().toLowerCase() !== email;
  const addressHint = email === null ? text('noAddress') : email_state === 'verified' && text('verified');

  async function save(form: FormData, saveEdit: SaveEdit): Promise<void> {
    // The language is saved first, so that a new address gets its link in this language.
    await saveEdit({ language: textIn(form, 'language') }, (body) =>
      callAccount('/language', { method: 'PUT', body }),
    );
    form.delete('language');
    await saveEdit(valuesIn(form), (values) => callAccount('', { method: 'PUT', body: multipartOf(values) }));
    setTypedEmail(undefined);
  }

  return (
    <SettingsSection title={text('profile')} lead={text('profileLead', { name: username })}>
      <VerificationNote key={email} />
      <EditForm
        stored={{ name, email, language, logo: photoURL }}
        followsStored
        onSubmit={save}
        success={text('saved')}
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
        {isNewAddress && <CurrentPasswordField hint={text('neededForAddress')} />}
        <div className="field-pair">
          <PictureField label={text('photo')} path={photoURL} />
          <SelectField name="language" label={text('mailLanguage')} defaultValue={language}>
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
