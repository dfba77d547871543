import './notify.css';
import type { Channels } from '@thrum/protocol';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { DialogButton } from '../../ui/modal-button.tsx';
import { LoadFailure } from '../../ui/notice.tsx';
import { RowList } from '../../ui/row-list.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { ChannelFields } from './channel-fields.tsx';
import { ChannelModal } from './channel-modal.tsx';
import { ChannelRow } from './channel-row.tsx';
import { changeChannel, channelIn, CHANNELS_PATH, useNotifyQuery } from './channels.ts';
import { useNotifyTexts } from './texts.ts';

export function ChannelsSection(): ReactElement {
  const text = useNotifyTexts();
  const { data, isPending, isError, refetch } = useNotifyQuery<Channels>(CHANNELS_PATH);
  const hasMail = data?.mail ?? true;
  return (
    <SettingsSection title={text('title')} lead={text('lead')}>
      {isPending && <Skeleton blocks={1} />}
      {isError && <LoadFailure title={text('loadFailed')} onRetry={() => void refetch()} />}
      {data && (
        <RowList items={data.channels} empty={text('none')} buttons={4}>
          {(channel) => <ChannelRow key={channel.id} channel={channel} hasMail={hasMail} />}
        </RowList>
      )}
      {!hasMail && data?.channels.some(({ kind }) => kind === 'email') && (
        <p className="field-error">{text('noMail')}</p>
      )}
      <DialogButton icon={Plus} label={text('create')} primary>
        {(close) => (
          <ChannelModal
            title={text('create')}
            action={text('create')}
            save={(form) => changeChannel('POST', '', channelIn(form))}
            onClose={close}
          >
            <ChannelFields hasMail={hasMail} />
          </ChannelModal>
        )}
      </DialogButton>
    </SettingsSection>
  );
}
