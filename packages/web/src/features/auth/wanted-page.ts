import { useLocation } from 'react-router-dom';
import { paths } from '../../routing/paths.ts';

/** This state is kept in the history entry and not in the URL, so that no link can choose where a sign-in leads. */
export interface Detour {
  wanted: string;
}

export function useWantedPage(): string {
  return (useLocation().state as Partial<Detour> | null)?.wanted ?? paths.home;
}
