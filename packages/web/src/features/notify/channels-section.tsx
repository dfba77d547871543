import './notify.css';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { createChannel, useChannels } from '../../api/notifications.ts';
import { DialogButton } from '../../ui/modal.tsx';
import { LoadFailure, Skeleton } from '../../ui/placeholders.tsx';
import { RowList } from '../../ui/row-list.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { ChannelFields, readChannelForm } from './channel-fields.tsx';
import { ChannelModal } from './channel-modal.tsx';
import { ChannelRow } from './channel-row.tsx';

export function ChannelsSection(): ReactElement {
  const { t } = useTranslation('notify');
  const { data, isPending, isError, refetch } = useChannels();
  const hasMail = data?.mail ?? true;
  return (
    <SettingsSection title={t('title')} lead={t('lead')}>
      {isPending && <Skeleton blocks={1} />}
      {isError && <LoadFailure title={t('loadFailed')} onRetry={() => void refetch()} />}
      {data && (
        <RowList items={data.channels} empty={t('none')} buttons={4}>
          {(channel) => <ChannelRow key={channel.id} channel={channel} hasMail={hasMail} />}
        </RowList>
      )}
      {!hasMail && data?.channels.some(({ kind }) => kind === 'email') && (
        <p className="field-error">{t('noMailServer')}</p>
      )}
      <DialogButton icon={Plus} label={t('create')} primary>
        {(close) => (
          <ChannelModal
            title={t('create')}
            action={t('create')}
            save={(form) => createChannel(readChannelForm(form))}
            onClose={close}
          >
            <ChannelFields hasMail={hasMail} />
          </ChannelModal>
        )}
      </DialogButton>
    </SettingsSection>
  );
}
