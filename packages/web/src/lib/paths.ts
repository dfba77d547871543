import { useParams } from 'react-router-dom';
import type { Sensor } from './plant.ts';

const segment = encodeURIComponent;

export const paths = {
  signIn: '/login',
  chooseCompany: '/app',
  home: '/app/home',
  faultInsight: '/app/fault-insight',
  overview: '/app/system-overview',
  settings: '/app/setting',
  company: (key: string) => `/app/company/${segment(key)}`,
  area: (code: string) => `/app/area/${segment(code)}`,
  gateway: (code: string) => `/app/home?gateway=${segment(code)}`,
  sensor: ({ area, code }: Sensor) => `/app/area/${segment(area.code)}/sensor/${segment(code)}`,
};

/** The router decodes a literal "%2F" a second time. No code holds a slash, so that can be undone. */
export function useRouteCode(name: 'company' | 'area' | 'sensor'): string | undefined {
  return useParams()[name]?.replaceAll('/', '%2F');
}
