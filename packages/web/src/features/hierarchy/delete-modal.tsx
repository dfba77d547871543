import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { hasStatus } from '../../api/errors.ts';
import { deleteRecord } from '../../api/plant.ts';
import { FormModal } from '../../components/form-modal.tsx';
import { type Sensor, usePlant } from '../../state/plant.ts';
import { CheckField } from '../../ui/form.tsx';
import type { HierarchyNode } from './hierarchy.ts';

type Doomed = HierarchyNode | { kind: 'sensor'; record: Sensor['record'] };

function withAllBelow(node: Doomed): Doomed[] {
  return 'children' in node ? [node, ...node.children.flatMap(withAllBelow)] : [node];
}

/** Counts the records that are deleted along with this one. Kinds with a count of zero are left out. */
function lossesOf(doomed: Doomed): (readonly ['devices' | 'actuators' | 'sensors' | 'datasheets', number])[] {
  const [, ...below] = withAllBelow(doomed);
  const sensors = doomed.kind === 'sensor' ? [] : doomed.sensors;
  const datasheets = [doomed, ...below, ...sensors].map(({ record }) =>
    'datasheets_count' in record ? record.datasheets_count : 0,
  );
  const losses = [
    ['devices', below.filter(({ kind }) => kind === 'device').length],
    ['actuators', below.filter(({ kind }) => kind === 'actuator').length],
    ['sensors', sensors.length],
    ['datasheets', datasheets.reduce((sum, count) => sum + count)],
  ] as const;
  return losses.filter(([, count]) => count > 0);
}

interface DeleteModalProps {
  doomed: Doomed;
  /** If the dialog is on the record's own page, the app goes to this path afterwards. */
  leaveFor?: string | undefined;
  onClose: () => void;
}

export function DeleteModal({ doomed, leaveFor, onClose }: DeleteModalProps): ReactElement {
  const { t } = useTranslation(['hierarchy', 'common']);
  const navigate = useNavigate();
  const [isGone, setGone] = useState(false);
  const { kind, record } = doomed;
  const losses = lossesOf(doomed);
  const gateways = usePlant().records.gateways.filter(({ area }) => kind === 'area' && area === record.uuid);

  async function remove(form: FormData): Promise<void> {
    const options = { history: form.has('history') ? 'delete' : 'keep', ignore: form.has('ignore') } as const;
    await deleteRecord(doomed, options, () => leaveFor && navigate(leaveFor, { replace: true })).catch(
      (error: unknown) => {
        setGone(hasStatus(error, 404));
        throw error;
      },
    );
  }

  return (
    <FormModal
      danger
      title={t(`delete.${kind}`)}
      action={t('common:delete')}
      failure={t(isGone && kind === 'actuator' ? 'deleteDialog.actuatorMissing' : `deleteFailed.${kind}`)}
      onSubmit={remove}
      onClose={onClose}
    >
      <p>
        {t('deleteDialog.question', { name: record.name })}{' '}
        {losses.length > 0 && t('deleteDialog.alsoDeleted')}
      </p>
      {losses.length > 0 && (
        <ul className="losses">
          {losses.map(([what, count]) => (
            <li key={what}>{t(`count.${what}`, { count })}</li>
          ))}
        </ul>
      )}
      {gateways.length > 0 && <p>{t('deleteDialog.gatewaysStay', { count: gateways.length })}</p>}
      {(kind === 'sensor' || doomed.sensors.length > 0) && (
        <>
          <CheckField
            name="history"
            label={t('deleteDialog.deleteHistory')}
            hint={t('deleteDialog.historyHint')}
          />
          <CheckField
            name="ignore"
            label={t('deleteDialog.ignoreCodes')}
            hint={t('deleteDialog.ignoreHint')}
          />
        </>
      )}
    </FormModal>
  );
}
