import type { Api } from '../platform/http/api.ts';
import { channelRoutes } from './channel-routes.ts';
import { deliveryRoutes } from './delivery-routes.ts';
import type { NotifyParts } from './notify-parts.ts';

export function notifyRoutes(api: Api, parts: NotifyParts): void {
  channelRoutes(api, parts);
  deliveryRoutes(api, parts);
}
