import { type Credential, type Gateway, UNASSIGNED_AREA_CODE } from '@thrum/protocol';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { createCredential, deleteGateway, updateGateway } from '../../api/gateways.ts';
import { IssuedCredential } from '../../components/credential-form.tsx';
import type { SaveEdit } from '../../components/edit-form.tsx';
import { FormModal } from '../../components/form-modal.tsx';
import { formText } from '../../lib/forms.ts';
import { usePlant } from '../../state/plant.ts';
import { CheckField, Field, Form, SelectField } from '../../ui/form.tsx';
import { Modal } from '../../ui/modal.tsx';

const MAX_CREDENTIAL_NAME = 100;

interface GatewayModalProps {
  gateway: Gateway;
  onClose: () => void;
}

export function EditGatewayModal({ gateway, onClose }: GatewayModalProps): ReactElement {
  const { t } = useTranslation(['devices', 'status']);
  const { areas } = usePlant().records;
  const save = (form: FormData, saveEdit: SaveEdit): Promise<unknown> =>
    saveEdit(
      {
        name: formText(form, 'name'),
        area: formText(form, 'area'),
        use_arrival_time: form.has('use_arrival_time'),
      },
      (body) => updateGateway(gateway.code, body),
    );
  return (
    <FormModal
      title={t('gateway.edit')}
      failure={t('gateway.saveFailed')}
      stored={gateway}
      onSubmit={save}
      onClose={onClose}
    >
      <Field name="name" label={t('name')} defaultValue={gateway.name} maxLength={200} required />
      <SelectField
        name="area"
        label={t('status:kind.area')}
        hint={t('gateway.areaHint')}
        defaultValue={gateway.area}
      >
        <option value={UNASSIGNED_AREA_CODE}>{t('status:kind.unassigned')}</option>
        {areas.map(({ uuid, name }) => (
          <option key={uuid} value={uuid}>
            {name}
          </option>
        ))}
      </SelectField>
      <CheckField
        name="use_arrival_time"
        label={t('gateway.useArrivalTime')}
        hint={t('gateway.arrivalTimeHint')}
        defaultChecked={gateway.use_arrival_time}
      />
    </FormModal>
  );
}

export function CredentialModal({ gateway, onClose }: GatewayModalProps): ReactElement {
  const { t } = useTranslation(['devices', 'gateways']);
  const [issued, setIssued] = useState<Credential>();

  async function create(form: FormData): Promise<void> {
    setIssued(await createCredential({ name: formText(form, 'name'), gateway: gateway.code }));
  }

  return (
    <Modal wide={issued !== undefined} title={t('gateways:credential.create')} onClose={onClose}>
      {issued ? (
        <IssuedCredential issued={issued} gateway={gateway.code} />
      ) : (
        <Form
          action={t('gateways:credential.create')}
          failure={t('gateways:credential.createFailed')}
          onSubmit={create}
          onCancel={onClose}
        >
          <p>{t('gateway.credentialLead', { code: gateway.code })}</p>
          <Field
            name="name"
            label={t('name')}
            defaultValue={gateway.name.slice(0, MAX_CREDENTIAL_NAME)}
            maxLength={MAX_CREDENTIAL_NAME}
            required
          />
        </Form>
      )}
    </Modal>
  );
}

export function DeleteGatewayModal({ gateway, onClose }: GatewayModalProps): ReactElement {
  const { t } = useTranslation(['devices', 'common']);
  return (
    <FormModal
      danger
      title={t('gateway.delete')}
      action={t('common:delete')}
      failure={t('gateway.deleteFailed')}
      onSubmit={() => deleteGateway(gateway.code)}
      onClose={onClose}
    >
      <p>{t('gateway.deleteLead', { name: gateway.name })}</p>
    </FormModal>
  );
}
