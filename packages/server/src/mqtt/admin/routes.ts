import type { Api } from '../../platform/index.ts';
import { brokerRoutes, type BrokerRouteDependencies } from './broker-routes.ts';
import { credentialRoutes, type CredentialRouteDependencies } from './credential-routes.ts';

export type MqttRouteDependencies = BrokerRouteDependencies & CredentialRouteDependencies;

export function mqttRoutes(api: Api, dependencies: MqttRouteDependencies): void {
  credentialRoutes(api, dependencies);
  brokerRoutes(api, dependencies);
}
