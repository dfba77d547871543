import { type Role, ROLES } from '@thrum/protocol';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SelectField } from '../../ui/form.tsx';

export function RoleField({ initial = 'viewer' }: { initial?: Role }): ReactElement {
  const { t } = useTranslation(['members', 'common']);
  const [role, setRole] = useState(initial);
  return (
    <SelectField
      name="role"
      label={t('role')}
      hint={t(`roleHint.${role}`)}
      value={role}
      onChange={(event) => setRole(event.target.value as Role)}
    >
      {ROLES.map((one) => (
        <option key={one} value={one}>
          {t(`common:role.${one}`)}
        </option>
      ))}
    </SelectField>
  );
}
