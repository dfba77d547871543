import type { UseQueryResult } from '@tanstack/react-query';
import type { BrokerInput, CompanyBrokerList, CompanyBrokerRecord } from '@thrum/protocol';
import { useTranslation } from 'react-i18next';
import { polled, reloader, useRequest, withReload } from './client.ts';
import { type FormBody, route } from './http.ts';

const POLL_MS = 3000;
const change = withReload(reloader('brokers'));

/** The server translates each broker's problem, so the language is part of the key. */
export const useBrokers = (): UseQueryResult<CompanyBrokerList> =>
  useRequest(['brokers', useTranslation().i18n.language], 'GET /api/v2/brokers', polled(POLL_MS));

export const createBroker = (body: FormBody<BrokerInput>): Promise<CompanyBrokerRecord> =>
  change('POST /api/v2/brokers', body);

export const updateBroker = (id: string, body: FormBody<BrokerInput>): Promise<CompanyBrokerRecord> =>
  change(route`PUT /api/v2/brokers/${id}`, body);

export const deleteBroker = (id: string): Promise<void> => change(route`DELETE /api/v2/brokers/${id}`);
