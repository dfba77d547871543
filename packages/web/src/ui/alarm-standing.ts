import type { Alarm } from '@thrum/protocol';
import type { Standing } from '../live/concern.ts';
import { useLive } from '../live/live-store.ts';

/** Without the link, or after a failed request, alarms are only as they were last heard of. */
export function useIsCurrent({ isError }: { isError: boolean }): boolean {
  return useLive(({ link }) => link.status !== 'lost') && !isError;
}

export const severityStanding = ({ severity }: Alarm): Standing =>
  severity === 'critical' ? 'Unsatisfactory' : 'Satisfactory';
