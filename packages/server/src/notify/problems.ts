// Why a message did not arrive. These are stored, shown and logged, so none holds a secret.
import { joinTexts, msg, type Translatable } from '@thrum/domain';

export interface Failure {
  problem: Translatable;
  /** Trying again cannot help. */
  isFinal?: boolean;
  /** The receiver has asked to be sent nothing for this long. */
  retryAfterMs?: number;
}

export const PROBLEMS = {
  privateAddress: msg('server-notifications:deliveryProblem.privateAddress'),
  noAnswer: msg('server-notifications:deliveryProblem.timeout'),
  noMailServer: msg('server-notifications:deliveryProblem.noMailServer'),
  lostKey: msg('server-notifications:deliveryProblem.secretKeyChanged'),
  expired: msg('server-notifications:deliveryProblem.expired'),
};

export const unreachable = (code: string): Translatable =>
  msg('server-notifications:deliveryProblem.unreachable', { errorCode: code });

export const answered = (status: number, excerpt: string): Translatable =>
  status >= 300 && status < 400
    ? msg('server-notifications:deliveryProblem.redirect', { status })
    : joinTexts([msg('server-notifications:deliveryProblem.httpStatus', { status }), excerpt], ' ');

export const mailRefused = (reason: string): Translatable =>
  msg('server-notifications:deliveryProblem.mailRefused', { reason });
