import type { UseQueryResult } from '@tanstack/react-query';
import type {
  Credential,
  Credentials,
  GatewayChange,
  GatewayState,
  GatewayTraffic,
  NewCredential,
  Rejections,
} from '@thrum/protocol';
import { polled, reloader, UNCACHED, useRequest, withReload } from './client.ts';
import { route } from './http.ts';
import { changePlant } from './plant.ts';

const POLL_MS = 5000;

export const useAllTraffic = (): UseQueryResult<{ gateways: GatewayTraffic[] }> =>
  useRequest('gateways', 'GET /api/v2/gateways', polled(POLL_MS));

export const useTraffic = (code: string): UseQueryResult<GatewayTraffic> =>
  useRequest('gateways', route`GET /api/v2/gateways/${code}`, polled(POLL_MS));

export const updateGateway = (code: string, body: GatewayChange): Promise<GatewayState> =>
  changePlant(route`PATCH /api/v2/gateways/${code}`, body);

export const deleteGateway = (code: string): Promise<void> =>
  changePlant(route`DELETE /api/v2/gateways/${code}`);

export const useRejections = (): UseQueryResult<Rejections> =>
  useRequest('rejections', 'GET /api/v2/rejections', UNCACHED);

export const usePolledRejections = (gateway?: string): UseQueryResult<Rejections> =>
  useRequest('rejections', route`GET /api/v2/rejections?${{ gateway }}`, polled(POLL_MS));

const changeCredentials = withReload(reloader('credentials'));

export const useCredentials = (): UseQueryResult<Credentials> =>
  useRequest('credentials', 'GET /api/v2/gateway-credentials', UNCACHED);

export const createCredential = (body: NewCredential): Promise<Credential> =>
  changeCredentials('POST /api/v2/gateway-credentials', body);

export const deleteCredential = (id: string): Promise<void> =>
  changeCredentials(route`DELETE /api/v2/gateway-credentials/${id}`);
