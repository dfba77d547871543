import type { ManagedUser } from '@thrum/protocol';
import { Pencil, Plus, SearchX, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { createUser, createUserLink, deleteUser, updateUser, useUsers } from '../../api/superadmin.ts';
import { EmailField, NameField, NewPasswordField, UsernameField } from '../../components/account-fields.tsx';
import { OneTimeLinkButton, PersonRow } from '../../components/accounts.tsx';
import type { SaveEdit } from '../../components/edit-form.tsx';
import { FormButton } from '../../components/form-modal.tsx';
import { Page } from '../../components/page.tsx';
import { searchMatcher } from '../../lib/text.ts';
import { useUser } from '../../state/session.ts';
import { CheckField } from '../../ui/form.tsx';
import { SearchInput } from '../../ui/listing.tsx';
import { LoadFailure, Notice, Skeleton } from '../../ui/placeholders.tsx';
import { RowList } from '../../ui/row-list.tsx';

function SuperadminField({ checked = false }: { checked?: boolean }): ReactElement {
  const { t } = useTranslation('tenants');
  return (
    <CheckField
      name="superadmin"
      label={t('users.superadmin')}
      hint={t('users.superadminHint')}
      defaultChecked={checked}
    />
  );
}

function CreateUserButton(): ReactElement {
  const { t } = useTranslation(['tenants', 'auth']);
  const create = (form: FormData): Promise<unknown> =>
    createUser({
      ...Object.fromEntries(form),
      superadmin: form.has('superadmin'),
    });
  return (
    <FormButton icon={Plus} label={t('users.create')} primary onSubmit={create}>
      <NameField />
      <EmailField required={false} hint={t('users.optional')} />
      <UsernameField />
      <NewPasswordField label={t('auth:signIn.password')} />
      <SuperadminField />
    </FormButton>
  );
}

function UserRow({ user }: { user: ManagedUser }): ReactElement {
  const { t } = useTranslation(['tenants', 'common', 'account']);
  const { uuid, username, email, email_state, superadmin, disabled, companies } = user;
  const isSelf = useUser()?.uuid === uuid;
  const memberships = companies.map(({ key, name, role }) => (
    <p key={key}>
      {name} · {t(`common:role.${role}`)}
    </p>
  ));
  const save = (form: FormData, saveEdit: SaveEdit): Promise<void> =>
    saveEdit({ superadmin: form.has('superadmin'), disabled: form.has('disabled') }, (body) =>
      updateUser(uuid, body),
    );

  return (
    <PersonRow
      person={user}
      flags={[superadmin && t('users.superadmin')]}
      facts={companies.length > 0 ? memberships : <small>{t('users.noCompany')}</small>}
    >
      {!disabled && email && email_state !== 'verified' && (
        <OneTimeLinkButton
          purpose="verification"
          create={() => createUserLink(uuid, 'verification')}
          username={username}
        />
      )}
      {!disabled && !isSelf && (
        <OneTimeLinkButton purpose="reset" create={() => createUserLink(uuid, 'reset')} username={username} />
      )}
      <FormButton icon={Pencil} label={t('users.edit')} iconFor={username} stored={user} onSubmit={save}>
        <SuperadminField checked={superadmin} />
        <CheckField
          name="disabled"
          label={t('account:badge.disabled')}
          hint={t('users.disabledHint')}
          defaultChecked={disabled}
        />
      </FormButton>
      <FormButton
        icon={Trash2}
        label={t('users.delete')}
        iconFor={username}
        action={t('common:delete')}
        danger
        onSubmit={() => deleteUser(uuid)}
      >
        <p>{t('users.deleteWarning')}</p>
      </FormButton>
    </PersonRow>
  );
}

function matches({ username, name, email, companies }: ManagedUser, search: string): boolean {
  const texts = [username, name, email ?? '', ...companies.flatMap((company) => [company.key, company.name])];
  return searchMatcher(search)(...texts);
}

export function UsersPage(): ReactElement {
  const { t } = useTranslation('tenants');
  const { data, isPending, isError, refetch } = useUsers();
  const [search, setSearch] = useState('');
  const found = data?.filter((user) => matches(user, search));
  return (
    <Page title={t('users.title')} subtitle={t('users.lead')} actions={<CreateUserButton />}>
      <SearchInput label={t('users.search')} value={search} onChange={setSearch} />
      {isPending && <Skeleton blocks={1} />}
      {isError && <LoadFailure title={t('users.loadFailed')} onRetry={() => void refetch()} />}
      {found && (
        <div className="panel">
          {found.length === 0 ? (
            <Notice icon={SearchX} title={t('users.noMatch')} />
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
