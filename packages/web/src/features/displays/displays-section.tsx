import { useQuery } from '@tanstack/react-query';
import type { Display } from '@thrum/protocol';
import { Link2, Monitor, MonitorOff, Pencil, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../lib/api.ts';
import { formatTime } from '../../lib/format-time.ts';
import { useTimeZone } from '../../lib/time-zone.ts';
import { useAreaNames } from '../../ui/areas-field.tsx';
import { FormButton } from '../../ui/form-button.tsx';
import { DialogButton } from '../../ui/modal-button.tsx';
import { LoadFailure } from '../../ui/notice.tsx';
import { RemoveButton } from '../../ui/remove-button.tsx';
import { Row, RowList } from '../../ui/row-list.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { AccessModal } from './access-modal.tsx';
import { DisplayFields } from './display-fields.tsx';
import { changeDisplay, DISPLAYS_KEY, DISPLAYS_PATH, pairingIn, settingsIn } from './displays.ts';

/** A display whose server was killed goes offline with no event to say so. */
const ASK_EVERY_MS = 3000;

function Presence({ online, last_seen }: Display): ReactElement {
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
    <Row title={name} detail={where} facts={<Presence {...display} />}>
      <FormButton
        icon={Pencil}
        label={t('edit')}
        iconFor={name}
        stored={display}
        onSubmit={(form, saveEdit) =>
          saveEdit(settingsIn(form), (body) => changeDisplay('PATCH', `/${id}`, body))
        }
      >
        <DisplayFields display={display} />
      </FormButton>
      <DialogButton icon={Link2} label={t('renew')} iconFor={name}>
        {(close) => (
          <AccessModal
            title={`${t('renew')}: ${name}`}
            action={t('replace')}
            issue={(form) => changeDisplay('POST', `/${id}/access`, pairingIn(form))}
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
        onRemove={() => changeDisplay('DELETE', `/${id}`)}
      />
    </Row>
  );
}

export function DisplaysSection(): ReactElement {
  const { t } = useTranslation('displays');
  const { data, isPending, isError, refetch } = useQuery({
    queryKey: DISPLAYS_KEY,
    queryFn: () => api<{ displays: Display[] }>(DISPLAYS_PATH),
    refetchInterval: ASK_EVERY_MS,
    gcTime: 0,
  });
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
            issue={(form) => changeDisplay('POST', '', { ...settingsIn(form), ...pairingIn(form) })}
            onClose={close}
          >
            <DisplayFields />
          </AccessModal>
        )}
      </DialogButton>
    </SettingsSection>
  );
}
