import { type Channel, type Channels, isSigned } from '@thrum/protocol';
import { KeyRound, Pencil, Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { deleteChannel, renewChannelSecret, testChannel, updateChannel } from '../../api/notifications.ts';
import { useAreaNames } from '../../components/areas-field.tsx';
import { IssueModal, RemoveButton } from '../../components/form-modal.tsx';
import { CheckResultMark } from '../../ui/check-result.tsx';
import { DialogButton } from '../../ui/modal.tsx';
import { Row } from '../../ui/row-list.tsx';
import { ChannelFields, readChannelForm } from './channel-fields.tsx';
import { ChannelModal } from './channel-modal.tsx';
import { DeliveryList } from './outbox-section.tsx';

function Summary({ channel }: { channel: Channel }): ReactElement {
  const { t } = useTranslation(['notify', 'status']);
  const names = useAreaNames();
  const { kind, host, recipients, areas, min_severity, shifts, escalate_minutes, remind_minutes } = channel;
  const routing = [
    areas
      ? areas.flatMap((code) => names.get(code) ?? []).join(', ') || t('summary.noArea')
      : t('status:allAreas'),
    min_severity === 'critical' && t('severity.criticalOnly'),
    shifts.length > 0 && t('summary.onShift'),
    escalate_minutes > 0 && t('summary.escalates', { minutes: escalate_minutes }),
    remind_minutes > 0 && t('summary.reminds', { minutes: remind_minutes }),
  ];
  return (
    <>
      {t(`kind.${kind}`)} · {host || recipients.join(', ')}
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
  const { t } = useTranslation('notify');
  const { id, name, kind, enabled, pending } = channel;
  const working = kind === 'email' && !hasMail ? false : channel.working;
  const facts = (
    <>
      <CheckResultMark result={working === null ? 'unknown' : working ? 'well' : 'failed'} />
      {pending > 0 && <small>{t('summary.unsent', { number: pending })}</small>}
    </>
  );
  return (
    <Row
      title={name}
      flags={[!enabled && t('summary.off')]}
      detail={<Summary channel={channel} />}
      facts={facts}
    >
      {isSigned(kind) && (
        <DialogButton icon={KeyRound} label={t('replaceSecret')} iconFor={name}>
          {(close) => (
            <ChannelModal
              title={`${t('replaceSecret')}: ${name}`}
              action={t('replaceSecret')}
              save={() => renewChannelSecret(id)}
              onClose={close}
            >
              <p>{t('replaceSecretWarning')}</p>
            </ChannelModal>
          )}
        </DialogButton>
      )}
      <DialogButton icon={Send} label={t('test')} iconFor={name}>
        {(close) => (
          <IssueModal
            title={`${t('test')}: ${name}`}
            action={t('test')}
            issue={() => testChannel(id)}
            show={({ deliveries }) => <DeliveryList deliveries={deliveries} />}
            onClose={close}
          >
            <p>{t('testLead')}</p>
          </IssueModal>
        )}
      </DialogButton>
      <DialogButton icon={Pencil} label={t('edit')} iconFor={name}>
        {(close) => (
          <ChannelModal
            title={`${t('edit')}: ${name}`}
            action={t('save')}
            stored={channel}
            save={(form, saveEdit) => saveEdit(readChannelForm(form), (body) => updateChannel(id, body))}
            onClose={close}
          >
            <ChannelFields channel={channel} hasMail={hasMail} />
          </ChannelModal>
        )}
      </DialogButton>
      <RemoveButton
        label={t('remove')}
        name={name}
        warning={t('removeWarning')}
        onRemove={() => deleteChannel(id)}
      />
    </Row>
  );
}
