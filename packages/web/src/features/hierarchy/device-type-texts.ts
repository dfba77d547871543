import type { Language } from '@thrum/domain';
import { DEVICE_TYPES, type DeviceType, deviceTypeName } from '@thrum/protocol';
import { defineTexts } from '../../lib/i18n/define-texts.ts';

function namesIn(language: Language): Record<DeviceType, string> {
  const names = DEVICE_TYPES.map((type) => [type, deviceTypeName(type, language)]);
  return Object.fromEntries(names) as Record<DeviceType, string>;
}

export const useDeviceTypeTexts = defineTexts('device-types', {
  en: namesIn('en'),
  id: namesIn('id'),
  ja: namesIn('ja'),
});
