import type { Display } from '@thrum/protocol';
import { Link2, Monitor, MonitorOff, Pencil, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import {
  createDisplay,
  deleteDisplay,
  renewDisplayAccess,
  updateDisplay,
  useDisplays,
} from '../../api/displays.ts';
import { useAreaNames } from '../../components/areas-field.tsx';
import { FormButton, RemoveButton } from '../../components/form-modal.tsx';
import { formatTime, useTimeZone } from '../../format/time.ts';
import { DialogButton } from '../../ui/modal.tsx';
import { LoadFailure, Skeleton } from '../../ui/placeholders.tsx';
import { Row, RowList } from '../../ui/row-list.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { AccessModal } from './access-modal.tsx';
import { DisplayFields, readDisplayForm, readPairingCode } from './display-fields.tsx';

function OnlineStatus({ online, last_seen }: Display): ReactElement {
  const { t } = useTranslation('displays');
  const timeZone = useTimeZone();
  return (
    <>
      <span className="display-presence" data-online={online}>
        {online ? <Monitor /> : <MonitorOff />}
        {t(online ? 'online' : 'offline')}
      </span>
      {!online && (
        <small>
          {last_seen === null ? t('neverSeen') : t('lastSeen', { time: formatTime(last_seen, timeZone) })}
        </small>
      )}
    </>
  );
}

function DisplayRow({ display }: { display: Display }): ReactElement {
  const { t } = useTranslation(['displays', 'status']);
  const names = useAreaNames();
  const { id, name, areas } = display;
  const where = areas
    ? areas.flatMap((code) => names.get(code) ?? []).join(', ') || t('areasDeleted')
    : t('status:allAreas');
  return (
    <Row title={name} detail={where} facts={<OnlineStatus {...display} />}>
      <FormButton
        icon={Pencil}
        label={t('edit')}
        iconFor={name}
        stored={display}
        onSubmit={(form, saveEdit) => saveEdit(readDisplayForm(form), (body) => updateDisplay(id, body))}
      >
        <DisplayFields display={display} />
      </FormButton>
      <DialogButton icon={Link2} label={t('renew')} iconFor={name}>
        {(close) => (
          <AccessModal
            title={`${t('renew')}: ${name}`}
            action={t('replace')}
            issue={(form) => renewDisplayAccess(id, readPairingCode(form))}
            onClose={close}
          >
            <p>{t('renewWarning')}</p>
          </AccessModal>
        )}
      </DialogButton>
      <RemoveButton
        label={t('remove')}
        name={name}
        warning={t('removeWarning')}
        onRemove={() => deleteDisplay(id)}
      />
    </Row>
  );
}

export function DisplaysSection(): ReactElement {
  const { t } = useTranslation('displays');
  const { data, isPending, isError, refetch } = useDisplays();
  return (
    <SettingsSection title={t('title')} lead={t('lead')}>
      {isPending && <Skeleton blocks={1} />}
      {isError && <LoadFailure title={t('loadFailed')} onRetry={() => void refetch()} />}
      {data && !isError && (
        <RowList items={data.displays} empty={t('none')} buttons={3}>
          {(display) => <DisplayRow key={display.id} display={display} />}
        </RowList>
      )}
      <DialogButton icon={Plus} label={t('create')} primary>
        {(close) => (
          <AccessModal
            title={t('create')}
            action={t('create')}
            issue={(form) => createDisplay({ ...readDisplayForm(form), ...readPairingCode(form) })}
            onClose={close}
          >
            <DisplayFields />
          </AccessModal>
        )}
      </DialogButton>
    </SettingsSection>
  );
}
