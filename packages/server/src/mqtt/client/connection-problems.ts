// Why a broker cannot be used, in words that say what to change.
import { msg, type Translatable } from '@thrum/domain';
import { codeOf, reasonOf, StartupError, unreachable } from '../../platform/startup-error.ts';
import { inEnglish } from '../../platform/translate.ts';

interface Cause {
  /** Matched against the error's code, a space and its message. */
  sign: RegExp;
  words: Translatable;
  /** The settings that mend it on the installation's broker, where that is not its URL alone. */
  settings?: string;
}

const CAUSES: Cause[] = [
  {
    sign: /^ECONNREFUSED/,
    words: msg('server-errors:brokerConnection.refused'),
  },
  {
    sign: /^(ENOTFOUND|EAI_AGAIN)/,
    words: msg('server-errors:brokerConnection.unknownHost'),
  },
  {
    sign: /^(ETIMEDOUT|E(HOST|NET)UNREACH)|(connack|keepalive) timeout/i,
    words: msg('server-errors:brokerConnection.timeout'),
  },
  {
    sign: /^(4|5|134|135) /,
    words: msg('server-errors:brokerConnection.accountRefused'),
  },
  {
    sign: /^(2|133|142) /,
    words: msg('server-errors:brokerConnection.clientIdRefused'),
  },
  {
    sign: /^(\w*SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)|CERT_SIGNATURE_FAILURE)/,
    settings: 'THRUM_MQTT_CA_FILE',
    words: msg('server-errors:brokerConnection.certificateUntrusted'),
  },
  {
    sign: /^ERR_TLS_CERT_ALTNAME_INVALID/,
    settings: 'THRUM_MQTT_URL',
    words: msg('server-errors:brokerConnection.certificateForOtherHost'),
  },
  {
    sign: /^CERT_(HAS_EXPIRED|NOT_YET_VALID)/,
    settings: 'THRUM_MQTT_CA_FILE',
    words: msg('server-errors:brokerConnection.certificateExpired'),
  },
  {
    sign: /alert[ _](certificate|bad[ _]cert|unknown[ _]ca|handshake|decrypt|unsupported[ _]cert)/i,
    settings: 'THRUM_MQTT_CERT_FILE and THRUM_MQTT_KEY_FILE',
    words: msg('server-errors:brokerConnection.clientCertificateNeeded'),
  },
];

export function connectionProblem(error: unknown): Translatable {
  const reason = reasonOf(error);
  return causeOf(error)?.words ?? msg('server-errors:brokerConnection.failed', { reason });
}

export function cannotStartOn(url: string, error: unknown): StartupError {
  const { words, settings } = causeOf(error) ?? {};
  if (!words || !settings) return unreachable('the MQTT broker', 'THRUM_MQTT_URL', url, error);
  return new StartupError(
    `Cannot use the MQTT broker at ${new URL(url).host}. ${inEnglish(words)} See ${settings}.`,
  );
}

function causeOf(error: unknown): Cause | undefined {
  return CAUSES.find(({ sign }) => sign.test(`${codeOf(error)} ${reasonOf(error)}`));
}
