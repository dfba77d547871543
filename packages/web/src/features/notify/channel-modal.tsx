import type { Channel, IssuedChannel } from '@thrum/protocol';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CopyField } from '../../ui/copy-field.tsx';
import type { SaveEdit } from '../../ui/edit-form.tsx';
import { IssueModal } from '../../ui/issue-modal.tsx';

interface ChannelModalProps {
  title: string;
  action: string;
  stored?: Channel;
  save: (form: FormData, saveEdit: SaveEdit) => Promise<IssuedChannel>;
  onClose: () => void;
  children: ReactNode;
}

/** Closes once it has saved, unless that made a signing secret to show. */
export function ChannelModal({ save, ...modal }: ChannelModalProps): ReactElement {
  const { t } = useTranslation('notify');
  async function issue(form: FormData, saveEdit: SaveEdit): Promise<IssuedChannel> {
    const channel = await save(form, saveEdit);
    if (channel.secret === null) modal.onClose();
    return channel;
  }
  return (
    <IssueModal
      {...modal}
      issue={issue}
      show={({ secret }) =>
        secret && (
          <>
            <p>{t('secretShownOnce')}</p>
            <CopyField label={t('secret')} text={secret} />
          </>
        )
      }
    />
  );
}
