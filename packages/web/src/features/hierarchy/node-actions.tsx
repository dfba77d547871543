import { Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useMayConfigure } from '../../state/session.ts';
import { DialogButton, DialogTrigger } from '../../ui/modal.tsx';
import { DeleteModal } from './delete-modal.tsx';
import type { HierarchyNode } from './hierarchy.ts';
import { openEditor } from './record-editor.tsx';

/** The buttons have labels on the record's own page, which sets `redirectTo`. In a table row they are icons. */
export function NodeActions({
  node,
  leaveFor,
}: {
  node: HierarchyNode;
  leaveFor?: string;
}): ReactElement | null {
  const { t } = useTranslation('hierarchy');
  if (!useMayConfigure()) return null;
  const iconFor = leaveFor ? undefined : node.record.name;
  return (
    <>
      <DialogTrigger
        icon={Pencil}
        label={t(`edit.${node.kind}`)}
        iconFor={iconFor}
        onClick={() => openEditor(node)}
      />
      <DialogButton icon={Trash2} label={t(`delete.${node.kind}`)} iconFor={iconFor}>
        {(close) => <DeleteModal doomed={node} leaveFor={leaveFor} onClose={close} />}
      </DialogButton>
    </>
  );
}
