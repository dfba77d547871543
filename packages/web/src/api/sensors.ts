import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { MINUTE_MS } from '@thrum/domain';
import type {
  Insight,
  LowBatteries,
  Replacement,
  SensorInput,
  SensorRecord,
  SharedCodeAnswer,
  Success,
} from '@thrum/protocol';
import { polled, useRequest } from './client.ts';
import { route } from './http.ts';
import { changePlant, PLANT, removeFromPlant } from './plant.ts';

export const mountSensor = (
  code: string,
  body: Pick<SensorInput, 'actuator'>,
): Promise<Success<SensorRecord>> => changePlant(route`PUT /api/v2/sensors/${code}`, body);

export const replaceSensor = (code: string, body: Replacement): Promise<Success<SensorRecord>> =>
  changePlant(route`POST /api/v2/sensors/${code}/replace`, body);

export const ignoreCode = (code: string, leavePage: () => unknown): Promise<void> =>
  removeFromPlant('POST /api/v2/ignored-codes', leavePage, { code });

export const unignoreCode = (code: string): Promise<void> =>
  changePlant(route`DELETE /api/v2/ignored-codes/${code}`);

export const eraseRemovedSensor = (code: string): Promise<void> =>
  changePlant(route`DELETE /api/v2/removed-sensors/${code}`);

export const answerSharedCode = (code: string, body: SharedCodeAnswer): Promise<void> =>
  changePlant(route`POST /api/v2/shared-codes/${code}/answer`, body);

export const useLowBatteries = (): UseQueryResult<LowBatteries> =>
  useRequest('batteries', 'GET /api/v2/low-batteries', polled(MINUTE_MS));

/** A change to the plant can restart baselines, and levels drift without any event, so this query also polls. */
export const useInsight = (learning_limit: number): UseQueryResult<Insight> =>
  useRequest(PLANT, route`GET /api/v2/insight?${{ learning_limit }}`, {
    staleTime: 0,
    placeholderData: keepPreviousData,
    refetchInterval: MINUTE_MS,
  });

export const relearnBaselines = (code: string): Promise<Insight> =>
  changePlant(route`POST /api/v2/sensors/${code}/relearn`);
