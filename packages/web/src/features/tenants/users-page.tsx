import type { ManagedUser } from '@thrum/protocol';
import { Pencil, Plus, SearchX, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { matching } from '../../lib/searchable.ts';
import { useUser } from '../../lib/session.ts';
import { EmailField, NameField, NewPasswordField, UsernameField } from '../../ui/account-fields.tsx';
import { useAccountTexts } from '../../ui/account-texts.ts';
import { CheckField } from '../../ui/check-field.tsx';
import type { SaveEdit } from '../../ui/edit-form.tsx';
import { FormButton } from '../../ui/form-button.tsx';
import { HandLinkButton } from '../../ui/handed-link.tsx';
import { LoadFailure, Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { PersonRow, RowList } from '../../ui/row-list.tsx';
import { SearchInput } from '../../ui/search-input.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { useControlTexts } from '../../ui/texts.ts';
import { changeTenant, tenantPath, useTenants } from './tenants.ts';
import { useTexts } from './texts.ts';

function SuperadminField({ checked = false }: { checked?: boolean }): ReactElement {
  const text = useTexts();
  return (
    <CheckField
      name="superadmin"
      label={text('superadmin')}
      hint={text('superadminHint')}
      defaultChecked={checked}
    />
  );
}

function CreateUserButton(): ReactElement {
  const { t } = useTranslation();
  const text = useTexts();
  const create = (form: FormData): Promise<void> =>
    changeTenant('POST', tenantPath('users'), {
      ...Object.fromEntries(form),
      superadmin: form.has('superadmin'),
    });
  return (
    <FormButton icon={Plus} label={text('createUser')} primary onSubmit={create}>
      <NameField />
      <EmailField required={false} hint={text('optional')} />
      <UsernameField />
      <NewPasswordField label={t('signIn.password')} />
      <SuperadminField />
    </FormButton>
  );
}

function UserRow({ user }: { user: ManagedUser }): ReactElement {
  const { t } = useTranslation();
  const text = useTexts();
  const accountText = useAccountTexts();
  const controlText = useControlTexts();
  const { uuid, username, email, email_state, superadmin, disabled, companies } = user;
  const isSelf = useUser()?.uuid === uuid;
  const path = tenantPath('users', uuid);
  const memberships = companies.map(({ key, name, role }) => (
    <p key={key}>
      {name} · {t(`role.${role}`)}
    </p>
  ));
  const save = (form: FormData, saveEdit: SaveEdit): Promise<void> =>
    saveEdit({ superadmin: form.has('superadmin'), disabled: form.has('disabled') }, (body) =>
      changeTenant('PATCH', path, body),
    );

  return (
    <PersonRow
      person={user}
      flags={[superadmin && text('superadmin')]}
      facts={companies.length > 0 ? memberships : <small>{text('noCompany')}</small>}
    >
      {!disabled && email && email_state !== 'verified' && (
        <HandLinkButton purpose="verification" path={path} username={username} />
      )}
      {!disabled && !isSelf && <HandLinkButton purpose="reset" path={path} username={username} />}
      <FormButton icon={Pencil} label={text('editUser')} iconFor={username} stored={user} onSubmit={save}>
        <SuperadminField checked={superadmin} />
        <CheckField
          name="disabled"
          label={accountText('disabled')}
          hint={text('disabledHint')}
          defaultChecked={disabled}
        />
      </FormButton>
      <FormButton
        icon={Trash2}
        label={text('deleteUser')}
        iconFor={username}
        action={controlText('delete')}
        danger
        onSubmit={() => changeTenant('DELETE', path)}
      >
        <p>{text('deleteUserWarning')}</p>
      </FormButton>
    </PersonRow>
  );
}

function matches({ username, name, email, companies }: ManagedUser, sought: string): boolean {
  const words = [username, name, email ?? '', ...companies.flatMap((company) => [company.key, company.name])];
  return matching(sought)(...words);
}

export function UsersPage(): ReactElement {
  const text = useTexts();
  const { data, isPending, isError, refetch } = useTenants('users');
  const [sought, setSought] = useState('');
  const found = data?.filter((user) => matches(user, sought));
  return (
    <Page title={text('users')} subtitle={text('usersLead')} actions={<CreateUserButton />}>
      <SearchInput label={text('find')} value={sought} onChange={setSought} />
      {isPending && <Skeleton blocks={1} />}
      {isError && <LoadFailure title={text('usersFailed')} onRetry={() => void refetch()} />}
      {found && (
        <div className="panel">
          {found.length === 0 ? (
            <Notice icon={SearchX} title={text('noMatch')} />
          ) : (
            <RowList items={found} buttons={4}>
              {(user) => <UserRow key={user.uuid} user={user} />}
            </RowList>
          )}
        </div>
      )}
    </Page>
  );
}
