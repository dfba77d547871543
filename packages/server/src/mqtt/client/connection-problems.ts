// This file turns a connection error into advice on what to change.
import { msg, type Translatable } from '@thrum/domain';
import { errorCode, errorMessage, inEnglish, StartupError, unreachable } from '../../platform/index.ts';

interface Cause {
  /** The pattern is matched against the error's code, a space and the error's message. */
  pattern: RegExp;
  advice: Translatable;
  /** These settings fix the problem on the main broker, if its URL alone does not. */
  settings?: string;
}

const CAUSES: Cause[] = [
  {
    pattern: /^ECONNREFUSED/,
    advice: msg('server-errors:brokerConnection.refused'),
  },
  {
    pattern: /^(ENOTFOUND|EAI_AGAIN)/,
    advice: msg('server-errors:brokerConnection.unknownHost'),
  },
  {
    pattern: /^(ETIMEDOUT|E(HOST|NET)UNREACH)|(connack|keepalive) timeout/i,
    advice: msg('server-errors:brokerConnection.timeout'),
  },
  {
    pattern: /^(4|5|134|135) /,
    advice: msg('server-errors:brokerConnection.accountRefused'),
  },
  {
    pattern: /^(2|133|142) /,
    advice: msg('server-errors:brokerConnection.clientIdRefused'),
  },
  {
    pattern: /^(\w*SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)|CERT_SIGNATURE_FAILURE)/,
    settings: 'THRUM_MQTT_CA_FILE',
    advice: msg('server-errors:brokerConnection.certificateUntrusted'),
  },
  {
    pattern: /^ERR_TLS_CERT_ALTNAME_INVALID/,
    settings: 'THRUM_MQTT_URL',
    advice: msg('server-errors:brokerConnection.certificateForOtherHost'),
  },
  {
    pattern: /^CERT_(HAS_EXPIRED|NOT_YET_VALID)/,
    settings: 'THRUM_MQTT_CA_FILE',
    advice: msg('server-errors:brokerConnection.certificateExpired'),
  },
  {
    pattern: /alert[ _](certificate|bad[ _]cert|unknown[ _]ca|handshake|decrypt|unsupported[ _]cert)/i,
    settings: 'THRUM_MQTT_CERT_FILE and THRUM_MQTT_KEY_FILE',
    advice: msg('server-errors:brokerConnection.clientCertificateNeeded'),
  },
];

export function explainConnectionError(error: unknown): Translatable {
  const reason = errorMessage(error);
  return findCause(error)?.advice ?? msg('server-errors:brokerConnection.failed', { reason });
}

export function toStartupError(url: string, error: unknown): StartupError {
  const { advice, settings } = findCause(error) ?? {};
  if (!advice || !settings) return unreachable('the MQTT broker', 'THRUM_MQTT_URL', url, error);
  return new StartupError(
    `Cannot use the MQTT broker at ${new URL(url).host}. ${inEnglish(advice)} See ${settings}.`,
  );
}

function findCause(error: unknown): Cause | undefined {
  return CAUSES.find(({ pattern }) => pattern.test(`${errorCode(error)} ${errorMessage(error)}`));
}
