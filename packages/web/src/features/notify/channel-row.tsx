import { type Channel, type Channels, type Deliveries, isSigned } from '@thrum/protocol';
import { KeyRound, Pencil, Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAreaNames } from '../../ui/areas-field.tsx';
import { useChannelTexts } from '../../ui/channel-texts.ts';
import { IssueModal } from '../../ui/issue-modal.tsx';
import { DialogButton } from '../../ui/modal-button.tsx';
import { RemoveButton } from '../../ui/remove-button.tsx';
import { Row } from '../../ui/row-list.tsx';
import { VerdictMark } from '../../ui/verdict.tsx';
import { ChannelFields } from './channel-fields.tsx';
import { ChannelModal } from './channel-modal.tsx';
import { changeChannel, channelIn } from './channels.ts';
import { DeliveryList } from './delivery-list.tsx';
import { useNotifyTexts } from './texts.ts';

function Summary({ channel }: { channel: Channel }): ReactElement {
  const { t } = useTranslation();
  const text = useNotifyTexts();
  const choice = useChannelTexts();
  const names = useAreaNames();
  const { kind, host, recipients, areas, min_severity, shifts, escalate_minutes, remind_minutes } = channel;
  const routing = [
    areas ? areas.flatMap((code) => names.get(code) ?? []).join(', ') || text('nowhere') : t('home.allAreas'),
    min_severity === 'critical' && choice('criticalOnly'),
    shifts.length > 0 && text('onShift'),
    escalate_minutes > 0 && text('escalates', { minutes: escalate_minutes }),
    remind_minutes > 0 && text('reminds', { minutes: remind_minutes }),
  ];
  return (
    <>
      {choice(kind)} · {host || recipients.join(', ')}
      <br />
      {routing.filter(Boolean).join(' · ')}
    </>
  );
}

interface ChannelRowProps {
  channel: Channels['channels'][number];
  hasMail: boolean;
}

export function ChannelRow({ channel, hasMail }: ChannelRowProps): ReactElement {
  const text = useNotifyTexts();
  const { id, name, kind, enabled, pending } = channel;
  const working = kind === 'email' && !hasMail ? false : channel.working;
  const facts = (
    <>
      <VerdictMark verdict={working === null ? 'unknown' : working ? 'well' : 'failed'} />
      {pending > 0 && <small>{text('waiting', { number: pending })}</small>}
    </>
  );
  return (
    <Row title={name} flags={[!enabled && text('off')]} detail={<Summary channel={channel} />} facts={facts}>
      {isSigned(kind) && (
        <DialogButton icon={KeyRound} label={text('rekey')} iconFor={name}>
          {(close) => (
            <ChannelModal
              title={`${text('rekey')}: ${name}`}
              action={text('rekey')}
              save={() => changeChannel('POST', `/${id}/secret`)}
              onClose={close}
            >
              <p>{text('rekeyWarning')}</p>
            </ChannelModal>
          )}
        </DialogButton>
      )}
      <DialogButton icon={Send} label={text('test')} iconFor={name}>
        {(close) => (
          <IssueModal
            title={`${text('test')}: ${name}`}
            action={text('test')}
            issue={() => changeChannel<Deliveries>('POST', `/${id}/test`)}
            show={({ deliveries }) => <DeliveryList deliveries={deliveries} />}
            onClose={close}
          >
            <p>{text('testLead')}</p>
          </IssueModal>
        )}
      </DialogButton>
      <DialogButton icon={Pencil} label={text('edit')} iconFor={name}>
        {(close) => (
          <ChannelModal
            title={`${text('edit')}: ${name}`}
            action={text('save')}
            stored={channel}
            save={(form, saveEdit) =>
              saveEdit(channelIn(form), (body) => changeChannel('PATCH', `/${id}`, body))
            }
            onClose={close}
          >
            <ChannelFields channel={channel} hasMail={hasMail} />
          </ChannelModal>
        )}
      </DialogButton>
      <RemoveButton
        label={text('remove')}
        name={name}
        warning={text('removeWarning')}
        onRemove={() => changeChannel('DELETE', `/${id}`)}
      />
    </Row>
  );
}
