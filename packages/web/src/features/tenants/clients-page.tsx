import type { Client } from '@thrum/protocol';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { createClient, deleteClient, updateClient, useClients } from '../../api/superadmin.ts';
import { NameField, NewPasswordField, NO_AUTOCORRECT } from '../../components/account-fields.tsx';
import { FormButton } from '../../components/form-modal.tsx';
import { Page } from '../../components/page.tsx';
import { Field } from '../../ui/form.tsx';
import { LoadFailure, Skeleton } from '../../ui/placeholders.tsx';
import { Row, RowList } from '../../ui/row-list.tsx';

function ClientFields({ client }: { client?: Client }): ReactElement {
  const { t } = useTranslation('tenants');
  return (
    <>
      <NameField label={t('clients.companyName')} defaultValue={client?.name} />
      {!client && (
        <Field
          name="key"
          label={t('clients.companyKey')}
          hint={t('clients.keyHint')}
          required
          maxLength={40}
          {...NO_AUTOCORRECT}
        />
      )}
      <Field
        name="admin_username"
        label={t(client ? 'clients.anotherAdmin' : 'clients.firstAdmin')}
        required={!client}
        {...NO_AUTOCORRECT}
      />
      <NewPasswordField name="admin_password" label={t('clients.adminPassword')} required={false} />
    </>
  );
}

function ClientRow({ client }: { client: Client }): ReactElement {
  const { t } = useTranslation(['tenants', 'common']);
  const { uuid, key, name, admins, members_count, sensors_count } = client;
  const counts = t('clients.counts', { members: members_count, sensors: sensors_count });
  const confirmation = t('clients.confirmKey', { key });
  return (
    <Row
      title={name}
      detail={<code>{key}</code>}
      facts={
        <>
          {t('clients.admins', { names: admins.join(', ') })}
          <small>{counts}</small>
        </>
      }
    >
      <FormButton
        icon={Pencil}
        label={t('clients.edit')}
        iconFor={name}
        stored={client}
        onSubmit={(form, saveEdit) => saveEdit(Object.fromEntries(form), (body) => updateClient(uuid, body))}
      >
        <ClientFields client={client} />
      </FormButton>
      <FormButton
        icon={Trash2}
        label={t('clients.delete')}
        iconFor={name}
        action={t('common:delete')}
        danger
        onSubmit={() => deleteClient(uuid)}
      >
        <p>{counts}</p>
        <p>{t('clients.deleteWarning')}</p>
        <Field
          name="confirmation"
          label={confirmation}
          required
          onChange={({ target }) => target.setCustomValidity(target.value.trim() === key ? '' : confirmation)}
          {...NO_AUTOCORRECT}
        />
      </FormButton>
    </Row>
  );
}

export function ClientsPage(): ReactElement {
  const { t } = useTranslation('tenants');
  const { data, isPending, isError, refetch } = useClients();
  const create = (
    <FormButton
      icon={Plus}
      label={t('clients.create')}
      primary
      onSubmit={(form) => createClient(Object.fromEntries(form))}
    >
      <ClientFields />
    </FormButton>
  );
  return (
    <Page title={t('clients.title')} subtitle={t('clients.lead')} actions={create}>
      {isPending && <Skeleton blocks={1} />}
      {isError && <LoadFailure title={t('clients.loadFailed')} onRetry={() => void refetch()} />}
      {data && (
        <div className="panel">
          <RowList items={data} buttons={2}>
            {(client) => <ClientRow key={client.uuid} client={client} />}
          </RowList>
        </div>
      )}
    </Page>
  );
}
