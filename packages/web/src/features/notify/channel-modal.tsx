import type { Channel, IssuedChannel } from '@thrum/protocol';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SaveEdit } from '../../components/edit-form.tsx';
import { IssueModal } from '../../components/form-modal.tsx';
import { CopyField } from '../../ui/copy-field.tsx';

interface ChannelModalProps {
  title: string;
  action: string;
  stored?: Channel;
  save: (form: FormData, saveEdit: SaveEdit) => Promise<IssuedChannel>;
  onClose: () => void;
  children: ReactNode;
}

/** The dialog closes after saving, unless it has a new signing secret to show. */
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
