import type { Client } from '@thrum/protocol';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { AS_TYPED, NameField, NewPasswordField } from '../../ui/account-fields.tsx';
import { FormButton } from '../../ui/form-button.tsx';
import { Field } from '../../ui/form.tsx';
import { LoadFailure } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { Row, RowList } from '../../ui/row-list.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { useControlTexts } from '../../ui/texts.ts';
import { changeTenant, tenantPath, useTenants } from './tenants.ts';
import { useTexts } from './texts.ts';

function ClientFields({ client }: { client?: Client }): ReactElement {
  const text = useTexts();
  return (
    <>
      <NameField label={text('companyName')} defaultValue={client?.name} />
      {!client && (
        <Field
          name="key"
          label={text('companyKey')}
          hint={text('keyHint')}
          required
          maxLength={40}
          {...AS_TYPED}
        />
      )}
      <Field
        name="admin_username"
        label={text(client ? 'anotherAdmin' : 'firstAdmin')}
        required={!client}
        {...AS_TYPED}
      />
      <NewPasswordField name="admin_password" label={text('adminPassword')} required={false} />
    </>
  );
}

function ClientRow({ client }: { client: Client }): ReactElement {
  const text = useTexts();
  const controlText = useControlTexts();
  const { uuid, key, name, admins, members_count, sensors_count } = client;
  const path = tenantPath('clients', uuid);
  const counts = text('counts', { members: members_count, sensors: sensors_count });
  const confirmation = text('confirmKey', { key });
  return (
    <Row
      title={name}
      detail={<code>{key}</code>}
      facts={
        <>
          {text('admins', { names: admins.join(', ') })}
          <small>{counts}</small>
        </>
      }
    >
      <FormButton
        icon={Pencil}
        label={text('editClient')}
        iconFor={name}
        stored={client}
        onSubmit={(form, saveEdit) =>
          saveEdit(Object.fromEntries(form), (body) => changeTenant('PATCH', path, body))
        }
      >
        <ClientFields client={client} />
      </FormButton>
      <FormButton
        icon={Trash2}
        label={text('deleteClient')}
        iconFor={name}
        action={controlText('delete')}
        danger
        onSubmit={() => changeTenant('DELETE', path)}
      >
        <p>{counts}</p>
        <p>{text('deleteClientWarning')}</p>
        <Field
          name="confirmation"
          label={confirmation}
          required
          onChange={({ target }) => target.setCustomValidity(target.value.trim() === key ? '' : confirmation)}
          {...AS_TYPED}
        />
      </FormButton>
    </Row>
  );
}

export function ClientsPage(): ReactElement {
  const text = useTexts();
  const { data, isPending, isError, refetch } = useTenants('clients');
  const create = (
    <FormButton
      icon={Plus}
      label={text('createClient')}
      primary
      onSubmit={(form) => changeTenant('POST', tenantPath('clients'), Object.fromEntries(form))}
    >
      <ClientFields />
    </FormButton>
  );
  return (
    <Page title={text('clients')} subtitle={text('clientsLead')} actions={create}>
      {isPending && <Skeleton blocks={1} />}
      {isError && <LoadFailure title={text('clientsFailed')} onRetry={() => void refetch()} />}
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
