import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ThresholdLevel } from '@thrum/domain';
import type { AlarmPreview, ThresholdsInput } from '@thrum/protocol';
import { request, UNCACHED } from './client.ts';
import { type FormBody, route } from './http.ts';
import { changePlant } from './plant.ts';

export interface ThresholdOwner {
  level: ThresholdLevel;
  /** The company level ignores the uuid. */
  uuid: string;
}

export const updateThresholds = (
  { level, uuid }: ThresholdOwner,
  body: FormBody<ThresholdsInput>,
): Promise<void> =>
  changePlant(
    level === 'company' ? 'PUT /api/v2/thresholds/company' : route`PUT /api/v2/thresholds/${level}/${uuid}`,
    body,
  );

/** Counts the alarms that the proposed thresholds would have raised in the last days. */
export function useAlarmPreview(
  { level, uuid }: ThresholdOwner,
  { days, changes }: { days: string; changes: FormBody<ThresholdsInput> },
  enabled: boolean,
): UseQueryResult<AlarmPreview> {
  const target =
    level === 'company'
      ? route`POST /api/v2/thresholds/company/preview?${{ days }}`
      : route`POST /api/v2/thresholds/${level}/${uuid}/preview?${{ days }}`;
  return useQuery({
    queryKey: ['alarm-preview', target, changes],
    queryFn: () => request<AlarmPreview>(target, changes),
    enabled,
    placeholderData: keepPreviousData,
    ...UNCACHED,
  });
}
