import { useQuery } from '@tanstack/react-query';
import type { Roster } from '@thrum/protocol';
import { Pencil, UserMinus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { MEMBERS_KEY } from '../../lib/account.ts';
import { api } from '../../lib/api.ts';
import { useMembership, useUser } from '../../lib/session.ts';
import { FormButton } from '../../ui/form-button.tsx';
import { HandLinkButton } from '../../ui/handed-link.tsx';
import { LoadFailure } from '../../ui/notice.tsx';
import { PersonRow, RowList } from '../../ui/row-list.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { changeAccess } from './change-access.ts';
import { Invitations } from './invitations.tsx';
import { Requests } from './requests.tsx';
import { RoleField } from './role-field.tsx';
import { TakeBackButton } from './take-back-button.tsx';

function MemberRow({ member }: { member: Roster['members'][number] }): ReactElement {
  const { t } = useTranslation(['members', 'common']);
  const company = useMembership()?.name ?? '';
  const { uuid, username, role, disabled } = member;
  const isSelf = useUser()?.uuid === uuid;
  const path = `/api/v2/members/${uuid}`;
  return (
    <PersonRow person={member} facts={t(`common:role.${role}`)}>
      {!isSelf && !disabled && <HandLinkButton purpose="reset" path={path} username={username} />}
      <FormButton
        icon={Pencil}
        label={t('changeRole')}
        iconFor={username}
        stored={member}
        onSubmit={(form, saveEdit) =>
          saveEdit(Object.fromEntries(form), (body) => changeAccess('PATCH', path, body))
        }
      >
        {isSelf && <p>{t('ownRoleWarning')}</p>}
        <RoleField initial={role} />
      </FormButton>
      <TakeBackButton
        icon={UserMinus}
        label={t('remove')}
        name={username}
        path={path}
        warning={t('removeWarning', { name: username, company })}
      />
    </PersonRow>
  );
}

export function MembersSection(): ReactElement {
  const { t } = useTranslation('members');
  const { data, isError, refetch } = useQuery({
    queryKey: [...MEMBERS_KEY, 'roster'],
    queryFn: () => api<Roster>('/api/v2/members'),
    gcTime: 0,
  });
  const failure = isError && <LoadFailure title={t('loadFailed')} onRetry={() => void refetch()} />;
  if (!data) return failure || <Skeleton blocks={2} />;
  return (
    <>
      {failure}
      <Requests requests={data.requests} />
      <Invitations invitations={data.invitations} />
      <SettingsSection title={t('title')} lead={t('lead')}>
        <RowList items={data.members} buttons={3}>
          {(member) => <MemberRow key={member.uuid} member={member} />}
        </RowList>
      </SettingsSection>
    </>
  );
}
