import './incidents.css';
import { groupBy, type ScheduleEntry } from '@thrum/domain';
import type { DeviceRecord } from '@thrum/protocol';
import { CalendarClock } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { updateSchedule, useService } from '../../api/alarms.ts';
import type { SaveEdit } from '../../components/edit-form.tsx';
import { OffScheduleFlag, OutOfServiceFlag } from '../../components/flags.tsx';
import { ConfigureButton, FormModal } from '../../components/form-modal.tsx';
import { formSchedule, ScheduleField } from '../../components/schedule-field.tsx';
import { formatTime, useTimeZone } from '../../format/time.ts';
import { LoadFailure } from '../../ui/placeholders.tsx';
import { MachineServiceButton } from './service-buttons.tsx';

function Hours({ schedule }: { schedule: ScheduleEntry[] }): ReactElement {
  const { t } = useTranslation('common');
  const zone = useTimeZone();
  return (
    <>
      {[...groupBy(schedule, ({ time }) => time)].map(([time, entries]) => (
        <p key={time}>
          {entries.map(({ day }) => t(`schedule.day.${day}`)).join(', ')} {time} ({zone})
        </p>
      ))}
    </>
  );
}

/** This panel shows whether a machine is in service, and when it is meant to run. */
export function MachineService({ machine }: { machine: DeviceRecord }): ReactElement | null {
  const { t } = useTranslation('incidents');
  const timeZone = useTimeZone();
  const { data, isError, refetch } = useService();
  if (!data)
    return isError ? <LoadFailure title={t('service.loadFailed')} onRetry={() => void refetch()} /> : null;
  const { out_of_service: since = null, schedule = [] } =
    data.machines.find(({ uuid }) => uuid === machine.uuid) ?? {};
  const save = (form: FormData, saveEdit: SaveEdit): Promise<unknown> =>
    saveEdit({ schedule: formSchedule(form, 'schedule') }, (body) => updateSchedule(machine.uuid, body));

  return (
    <div className="panel machine-service">
      <section>
        <div>
          <h2>{t('service.title')}</h2>
          {since === null ? (
            <p>{t('service.inService')}</p>
          ) : (
            <p>
              <OutOfServiceFlag /> {t('service.since', { time: formatTime(since, timeZone) })}
            </p>
          )}
        </div>
        <MachineServiceButton machine={machine} />
      </section>
      <section>
        <div>
          <h2>{t('schedule.title')}</h2>
          {schedule.length === 0 ? <p>{t('schedule.always')}</p> : <Hours schedule={schedule} />}
          <OffScheduleFlag schedule={schedule} />
        </div>
        <ConfigureButton icon={CalendarClock} label={t('schedule.edit')}>
          {(close) => (
            <FormModal title={t('schedule.edit')} wide stored={{ schedule }} onSubmit={save} onClose={close}>
              <ScheduleField
                name="schedule"
                label={t('schedule.label', { zone: timeZone })}
                hint={t('schedule.hint')}
                initial={schedule}
              />
            </FormModal>
          )}
        </ConfigureButton>
      </section>
    </div>
  );
}
