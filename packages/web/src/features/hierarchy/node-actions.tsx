import { Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { ModalButton } from '../../ui/modal-button.tsx';
import { ActuatorModal } from './actuator-modal.tsx';
import { AreaModal } from './area-modal.tsx';
import { DeleteModal } from './delete-modal.tsx';
import { DeviceModal } from './device-modal.tsx';
import { useDialogTexts } from './dialog-texts.ts';
import type { HierarchyNode } from './hierarchy.ts';

function editor(node: HierarchyNode, close: () => void): ReactElement {
  switch (node.kind) {
    case 'area':
      return <AreaModal node={node} onClose={close} />;
    case 'device':
      return <DeviceModal node={node} onClose={close} />;
    case 'actuator':
      return <ActuatorModal node={node} onClose={close} />;
  }
}

/** Edit and delete: in words on the record's own page, which names a page to leave for, and as icons in a row. */
export function NodeActions({ node, leaveFor }: { node: HierarchyNode; leaveFor?: string }): ReactElement {
  const text = useDialogTexts();
  const iconFor = leaveFor ? undefined : node.record.name;
  return (
    <>
      <ModalButton icon={Pencil} label={text(`edit-${node.kind}`)} iconFor={iconFor}>
        {(close) => editor(node, close)}
      </ModalButton>
      <ModalButton icon={Trash2} label={text(`delete-${node.kind}`)} iconFor={iconFor}>
        {(close) => <DeleteModal doomed={node} leaveFor={leaveFor} onClose={close} />}
      </ModalButton>
    </>
  );
}
