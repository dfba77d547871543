// What a broker refuses, or is refused. Each says what to change.
import { msg, type Translatable } from '@thrum/domain';

export const REFUSALS = {
  brokerTopic: msg('server-rejections:broker.reservedTopic'),
  ownCompanyOnly: (key: string): Translatable =>
    msg('server-rejections:broker.ownCompanyOnly', { companyKey: key }),
  ownGatewayOnly: (code: string): Translatable =>
    msg('server-rejections:broker.ownGatewayOnly', { gateway: code }),
  packetTooLarge: msg('server-rejections:broker.packetTooLarge'),
  tooFast: (limit: number): Translatable => msg('server-rejections:broker.tooFast', { max: limit }),
  tooManyRetained: msg('server-rejections:broker.tooManyRetained'),
  tooManySubscriptions: msg('server-rejections:broker.tooManySubscriptions'),
  filterRefused: (filter: string): Translatable =>
    msg('server-rejections:broker.subscriptionRefused', { filter }),
};
