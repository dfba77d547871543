import { Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useMayConfigure } from '../../lib/session.ts';
import { DialogButton, OpenerButton } from '../../ui/modal-button.tsx';
import { DeleteModal } from './delete-modal.tsx';
import { useDialogTexts } from './dialog-texts.ts';
import type { HierarchyNode } from './hierarchy.ts';
import { openEditor } from './record-editor.tsx';

/** Edit and delete: in words on the record's own page, which names a page to leave for, and as icons in a row. */
export function NodeActions({
  node,
  leaveFor,
}: {
  node: HierarchyNode;
  leaveFor?: string;
}): ReactElement | null {
  const text = useDialogTexts();
  if (!useMayConfigure()) return null;
  const iconFor = leaveFor ? undefined : node.record.name;
  return (
    <>
      <OpenerButton
        icon={Pencil}
        label={text(`edit-${node.kind}`)}
        iconFor={iconFor}
        onClick={() => openEditor(node)}
      />
      <DialogButton icon={Trash2} label={text(`delete-${node.kind}`)} iconFor={iconFor}>
        {(close) => <DeleteModal doomed={node} leaveFor={leaveFor} onClose={close} />}
      </DialogButton>
    </>
  );
}
