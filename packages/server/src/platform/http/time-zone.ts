import { msg } from '@thrum/domain';
import { IANAZone } from 'luxon';
import { invalidField } from './api-error.ts';

const NO_ZONE = msg('validation:field.notATimeZone');

/** Fails with a 400 that names the field. */
export function checkTimeZone(field: string, zone: string | undefined): void {
  if (zone !== undefined && !IANAZone.isValidZone(zone)) throw invalidField(field, NO_ZONE);
}
