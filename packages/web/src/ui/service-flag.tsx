import { floorTo, MINUTE_MS, type ScheduleEntry } from '@thrum/domain';
import { CalendarOff, PowerOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useService } from '../lib/alarms.ts';
import type { Sensor } from '../lib/plant.ts';
import { isOffSchedule } from '../lib/schedule.ts';
import { useTimeZone } from '../lib/time-zone.ts';
import { useLive } from '../live/live-store.ts';

export function OffScheduleFlag({ schedule }: { schedule: ScheduleEntry[] }): ReactElement | false {
  const { t } = useTranslation('alarms');
  const zone = useTimeZone();
  const minute = useLive(({ now }) => floorTo(now, MINUTE_MS));
  return (
    isOffSchedule(schedule, minute, zone) && (
      <span className="flag">
        <CalendarOff />
        {t('offSchedule')}
      </span>
    )
  );
}

export function OutOfServiceFlag(): ReactElement {
  const { t } = useTranslation('alarms');
  return (
    <span className="flag">
      <PowerOff />
      {t('state.out-of-service')}
    </span>
  );
}

/** Says why a sensor is kept quiet, if it is. */
export function ServiceFlag({ sensor }: { sensor: Sensor }): ReactElement | undefined {
  const { data } = useService();
  const machine = data?.machines.find(({ uuid }) => uuid === sensor.mount?.device.uuid);
  if (machine?.out_of_service ?? data?.sensors.some(({ code }) => code === sensor.code))
    return <OutOfServiceFlag />;
  return machine && <OffScheduleFlag schedule={machine.schedule} />;
}
