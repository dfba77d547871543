import type { UseQueryResult } from '@tanstack/react-query';
import type { ChannelChange, Channels, Deliveries, IssuedChannel, NewChannel } from '@thrum/protocol';
import { useTranslation } from 'react-i18next';
import { polled, reloader, useRequest, withReload } from './client.ts';
import { type FormBody, type Route, route } from './http.ts';

const POLL_MS = 3000;
const change = withReload(reloader('notifications'));

/** The server translates delivery problems, so the language is part of the key. */
const usePolledRequest = <Answer>(target: Route): UseQueryResult<Answer> =>
  useRequest(['notifications', useTranslation().i18n.language], target, polled(POLL_MS));

export const useChannels = (): UseQueryResult<Channels> =>
  usePolledRequest('GET /api/v2/notification-channels');

export const useDeliveries = (undelivered: boolean): UseQueryResult<Deliveries> =>
  usePolledRequest(route`GET /api/v2/notifications?${{ undelivered }}`);

export const createChannel = (body: FormBody<NewChannel>): Promise<IssuedChannel> =>
  change('POST /api/v2/notification-channels', body);

export const updateChannel = (id: string, body: FormBody<ChannelChange>): Promise<IssuedChannel> =>
  change(route`PATCH /api/v2/notification-channels/${id}`, body);

export const renewChannelSecret = (id: string): Promise<IssuedChannel> =>
  change(route`POST /api/v2/notification-channels/${id}/secret`);

export const testChannel = (id: string): Promise<Deliveries> =>
  change(route`POST /api/v2/notification-channels/${id}/test`);

export const deleteChannel = (id: string): Promise<void> =>
  change(route`DELETE /api/v2/notification-channels/${id}`);
