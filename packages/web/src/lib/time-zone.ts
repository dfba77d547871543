import { createContext, use } from 'react';
import { usableZone } from './format-time.ts';

export const TimeZoneContext = createContext(usableZone(null));

export function useTimeZone(): string {
  return use(TimeZoneContext);
}
