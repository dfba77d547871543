import { floorTo, MINUTE_MS, type ScheduleEntry } from '@thrum/domain';
import { CalendarOff, PowerOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useService } from '../lib/alarms.ts';
import { usePlant } from '../lib/plant-context.ts';
import type { Sensor } from '../lib/plant.ts';
import { isOffSchedule } from '../lib/schedule.ts';
import { useLive } from '../live/live-store.ts';
import { useAlarmTexts } from './alarm-texts.ts';

/** As on the server, a company that has no time zone keeps its schedules in UTC. */
export function useScheduleZone(): string {
  return usePlant().records.time_zone ?? 'UTC';
}

export function OffScheduleFlag({ schedule }: { schedule: ScheduleEntry[] }): ReactElement | false {
  const text = useAlarmTexts();
  const zone = useScheduleZone();
  const minute = useLive(({ now }) => floorTo(now, MINUTE_MS));
  return (
    isOffSchedule(schedule, minute, zone) && (
      <span className="flag">
        <CalendarOff />
        {text('offSchedule')}
      </span>
    )
  );
}

export function OutOfServiceFlag(): ReactElement {
  const text = useAlarmTexts();
  return (
    <span className="flag">
      <PowerOff />
      {text('out-of-service')}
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
