import { type Role, ROLES } from '@thrum/protocol';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SelectField } from '../../ui/select-field.tsx';
import { useTexts } from './texts.ts';

export function RoleField({ initial = 'viewer' }: { initial?: Role }): ReactElement {
  const { t } = useTranslation();
  const text = useTexts();
  const [role, setRole] = useState(initial);
  return (
    <SelectField
      name="role"
      label={text('role')}
      hint={text(role)}
      value={role}
      onChange={(event) => setRole(event.target.value as Role)}
    >
      {ROLES.map((one) => (
        <option key={one} value={one}>
          {t(`role.${one}`)}
        </option>
      ))}
    </SelectField>
  );
}
