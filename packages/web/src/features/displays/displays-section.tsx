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
import { useDisplayTexts } from './texts.ts';

/** A display whose server was killed goes offline with no event to say so. */
const ASK_EVERY_MS = 3000;

function Presence({ online, last_seen }: Display): ReactElement {
  const text = useDisplayTexts();
  const timeZone = useTimeZone();
  return (
    <>
      <span className="display-presence" data-online={online}>
        {online ? <Monitor /> : <MonitorOff />}
        {text(online ? 'online' : 'offline')}
      </span>
      {!online && (
        <small>
          {last_seen === null
            ? text('neverSeen')
            : text('lastSeen', { time: formatTime(last_seen, timeZone) })}
        </small>
      )}
    </>
  );
}

function DisplayRow({ display }: { display: Display }): ReactElement {
  const { t } = useTranslation();
  const text = useDisplayTexts();
  const names = useAreaNames();
  const { id, name, areas } = display;
  const where = areas
    ? areas.flatMap((code) => names.get(code) ?? []).join(', ') || text('nowhere')
    : t('home.allAreas');
  return (
    <Row title={name} detail={where} facts={<Presence {...display} />}>
      <FormButton
        icon={Pencil}
        label={text('edit')}
        iconFor={name}
        stored={display}
        onSubmit={(form, saveEdit) =>
          saveEdit(settingsIn(form), (body) => changeDisplay('PATCH', `/${id}`, body))
        }
      >
        <DisplayFields display={display} />
      </FormButton>
      <DialogButton icon={Link2} label={text('renew')} iconFor={name}>
        {(close) => (
          <AccessModal
            title={`${text('renew')}: ${name}`}
            action={text('replace')}
            issue={(form) => changeDisplay('POST', `/${id}/access`, pairingIn(form))}
            onClose={close}
          >
            <p>{text('renewWarning')}</p>
          </AccessModal>
        )}
      </DialogButton>
      <RemoveButton
        label={text('remove')}
        name={name}
        warning={text('removeWarning')}
        onRemove={() => changeDisplay('DELETE', `/${id}`)}
      />
    </Row>
  );
}

export function DisplaysSection(): ReactElement {
  const text = useDisplayTexts();
  const { data, isPending, isError, refetch } = useQuery({
    queryKey: DISPLAYS_KEY,
    queryFn: () => api<{ displays: Display[] }>(DISPLAYS_PATH),
    refetchInterval: ASK_EVERY_MS,
    gcTime: 0,
  });
  return (
    <SettingsSection title={text('title')} lead={text('lead')}>
      {isPending && <Skeleton blocks={1} />}
      {isError && <LoadFailure title={text('failed')} onRetry={() => void refetch()} />}
      {data && !isError && (
        <RowList items={data.displays} empty={text('none')} buttons={3}>
          {(display) => <DisplayRow key={display.id} display={display} />}
        </RowList>
      )}
      <DialogButton icon={Plus} label={text('create')} primary>
        {(close) => (
          <AccessModal
            title={text('create')}
            action={text('create')}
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
