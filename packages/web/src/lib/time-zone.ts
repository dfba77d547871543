import { createContext, use } from 'react';

/** There is no default, so that a page cannot show a time in another zone than the company's by mistake. */
export const TimeZoneContext = createContext<string | null>(null);

/** The zone in which every time is shown and entered. */
export function useTimeZone(): string {
  const timeZone = use(TimeZoneContext);
  if (timeZone === null) throw new Error("A page that shows a time needs the company's TimeZoneContext");
  return timeZone;
}
