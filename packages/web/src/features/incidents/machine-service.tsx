import './incidents.css';
import { groupBy, type ScheduleEntry } from '@thrum/domain';
import type { DeviceRecord } from '@thrum/protocol';
import { CalendarClock } from 'lucide-react';
import type { ReactElement } from 'react';
import { changeAlarms, useService } from '../../lib/alarms.ts';
import { formatTime } from '../../lib/format-time.ts';
import { useTimeZone } from '../../lib/time-zone.ts';
import type { SaveEdit } from '../../ui/edit-form.tsx';
import { ModalButton } from '../../ui/modal-button.tsx';
import { FormModal } from '../../ui/modal.tsx';
import { LoadFailure } from '../../ui/notice.tsx';
import { ScheduleField, scheduleIn } from '../../ui/schedule-field.tsx';
import { useScheduleTexts } from '../../ui/schedule-texts.ts';
import { OffScheduleFlag, OutOfServiceFlag } from '../../ui/service-flag.tsx';
import { MachineServiceButton } from './service-buttons.tsx';
import { useServiceTexts } from './service-texts.ts';

function Hours({ schedule }: { schedule: ScheduleEntry[] }): ReactElement {
  const dayName = useScheduleTexts();
  const zone = useTimeZone();
  return (
    <>
      {[...groupBy(schedule, ({ time }) => time)].map(([time, entries]) => (
        <p key={time}>
          {entries.map(({ day }) => dayName(day)).join(', ')} {time} ({zone})
        </p>
      ))}
    </>
  );
}

/** Whether a machine is in service, and when it is meant to run. */
export function MachineService({ machine }: { machine: DeviceRecord }): ReactElement | null {
  const text = useServiceTexts();
  const timeZone = useTimeZone();
  const { data, isError, refetch } = useService();
  if (!data) return isError ? <LoadFailure title={text('failed')} onRetry={() => void refetch()} /> : null;
  const { out_of_service: since = null, schedule = [] } =
    data.machines.find(({ uuid }) => uuid === machine.uuid) ?? {};
  const save = (form: FormData, saveEdit: SaveEdit): Promise<void> =>
    saveEdit({ schedule: scheduleIn(form, 'schedule') }, (body) =>
      changeAlarms('PUT', `service/machines/${machine.uuid}/schedule`, body),
    );

  return (
    <div className="panel machine-service">
      <section>
        <div>
          <h2>{text('service')}</h2>
          {since === null ? (
            <p>{text('inService')}</p>
          ) : (
            <p>
              <OutOfServiceFlag /> {text('since', { time: formatTime(since, timeZone) })}
            </p>
          )}
        </div>
        <MachineServiceButton machine={machine} />
      </section>
      <section>
        <div>
          <h2>{text('schedule')}</h2>
          {schedule.length === 0 ? <p>{text('always')}</p> : <Hours schedule={schedule} />}
          <OffScheduleFlag schedule={schedule} />
        </div>
        <ModalButton icon={CalendarClock} label={text('editSchedule')}>
          {(close) => (
            <FormModal
              title={text('editSchedule')}
              wide
              stored={{ schedule }}
              onSubmit={save}
              onClose={close}
            >
              <ScheduleField
                name="schedule"
                label={text('runs', { zone: timeZone })}
                hint={text('scheduleHint')}
                initial={schedule}
              />
            </FormModal>
          )}
        </ModalButton>
      </section>
    </div>
  );
}
