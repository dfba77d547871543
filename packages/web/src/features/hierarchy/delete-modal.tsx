import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { hasStatus } from '../../api/errors.ts';
import { deleteRecord } from '../../api/plant.ts';
import { FormModal } from '../../components/form-modal.tsx';
import { type Sensor, usePlant } from '../../state/plant.ts';
import { CheckField } from '../../ui/form.tsx';
import type { HierarchyNode } from './hierarchy.ts';

type Deletable = HierarchyNode | { kind: 'sensor'; record: Sensor['record'] };

function withDescendants(node: Deletable): Deletable[] {
  return 'children' in node ? [node, ...node.children.flatMap(withDescendants)] : [node];
}

/** Counts the records that are deleted along with this one. Kinds with a count of zero are left out. */
function countDependents(
  target: Deletable,
): (readonly ['devices' | 'actuators' | 'sensors' | 'datasheets', number])[] {
  const [, ...below] = withDescendants(target);
  const sensors = target.kind === 'sensor' ? [] : target.sensors;
  const datasheets = [target, ...below, ...sensors].map(({ record }) =>
    'datasheets_count' in record ? record.datasheets_count : 0,
  );
  const dependents = [
    ['devices', below.filter(({ kind }) => kind === 'device').length],
    ['actuators', below.filter(({ kind }) => kind === 'actuator').length],
    ['sensors', sensors.length],
    ['datasheets', datasheets.reduce((sum, count) => sum + count)],
  ] as const;
  return dependents.filter(([, count]) => count > 0);
}

interface DeleteModalProps {
  target: Deletable;
  /** If the dialog is on the record's own page, the app goes to this path afterwards. */
  redirectTo?: string | undefined;
  onClose: () => void;
}

export function DeleteModal({ target, redirectTo, onClose }: DeleteModalProps): ReactElement {
  const { t } = useTranslation(['hierarchy', 'common']);
  const navigate = useNavigate();
  const [isGone, setGone] = useState(false);
  const { kind, record } = target;
  const dependents = countDependents(target);
  const gateways = usePlant().records.gateways.filter(({ area }) => kind === 'area' && area === record.uuid);

  async function remove(form: FormData): Promise<void> {
    const options = { history: form.has('history') ? 'delete' : 'keep', ignore: form.has('ignore') } as const;
    await deleteRecord(target, options, () => redirectTo && navigate(redirectTo, { replace: true })).catch(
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
        {dependents.length > 0 && t('deleteDialog.alsoDeleted')}
      </p>
      {dependents.length > 0 && (
        <ul className="losses">
          {dependents.map(([what, count]) => (
            <li key={what}>{t(`count.${what}`, { count })}</li>
          ))}
        </ul>
      )}
      {gateways.length > 0 && <p>{t('deleteDialog.gatewaysStay', { count: gateways.length })}</p>}
      {(kind === 'sensor' || target.sensors.length > 0) && (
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
